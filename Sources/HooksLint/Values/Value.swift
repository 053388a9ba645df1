#if Lint
  import SwiftSyntax

  /// What a name in a function stands for.
  final class Value {
    enum Kind {
      /// It never changes, or syntax cannot tell.
      case steady
      /// A router's route. Each has a component of its own, so even a branch on it is always the same.
      case route
      /// A prop, a parameter or a hook's result, with its stored properties if its type is known.
      case changing(fields: [String: Kind]?)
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

  /// One use of a path.
  struct Read {
    let path: Path
    let syntax: Syntax
  }

  extension Value.Kind {
    /// For the result of a custom hook, from the types of all that have its name. A tuple or a closure
    /// may hold a setter, and a `Handler` may be stable.
    init(customHookGiving types: [TypeSyntax?], index: Index) {
      guard let type = types.first ?? nil,
        types.allSatisfy({ $0?.trimmedDescription == type.trimmedDescription }),
        !type.core.is(TupleTypeSyntax.self), !type.core.is(FunctionTypeSyntax.self),
        type.plainName != "Handler"
      else {
        self = .steady
        return
      }
      self.init(changingType: type, within: nil, index: index)
    }

    /// For a parameter or a result of that type.
    ///
    /// - Parameters:
    ///   - members: Those of the type that the name is written in, which may declare it.
    ///   - depth: How many more names to look up.
    init(
      changingType type: TypeSyntax?, within members: MemberBlockSyntax?, index: Index,
      depth: Int = 3
    ) {
      let names: [String] = type?.names.filter { $0 != "Self" } ?? []
      let name: String = names.joined(separator: ".")
      let known: [String: Self] = [
        "State": .state, "ReducerState": .state, "Transition": .transition, "Focus": .focus,
        "Ref": .steady, "Navigator": .steady, "Null": .steady,
      ]
      self = known[name] ?? .changing(fields: nil)
      guard known[name] == nil, depth > 0 else { return }
      let nested: DeclSyntax? = members?.declarations.first {
        $0.asProtocol((any NamedDeclSyntax).self)?.name.name == name
      }
      if let alias = nested?.as(TypeAliasDeclSyntax.self) {
        self.init(
          changingType: alias.initializer.value, within: members, index: index, depth: depth - 1)
        return
      }
      guard
        let block = nested?.asProtocol((any DeclGroupSyntax).self)?.memberBlock
          ?? index.members(ofType: name),
        block.parent?.is(StructDeclSyntax.self) == true
      else { return }
      var fields: [String: Self] = [:]
      for property in block.declarations.compactMap({ $0.as(VariableDeclSyntax.self) })
      where !property.modifiers.isStatic {
        for binding in property.bindings where binding.isStored {
          fields[binding.name ?? ""] = Self(
            changingType: binding.typeAnnotation?.type, within: nil, index: index, depth: 0)
        }
      }
      self = .changing(fields: fields)
    }
  }
#endif
