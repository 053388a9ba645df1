#if Lint
  import SwiftSyntax

  /// The names that are in scope, and the reads of them so far.
  final class Scopes {
    /// Where a piece of code began.
    struct Mark {
      fileprivate let reads: Int
      fileprivate let serial: Int

      func precedes(_ value: Value) -> Bool { value.serial >= serial }
    }

    private var levels: [[String: Path]] = [[:]]
    private var values: [Value] = []
    private var reads: [Read] = []

    var mark: Mark { Mark(reads: reads.count, serial: values.count) }

    subscript(name: String) -> Path? {
      for level in levels.reversed() { if let path = level[name] { return path } }
      return nil
    }

    func nested(_ body: () -> Void) {
      levels.append([:])
      body()
      levels.removeLast()
    }

    /// For the members of a type, which see no locals.
    func afresh(_ body: () -> Void) {
      let outer: [[String: Path]] = levels
      levels = [[:]]
      body()
      levels = outer
    }

    func bind(_ name: String, to path: Path) { levels[levels.count - 1][name] = path }

    @discardableResult
    func declare(_ name: String, _ kind: Value.Kind, isVariable: Bool = false) -> Value {
      let value: Value = Value(kind, serial: values.count, isVariable: isVariable)
      values.append(value)
      bind(name, to: Path(root: value))
      return value
    }

    /// A hook's result, which has no name.
    func result(_ kind: Value.Kind) -> Path {
      values.append(Value(kind, serial: values.count, isResult: true))
      return Path(root: values[values.count - 1])
    }

    func note(_ read: Read) { reads.append(read) }

    /// For a path that has just been read only to be given a name. What is then read of it counts.
    func forgetLastRead(butForPresence: Bool) {
      if butForPresence { reads[reads.count - 1].testsPresence = true } else { reads.removeLast() }
    }

    /// What the code since then depends on: values that were declared before, and results of hooks.
    func reads(since mark: Mark) -> [Read] {
      reads[mark.reads...].filter { !mark.precedes($0.path.root) || $0.path.root.isResult }
    }

    /// Runs `body`, and keeps its reads from the code around it.
    func apart(_ body: () -> Void) -> [Read] {
      let start: Mark = mark
      body()
      defer { reads.removeSubrange(start.reads...) }
      return reads(since: start)
    }
  }
#endif
