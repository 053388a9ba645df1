/// The fewest moves that turn `old` into `new`, given that inserts and removals are free.
///
/// It is the survivors less a longest common subsequence, found with the quadratic table so that it
/// shares no method with the engine's diff. Neither list may repeat an element.
package func fewestMoves<Element: Equatable>(from old: [Element], to new: [Element]) -> Int {
  var common: [Int] = Array(repeating: 0, count: new.count + 1)
  var survivors: Int = 0
  for element in old {
    var diagonal: Int = 0
    var column: Int = 0
    while column < new.count {
      let above: Int = common[column + 1]
      if element == new[column] {
        survivors += 1
        common[column + 1] = diagonal + 1
      } else if common[column] > above {
        common[column + 1] = common[column]
      }
      diagonal = above
      column += 1
    }
  }
  return survivors - common[new.count]
}
