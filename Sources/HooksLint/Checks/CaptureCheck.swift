#if Lint
  import SwiftSyntax

  /// Finds what a closure reads that its observed value does not cover.
  ///
  /// It runs when the file has been walked, as a local function may be declared after its use.
  struct CaptureCheck {
    private let subject: String
    private let call: FunctionCallExprSyntax
    private let types: TypeTable
    private let reads: [Read]
    private var observed: Set<Path> = []
    /// The paths that have an observed member.
    private var partlyObserved: Set<Path> = []
    private var verdicts: [ObjectIdentifier: Bool] = [:]
    private let observedPaths: [Path]

    /// - Parameter subject: What to call the closure.
    init(
      _ subject: String, in call: FunctionCallExprSyntax, reads: [Read], observed: [Read],
      types: TypeTable
    ) {
      (self.call, self.types) = (call, types)
      (self.subject, self.reads, observedPaths) = (subject, reads, observed.map(\.path))
    }

    consuming func breaches() -> [Breach] {
      for path in observedPaths { observe(path) }
      var reported: Set<Path> = []
      var breaches: [Breach] = []
      for read in reads
      where !isCovered(read.path) && !(read.testsPresence && partlyObserved.contains(read.path)) {
        var shown: (path: Path, syntax: Syntax) = (read.path, read.syntax)
        // A method says nothing of what is stale, but a prop that is called does.
        if read.path.isCalled, let base = read.syntax.as(MemberAccessExprSyntax.self)?.base,
          !isProperty(read.path)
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
        breaches[breaches.count - 1].allowSilencing(around: call)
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
      return isCovered(path, from: 0, of: path.root.kind)
    }

    private func isProperty(_ path: Path) -> Bool {
      guard case .changing(let members?) = path.root.kind, path.members.count == 1 else {
        return false
      }
      return members.storedProperties[path.members[0]] != nil
    }

    /// - Parameter kind: That of the value which the members before `index` lead to.
    private mutating func isCovered(_ path: Path, from index: Int, of kind: Value.Kind) -> Bool {
      let name: String? = path.members.dropFirst(index).first
      switch kind {
      case .steady, .route, .hooks:
        return true
      case .holder(let changing):
        return name.map(changing.contains) != true
      case .derived(let sources):
        let key: ObjectIdentifier = ObjectIdentifier(path.root)
        if let verdict = verdicts[key] { return verdict }
        // A function may call itself.
        verdicts[key] = true
        let verdict: Bool = sources.allSatisfy { isCovered($0) }
        verdicts[key] = verdict
        return verdict
      case .changing(let members):
        let owner: Path = Path(root: path.root, members: Array(path.members[..<index]))
        // What is observed may be all that it has, or all that a method or a computed property
        // uses.
        let isPartly: Bool = partlyObserved.contains(owner)
        guard let fields = members?.storedProperties else {
          if name == "isEmpty" {
            return observed.contains(Path(root: path.root, members: owner.members + ["count"]))
          }
          return isPartly && index == 0
            && (name == nil || (path.isCalled && path.members.count == 1))
        }
        guard let name else {
          // Going deeper only along what is observed keeps this finite.
          return (isPartly || index == 0)
            && fields.keys.allSatisfy {
              isCovered(Path(root: path.root, members: owner.members + [$0]))
            }
        }
        return fields[name].map { isCovered(path, from: index + 1, of: types.kind(of: $0)) }
          ?? isPartly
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
