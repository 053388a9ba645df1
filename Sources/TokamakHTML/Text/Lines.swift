/// Plain text in the making. Breaks and spaces wait until more text comes, so none is left at the end
/// of a line or of the whole, and those that meet count once.
struct Lines {
  /// What a list item or a quotation puts before its lines.
  private struct Margin {
    let first: String
    let later: String
    var isUsed: Bool = false
  }

  /// Deeper margins are left out, or the size of the text could be quadratic in the depth.
  private static var deepestMargin: Int { 16 }

  private(set) var bytes: [UInt8] = []
  /// Where the last line goes on after its margins.
  private(set) var lastLineStart: Int = 0
  private var margins: [Margin] = []
  /// The fewest margins that there have been since the last text.
  private var sharedMargins: Int = 0
  private var lineFeeds: Int = 0
  private var tabs: Int = 0
  private var hasSpace: Bool = false

  /// - Parameter count: 1 to end the line, 2 to leave an empty one.
  mutating func breakLine(_ count: Int) {
    guard count > 0 else { return }
    (lineFeeds, tabs) = (max(lineFeeds, count), 0)
  }

  /// Unlike `breakLine`, it adds to those that wait.
  mutating func addLineFeed() { (lineFeeds, tabs) = (lineFeeds + 1, 0) }

  /// - Parameter keepingEmptyCells: Whether each cell has a tab, so that columns stay in line.
  mutating func startNextCell(keepingEmptyCells: Bool) {
    if keepingEmptyCells { tabs += 1 } else if !isAtStartOfLine { tabs = 1 }
  }

  mutating func indent(first: String, later: String) {
    margins.append(Margin(first: first, later: later))
  }

  mutating func outdent() {
    margins.removeLast()
    sharedMargins = min(sharedMargins, margins.count)
  }

  /// Any run of white space counts as one space, and so do the no-break spaces that pad cells.
  mutating func addFlowing(_ text: some Collection<UInt8>) {
    var rest: ArraySlice<UInt8> = Array(text)[...]
    while let byte = rest.popFirst() {
      let isNoBreakSpace: Bool = byte == 0xC2 && rest.first == 0xA0
      if isNoBreakSpace { rest.removeFirst() }
      if byte <= .ascii(" ") || isNoBreakSpace { hasSpace = true } else { add(byte) }
    }
  }

  /// Like `addFlowing`, but ahead of the breaks and spaces that wait.
  mutating func addToLastLine(_ text: some Collection<UInt8>) {
    let waiting: (Int, Int, Bool) = (lineFeeds, tabs, hasSpace)
    (lineFeeds, tabs) = (0, 0)
    addFlowing(text)
    (lineFeeds, tabs, hasSpace) = waiting
  }

  mutating func addPreformatted(_ text: some Collection<UInt8>) {
    for byte in text where byte != .ascii("\r") {
      if byte == .ascii("\n") { addLineFeed() } else { add(byte) }
    }
  }

  private var isAtStartOfLine: Bool { lineFeeds > 0 || bytes.isEmpty }

  private mutating func add(_ byte: UInt8) {
    if isAtStartOfLine {
      startLine()
    } else if hasSpace, tabs == 0 {
      bytes.append(.ascii(" "))
    }
    if tabs > 0 { bytes += repeatElement(.ascii("\t"), count: tabs) }
    (lineFeeds, tabs, hasSpace) = (0, 0, false)
    bytes.append(byte)
  }

  private mutating func startLine() {
    for number in 0..<(bytes.isEmpty ? 0 : lineFeeds) {
      if number > 0 {
        // An empty line inside a quotation is a part of it.
        for margin in margins.prefix(min(sharedMargins, Self.deepestMargin)) {
          bytes += margin.later.utf8
        }
        while bytes.last == .ascii(" ") { bytes.removeLast() }
      }
      bytes.append(.ascii("\n"))
    }
    for index in margins.indices.prefix(Self.deepestMargin) {
      bytes += (margins[index].isUsed ? margins[index].later : margins[index].first).utf8
      margins[index].isUsed = true
    }
    (sharedMargins, lastLineStart) = (margins.count, bytes.count)
  }
}
