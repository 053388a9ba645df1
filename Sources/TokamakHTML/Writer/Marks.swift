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
}

/// The pieces of one writer's output that are not bytes, with their positions in its bytes.
struct Marks {
  private var all: [(position: Int, piece: Piece)] = []

  var count: Int { all.count }

  mutating func add(_ piece: Piece, at position: Int) { all.append((position, piece)) }

  mutating func truncate(to count: Int) { all.removeSubrange(count...) }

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

  /// Takes all its output. No boundary may be open.
  func takePieces() -> [Piece] {
    let start: Int = output.start
    return marks.take(from: 0, among: output.take(upTo: output.end), at: start)
  }
}
