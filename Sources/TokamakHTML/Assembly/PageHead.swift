/// Collects what components add to the head, and puts it there, or leaves it to a script if the
/// head has been sent.
struct PageHead {
  private struct Slot: Hashable {
    /// The place in the document of the streamed content that has the element.
    let scope: [Int]
    let key: String
  }

  private struct Entry {
    let first: Int
    var last: Int
    var bytes: [UInt8]
    /// How many removals came before it.
    let time: Int
  }

  /// A stream remembers this many rules. It writes one again that it has forgotten.
  private static var rememberedRules: Int { 4_096 }

  private let nonceAttribute: [UInt8]
  /// The page up to the end of its head, and the elements in it that can be replaced.
  private var beginning: [UInt8] = []
  private var written: [(key: String, range: Range<Int>)] = []
  private var entries: [Slot: Entry] = [:]
  /// For each scope that was replaced, the time before which its entries are void.
  private var removals: [[Int]: Int] = [:]
  private var time: Int = 0
  /// The elements of the document itself that were left out for those of a `Head`.
  private var displaced: [HeadItem] = []
  private var rules: Set<String> = []
  /// Those that came late, where no `style` can stand.
  private var unwrittenRules: [String] = []
  /// Counts additions and removals.
  private var changes: Int = 0
  /// The head as it was sent: its elements that have keys, the bytes of the elements that were
  /// added to it, and the value of `changes` then. That is nil if it also had upcoming elements.
  private var sent: (items: [HeadItem], added: [UInt8], changes: Int?)?
  /// Where the standard styles go, until they have been written: a position in the page, and how many
  /// elements come before it in the head.
  private var standardStylesPlace: (position: Int, elements: Int)?
  var needsStandardStyles: Bool = false
  private(set) var hasEnded: Bool = false
  private(set) var hasLateRules: Bool = false

  init(nonceAttribute: [UInt8]) { self.nonceAttribute = nonceAttribute }

  var isSent: Bool { sent != nil }

  var hasAdditions: Bool { !entries.isEmpty || !rules.isEmpty }

  /// - Parameter start: The position of the element in the page.
  mutating func noteWritten(_ element: [UInt8], for key: String, at start: Int) {
    if !hasEnded, !isSent { written.append((key, start..<start + element.count)) }
    sent?.items.append(HeadItem(key: key, bytes: element))
  }

  mutating func keepPlaceForStandardStyles(at position: Int) {
    if standardStylesPlace == nil { standardStylesPlace = (position, written.count) }
  }

  /// The element, and its position among those of the head that was sent without it.
  mutating func takeLateStandardStyles() -> (element: [UInt8], position: Int)? {
    guard isSent, needsStandardStyles, let place = standardStylesPlace.take() else { return nil }
    return (standardStyles, place.elements)
  }

  private var standardStyles: [UInt8] {
    Array("<style".utf8) + nonceAttribute + Self.standardStylesEnd.utf8
  }

  private static let standardStylesEnd: String = ">\(HTMLDocument.standardStyles)</style>"

  /// - Parameter bytes: The page from its first byte on.
  mutating func end(after bytes: [UInt8]) { (beginning, hasEnded) = (bytes, true) }

  /// - Parameter number: Its place within `scope`.
  mutating func add(_ item: HeadItem, in scope: [Int], number: Int) {
    changes += 1
    let slot: Slot = Slot(scope: scope, key: item.key)
    let earlier: Entry? = entries[slot].flatMap { isVoid($0, in: scope) ? nil : $0 }
    entries[slot] = Entry(
      first: earlier?.first ?? number, last: number, bytes: item.bytes, time: time)
  }

  /// For content that is replaced after it was sent.
  mutating func removeAll(in scope: [Int]) {
    guard !entries.isEmpty else { return }
    (time, changes) = (time + 1, changes + 1)
    removals[scope] = time
  }

  private func isVoid(_ entry: Entry, in scope: [Int]) -> Bool {
    entry.time < time && scope.indices.contains { removals[Array(scope[...$0])] ?? 0 > entry.time }
  }

  /// - Parameter isTemporary: Whether it is for a fallback, and is to go with that.
  /// - Returns: What to write at this point.
  mutating func add(rule: String, fitsHere: Bool, isTemporary: Bool) -> [UInt8] {
    guard !rules.contains(rule) else { return [] }
    if isTemporary, fitsHere {
      hasLateRules = true
      return styleElement([rule])
    }
    if isSent, rules.count >= Self.rememberedRules { rules = [] }
    rules.insert(rule)
    guard isSent else { return [] }
    unwrittenRules.append(rule)
    return fitsHere ? takeUnwrittenRules() : []
  }

  mutating func takeUnwrittenRules() -> [UInt8] {
    defer { unwrittenRules = [] }
    if !unwrittenRules.isEmpty { hasLateRules = true }
    return styleElement(unwrittenRules)
  }

  /// The page up to the end of its head, with all that has been added so far.
  ///
  /// - Parameter upcoming: What has been rendered and is yet to be added, in document order.
  mutating func send(upcoming: [HeadItem]) -> [UInt8] {
    var items: [HeadItem] = resolved
    if !upcoming.isEmpty { items = Self.keepingLastOfEachKey(items + upcoming) }
    let replaced: Set<String> = Set(items.map(\.key))
    var (kept, edits): ([HeadItem], [(range: Range<Int>, bytes: [UInt8])]) = (items, [])
    let place: Int? = standardStylesPlace?.position
    for (key, range) in written where hasEnded {
      let item: HeadItem = HeadItem(key: key, bytes: Array(beginning[range]))
      guard replaced.contains(key) else {
        kept.append(item)
        continue
      }
      displaced.append(item)
      edits.append((range, []))
      if let place, range.lowerBound < place { standardStylesPlace?.elements -= 1 }
    }
    if needsStandardStyles, hasEnded, let place, place <= beginning.count {
      let index: Int = edits.firstIndex { $0.range.lowerBound >= place } ?? edits.count
      edits.insert((place..<place, standardStyles), at: index)
      standardStylesPlace = nil
    }
    var bytes: [UInt8] = beginning
    beginning = []
    for edit in edits.reversed() { bytes.replaceSubrange(edit.range, with: edit.bytes) }
    var added: [UInt8] = []
    for item in items { added += item.bytes }
    sent = (kept, added, changes: upcoming.isEmpty ? changes : nil)
    bytes += added
    if !rules.isEmpty { bytes += styleElement(rules.sorted()) }
    return bytes
  }

  /// In the order in which the keys first appear.
  private static func keepingLastOfEachKey(_ all: [HeadItem]) -> [HeadItem] {
    var (items, positions): ([HeadItem], [String: Int]) = ([], [:])
    for item in all {
      let position: Int = positions[item.key] ?? items.count
      positions[item.key] = position
      if position < items.count { items[position] = item } else { items.append(item) }
    }
    return items
  }

  /// The elements to take out of the head that was sent, and those that are to end it. Nil if it is
  /// right as it is.
  var correction: (removed: [UInt8], added: [UInt8])? {
    guard let sent, sent.changes != changes else { return nil }
    let items: [HeadItem] = resolved
    let keys: Set<String> = Set(items.map(\.key))
    let added: [UInt8] = (displaced.filter { !keys.contains($0.key) } + items).flatMap(\.bytes)
    guard added != sent.added else { return nil }
    let byKey: [String: [HeadItem]] = Dictionary(grouping: sent.items, by: \.key)
    return (items.flatMap { byKey[$0.key] ?? [] }.flatMap(\.bytes) + sent.added, added)
  }

  /// For each key the last in the document, in the order in which the keys first appear.
  private var resolved: [HeadItem] {
    guard !entries.isEmpty else { return [] }
    var winners: [String: (first: [Int], last: [Int], bytes: [UInt8])] = [:]
    for (slot, entry) in entries where !isVoid(entry, in: slot.scope) {
      let (first, last): ([Int], [Int]) = (slot.scope + [entry.first], slot.scope + [entry.last])
      var winner: (first: [Int], last: [Int], bytes: [UInt8]) =
        winners[slot.key] ?? (first, last, entry.bytes)
      if first.lexicographicallyPrecedes(winner.first) { winner.first = first }
      if winner.last.lexicographicallyPrecedes(last) {
        (winner.last, winner.bytes) = (last, entry.bytes)
      }
      winners[slot.key] = winner
    }
    return winners.sorted { $0.value.first.lexicographicallyPrecedes($1.value.first) }
      .map { HeadItem(key: $0.key, bytes: $0.value.bytes) }
  }

  private func styleElement(_ rules: [String]) -> [UInt8] {
    guard !rules.isEmpty else { return [] }
    return Array("<style data-tk-rules".utf8) + nonceAttribute
      + ">\(rules.joined(separator: "\n"))</style>".utf8
  }
}
