/// The recorded components above a walk's place. The walk does not say when it leaves one, so each
/// is looked for on its stack when the next renders.
struct Ancestry<Identity> {
  private var entries: [(level: Int, identity: Identity, index: Int)] = []

  /// - Parameters:
  ///   - level: The height of the walk's stack, which is where the component's entry will be.
  ///   - isAt: Whether the entry at a lower level is still that of the component.
  /// - Returns: The number of its recorded ancestors.
  mutating func enter(
    _ identity: Identity, at level: Int, record: Int, isAt: (Identity, Int) -> Bool
  ) -> UInt32 {
    while let last = entries.last, last.level >= level || !isAt(last.identity, last.level) {
      entries.removeLast()
    }
    entries.append((level, identity, record))
    return UInt32(entries.count - 1)
  }

  func recordIndex(at level: Int) -> Int? { entries.last { $0.level == level }?.index }

  mutating func removeAll() { entries = [] }
}
