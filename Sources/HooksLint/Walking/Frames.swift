#if Lint
  import SwiftSyntax

  /// The functions and closures around the walk's place, and what in each may keep it from being
  /// reached.
  final class Frames {
    struct Frame {
      /// What to call it, for a hook of an outer frame.
      let name: String
      var escapes: Bool = false
      /// The custom hook that it is the body of.
      var hook: OrderCheck.Hook?
      /// The innermost construct that may skip or repeat the place.
      fileprivate var construct: String?
      fileprivate var mayHaveReturned: Bool = false
      /// Nil outside a `do` that has a `catch`.
      fileprivate var mayHaveThrown: Bool?

      init(name: String, escapes: Bool = false, hook: OrderCheck.Hook? = nil) {
        (self.name, self.escapes, self.hook) = (name, escapes, hook)
      }
    }

    private var all: [Frame] = [Frame(name: "the file")]

    var depth: Int { all.count - 1 }

    func entering(_ frame: Frame, _ body: () -> Void) {
      all.append(frame)
      body()
      all.removeLast()
    }

    /// - Parameter construct: Nil if the code is reached whenever the code around it is.
    func inside(_ construct: String?, _ body: () -> Void) {
      let outer: String? = all[depth].construct
      all[depth].construct = construct ?? outer
      body()
      all[depth].construct = outer
    }

    func catching(_ body: () -> Void) {
      let outer: Bool? = all[depth].mayHaveThrown
      all[depth].mayHaveThrown = outer ?? false
      body()
      all[depth].mayHaveThrown = outer
    }

    /// One that nothing can skip is the last, or is under an `#if`.
    func noteReturn() { if all[depth].construct != nil { all[depth].mayHaveReturned = true } }

    /// An error that leaves the render drops all of it, and so is no early exit.
    func noteThrow() { if all[depth].mayHaveThrown != nil { all[depth].mayHaveThrown = true } }

    /// For the clauses of an `#if` or a `switch`, of which each starts from the same place.
    func alternatives<Clause>(_ clauses: some Sequence<Clause>, _ body: (Clause) -> Void) {
      let before: Bool = all[depth].mayHaveReturned
      var inAny: Bool = before
      for clause in clauses {
        all[depth].mayHaveReturned = before
        body(clause)
        inAny = inAny || all[depth].mayHaveReturned
      }
      all[depth].mayHaveReturned = inAny
    }

    func hook(at depth: Int) -> OrderCheck.Hook? { all[depth].hook }

    /// Whether a value of the frame at that depth is captured here by a closure that escapes.
    func escapes(from depth: Int) -> Bool { all[(depth + 1)...].contains(where: \.escapes) }

    /// Why a hook of the frame at that depth may not be called here, or nil.
    func obstacle(from depth: Int) -> String? {
      guard depth == self.depth else { return "in \(all[self.depth].name)" }
      let frame: Frame = all[depth]
      return frame.construct
        ?? (frame.mayHaveReturned ? "after an early return" : nil)
        ?? (frame.mayHaveThrown == true ? "after a 'try' whose error is caught" : nil)
    }
  }
#endif
