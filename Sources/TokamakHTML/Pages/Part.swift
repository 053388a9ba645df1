/// What one walk writes: the top of a page, a component that has waited, or a fallback.
final class Part {
  enum Work {
    case waiting(PostponedNode, Spot)
    case ready(PostponedNode, Spot)
    case walking(Walker)
    case done
  }

  final class Walker {
    let writer: HTMLWriter
    var walk: OnePassWalk

    init(_ node: PostponedNode, in session: OnePassSession, writer: HTMLWriter) {
      self.writer = writer
      walk = OnePassWalk(node, in: session, visitor: writer)
    }
  }

  /// About what a part that waits takes, in bytes.
  static var overhead: Int { 1_024 }

  let id: Int
  /// The innermost around it.
  let region: Region
  /// Whether it is outside the content of every `Suspense`.
  let isInShell: Bool
  var work: Work
  var pieces: Queue<Piece> = Queue()
  /// The memory that it holds until it has been assembled.
  var size: Int = 0
  var isQueued: Bool = false

  init(id: Int, _ work: Work, in region: Region, isInShell: Bool) {
    (self.id, self.work, self.region, self.isInShell) = (id, work, region, isInShell)
  }

  var isDone: Bool { if case .done = work { true } else { false } }

  var canRun: Bool {
    switch work {
    case .ready, .walking: true
    case .waiting, .done: false
    }
  }
}
