#if Lint
  import SwiftSyntax

  /// Finds what a closure reads that its observed value does not cover.
  ///
  /// It runs when the file has been walked, as a local function may be declared after its use.
  struct CaptureCheck {
    private let subject: String
    private let call: AbsolutePosition
    private let reads: [Read]
    private var observed: Set<Path> = []
    /// The paths that have an observed member.
    private var partlyObserved: Set<Path> = []
    private var verdicts: [ObjectIdentifier: Bool] = [:]
    private let observedPaths: [Path]

    /// - Parameter subject: What to call the closure.
    init(_ subject: String, in call: FunctionCallExprSyntax, reads: [Read], observed: [Read]) {
      self.call = call.positionAfterSkippingLeadingTrivia
      (self.subject, self.reads, observedPaths) = (subject, reads, observed.map(\.path))
    }

    consuming func breaches() -> [Breach] {
      for path in observedPaths { observe(path) }
      var reported: Set<Path> = []
      var breaches: [Breach] = []
      for read in reads where !isCovered(read.path) {
        var shown: (path: Path, syntax: Syntax) = (read.path, read.syntax)
        // A method says nothing of what is stale, but a prop that is called does.
        if read.path.isCalled, let base = read.syntax.as(MemberAccessExprSyntax.self)?.base,
          base.identifier != "props"
        {
          shown = (
            Path(root: read.path.root, members: read.path.members.dropLast()), Syntax(base.core)
          )
        }
        guard reported.insert(shown.path).inserted else { continue }
        let name: String = shown.syntax.tokens(viewMode: .sourceAccurate).map(\.text).joined()
        breaches.append(
          Breach(
            .staleCapture, at: read.syntax,
            "\(subject) reads '\(name)', which its observed value does not cover"))
        breaches[breaches.count - 1].call = call
      }
      return breaches
    }

    /// Syntax cannot tell `Key(a, b)`, which covers both, from `a + b`. So all that goes into an
    /// observed value counts as covered.
    private mutating func observe(_ given: Path) {
      let path: Path = Path(
        root: given.root, members: given.members.dropLast(given.isCalled ? 1 : 0))
      guard observed.insert(path).inserted else { return }
      partlyObserved.formUnion(path.prefixes)
      guard path.members.isEmpty, case .derived(let sources) = path.root.kind else { return }
      for source in sources { observe(source) }
    }

    private mutating func isCovered(_ path: Path) -> Bool {
      let isSetter: Bool =
        path.members.last == "set" || (path.members.last == "send" && path.isCalled)
      if isSetter || path.prefixes.contains(where: observed.contains) { return true }
      return isCovered(path.members[...], of: path.root.kind, in: path.root)
    }

    private mutating func isCovered(
      _ members: ArraySlice<String>, of kind: Value.Kind, in root: Value
    ) -> Bool {
      switch kind {
      case .steady, .route, .hooks:
        return true
      case .holder(let changing):
        return members.first.map(changing.contains) != true
      case .derived(let sources):
        if let verdict = verdicts[ObjectIdentifier(root)] { return verdict }
        // A function may call itself.
        verdicts[ObjectIdentifier(root)] = true
        let verdict: Bool = sources.allSatisfy { isCovered($0) }
        verdicts[ObjectIdentifier(root)] = verdict
        return verdict
      case .changing(let fields):
        guard members.startIndex == 0 else { return false }
        let isPartly: Bool = partlyObserved.contains(Path(root: root))
        // What is observed may be all that it has, or all that a method or a computed property uses.
        guard let fields else { return members.isEmpty && isPartly }
        guard let name = members.first else {
          return fields.keys.allSatisfy { isCovered(Path(root: root, members: [$0])) }
        }
        return fields[name].map { isCovered(members.dropFirst(), of: $0, in: root) } ?? isPartly
      }
    }
  }

  extension Path {
    /// Itself included.
    fileprivate var prefixes: [Path] {
      (0...members.count).map { Path(root: root, members: Array(members[..<$0])) }
    }
  }
#endif
