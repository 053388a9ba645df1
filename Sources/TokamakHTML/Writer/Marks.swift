/// Output on its way to the ``Assembler``, which gets it in document order however it was written.
enum Piece {
  case bytes([UInt8])
  /// What a component that waits is to write.
  case part(Part)
  /// A boundary with such components in it.
  case region(Region)
  /// The next byte is the first of an element that drops a first line feed.
  case lineFeedGuard
  /// An element that is rewritten once it is whole.
  case spanStart
  case spanEnd(Rewrite)
  /// What depends on all that comes before it.
  case late((HTMLWriter) throws -> Void, at: Spot)
  case documentStart, headEnd, bodyEnd
  case head([HeadItem])
  /// The style of the next element, under a policy that forbids it in an attribute.
  case rule(String, fitsHere: Bool)
  case needsLastScript
  /// Where in the head the standard styles go, if a standard component turns up.
  case placeForStandardStyles
  case standardComponent(stylesFitHere: Bool)

  /// Whether it matters where among the bytes it stands, in a page that is assembled whole.
  var needsItsPosition: Bool {
    switch self {
    case .head, .rule, .bodyEnd, .standardComponent: false
    default: true
    }
  }
}

/// The pieces of one writer's output that are not bytes, with their positions in its bytes.
struct Marks {
  private(set) var all: [(position: Int, piece: Piece)] = []

  /// Whether a standard component has been marked. After a roll-back it is false even if a mark is
  /// left, which only leads to a second mark.
  private(set) var hasStandardComponent: Bool = false

  var count: Int { all.count }

  /// The position of the last piece whose position matters.
  var lastPosition: Int? { all.last { $0.piece.needsItsPosition }?.position }

  mutating func add(_ piece: Piece, at position: Int) { all.append((position, piece)) }

  mutating func addStandardComponent(stylesFitHere: Bool, at position: Int) {
    add(.standardComponent(stylesFitHere: stylesFitHere), at: position)
    hasStandardComponent = true
  }

  mutating func truncate(to count: Int) {
    all.removeSubrange(count...)
    hasStandardComponent = false
  }

  /// Takes the marks from `index` on, and puts them in among `bytes`, which begin at `start`.
  mutating func take(from index: Int, among bytes: [UInt8], at start: Int) -> [Piece] {
    var (pieces, done): ([Piece], Int) = ([], 0)
    for (position, piece) in all[index...] {
      if position - start > done { pieces.append(.bytes(Array(bytes[done..<position - start]))) }
      pieces.append(piece)
      done = position - start
    }
    truncate(to: index)
    if done < bytes.count { pieces.append(.bytes(done == 0 ? bytes : Array(bytes[done...]))) }
    return pieces
  }
}

extension HTMLWriter {
  func add(_ piece: Piece) { marks.add(piece, at: output.end) }

  /// Makes its output the finished page. No boundary may be open.
  ///
  /// The assembler gets only the bytes that it may change, which is seldom more than the head.
  func assemble() throws {
    guard marks.count > 0 else { return }
    var assembler: Assembler = Assembler(settings: settings)
    let (end, all): (Int, [(position: Int, piece: Piece)]) = (
      marks.lastPosition ?? output.start, marks.all
    )
    var done: Int = output.start
    for (position, piece) in all {
      let count: Int = max(0, min(position, end) - done)
      output.withBytes(from: done) { assembler.add($0.extracting(first: count)) }
      done += count
      try assembler.add(piece)
    }
    assembler.finish()
    assembler.withBytes { output.replace(upTo: end, with: $0) }
  }

  /// Takes all its output. No boundary may be open.
  func takePieces() -> [Piece] {
    let start: Int = output.start
    return marks.take(from: 0, among: output.take(upTo: output.end), at: start)
  }
}
