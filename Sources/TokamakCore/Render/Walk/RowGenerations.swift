/// Keeps the rows of a list from holding on to one old array of items each.
///
/// A row's handler captures a `State`, which carries the whole array of the render that built the
/// row. With one item appended in each render, n rows would keep n arrays. So rows are built again
/// in batches, as a log-structured tree merges its runs:
///
///     after each 32 arrays      the rows that were built under those        they go to level 2
///     after each 1,024          those of the last 1,024                     they go to level 3
///
/// That keeps at most 32 arrays for each level, and builds a row once more for each. Level 0 is for
/// rows that came all at once, into an empty list. They share one array, and are left alone.
enum RowGenerations {
  private static var bitsPerLevel: Int { 5 }

  /// For a row of a committed list that is about to be built.
  @inline(__always)
  static func noteBuild(of row: Fiber) { row.rowLevel = 1 }

  /// For a committed list that is given another array. It marks the rows that are due.
  static func noteNewArray(of list: Fiber, marks: inout Marks) {
    list.generation &+= 1
    let level: Int = list.generation.trailingZeroBitCount / bitsPerLevel
    for index in 0..<(level > 0 ? list.childCount : 0) {
      guard let row = list.children[index], (1...level).contains(row.rowLevel) else { continue }
      row.rowLevel = level + 1
      marks.add(row, reason: .outdated)
    }
  }
}
