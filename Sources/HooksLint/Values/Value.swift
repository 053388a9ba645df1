#if Lint
  import SwiftSyntax

  /// What a name in a function stands for.
  final class Value {
    enum Kind {
      /// It never changes, or syntax cannot tell.
      case steady
      /// A router's route. Each has a component of its own, so even a branch on it is always the
      /// same.
      case route
      /// A prop, a parameter or a hook's result, with the members of its type if that is a known
      /// struct.
      case changing(MemberBlockSyntax?)
      /// Only these members of it change.
      case holder(Set<String>)
      /// It changes when one of these does.
      case derived([Path])
      /// A `Hooks`, which may be called in the frame at that depth.
      case hooks(depth: Int)

      static var state: Kind { .holder(["value"]) }
      static var transition: Kind { .holder(["isPending"]) }
      static var focus: Kind { .holder(["isFocused", "isRequested"]) }
    }

    var kind: Kind
    /// Rises with each declaration, and so tells whether it is from outside a closure.
    let serial: Int
    let isVariable: Bool
    let isResult: Bool

    init(_ kind: Kind, serial: Int, isVariable: Bool = false, isResult: Bool = false) {
      self.isResult = isResult
      (self.kind, self.serial, self.isVariable) = (kind, serial, isVariable)
    }
  }

  /// A value, or a member of one, as in `props.user.name`.
  struct Path: Hashable {
    /// Values may refer to each other in a circle. Their ``Scopes`` own them.
    unowned let root: Value
    var members: [String] = []
    /// Whether the last member is called.
    var isCalled: Bool = false

    var hooksDepth: Int? {
      if case .hooks(let depth) = root.kind, members.isEmpty { depth } else { nil }
    }

    static func == (lhs: Path, rhs: Path) -> Bool {
      lhs.root === rhs.root && lhs.members == rhs.members
    }

    func hash(into hasher: inout Hasher) {
      hasher.combine(ObjectIdentifier(root))
      hasher.combine(members)
    }
  }

  extension [Path] {
    /// Whether they all come from a router's route alone.
    var areRoutes: Bool {
      !isEmpty
        && allSatisfy { path in
          switch path.root.kind {
          case .route: true
          // Only a variable or a function can lead back to itself.
          case .derived(let sources):
            !path.root.isVariable && sources.allSatisfy { $0.root.serial < path.root.serial }
              && sources.areRoutes
          default: false
          }
        }
    }
  }

  /// One use of a path.
  struct Read {
    let path: Path
    let syntax: Syntax
    /// For `if let`, which depends only on whether there is a value.
    var testsPresence: Bool = false
  }

#endif
