#if Lint
  import SwiftSyntax

  /// Tells from the name of a type which parts of its values can change between renders.
  struct TypeTable {
    /// Aliases may refer to each other in a circle.
    private static var mostAliases: Int { 8 }

    private static var builtIn: [String: Value.Kind] {
      [
        "State": .state, "ReducerState": .state, "Transition": .transition, "Focus": .focus,
        "Optimistic": .state, "AsyncAction": .transition, "RootClock": .steady,
        "Extent": .holder(["size"]), "Ref": .steady,
        "Navigator": .steady, "Null": .steady, "Handler": .changing(nil),
      ]
    }

    /// Types and aliases, by their names with those of the types around them.
    private var declarations: [[String]: [DeclSyntax]] = [:]

    init(_ files: [Declarations]) {
      let all: [DeclSyntax] = files.flatMap { file in
        file.groups.filter { !$0.isExtension }.map { DeclSyntax(fromProtocol: $0.syntax) }
          + file.aliases.map(DeclSyntax.init)
      }
      for declaration in all {
        guard let outer = declaration.outerTypeNames, let name = declaration.declaredName else {
          continue
        }
        declarations[outer + [name], default: []].append(declaration)
      }
    }

    /// For a prop or a parameter.
    func kind(of written: TypeSyntax?) -> Value.Kind {
      guard let (type, declaration) = written.map(resolve) else { return .changing(nil) }
      guard let declaration else { return Self.builtIn[type.plainName ?? ""] ?? .changing(nil) }
      return .changing(declaration.as(StructDeclSyntax.self)?.memberBlock)
    }

    /// For the result of a custom hook, from the types of all that have its name. What is in a
    /// tuple, an object or a method may be only a setter.
    func kind(ofResult types: [TypeSyntax?]) -> Value.Kind {
      guard let type = types.first ?? nil,
        types.allSatisfy({ $0?.trimmedDescription == type.trimmedDescription }),
        !isCallback(type), case (let resolved, let declaration) = resolve(type),
        !resolved.core.is(TupleTypeSyntax.self), declaration?.is(ClassDeclSyntax.self) != true
      else { return .steady }
      guard case .changing(let members?) = kind(of: type) else { return kind(of: type) }
      let changing: [String: TypeSyntax?] = members.storedProperties.filter {
        if case .changing = kind(of: $0.value) {
          !($0.value.map(isCallback) ?? false)
        } else {
          false
        }
      }
      return .holder(Set(changing.keys))
    }

    func isCallback(_ written: TypeSyntax) -> Bool {
      let type: TypeSyntax = resolve(written).type
      return type.core.is(FunctionTypeSyntax.self) || type.plainName == "Handler"
    }

    private func resolve(_ written: TypeSyntax) -> (type: TypeSyntax, declaration: DeclSyntax?) {
      var type: TypeSyntax = written
      for _ in 0..<Self.mostAliases {
        let found: DeclSyntax? = declaration(of: type)
        // Tokamak's own declarations may be among the files.
        if Self.builtIn[type.plainName ?? ""] != nil, found?.outerTypeNames?.isEmpty != false {
          break
        }
        guard let alias = found?.as(TypeAliasDeclSyntax.self) else { return (type, found) }
        type = alias.initializer.value
      }
      return (type, nil)
    }

    /// From the innermost type around it outwards. Of several, the one in its own file.
    private func declaration(of type: TypeSyntax) -> DeclSyntax? {
      let names: [String] = type.names.filter { $0 != "Self" }
      guard !names.isEmpty else { return nil }
      guard let outer = type.outerTypeNames else {
        // In a type that is declared inside a function.
        let blocks: [MemberBlockSyntax] = type.ancestors.compactMap {
          $0.as(MemberBlockSyntax.self)
        }
        return blocks.flatMap(\.declarations).first { [$0.declaredName] == names }
      }
      for count in (0...outer.count).reversed() {
        guard let found = declarations[outer.prefix(count) + names] else { continue }
        return found.count == 1 ? found[0] : found.first { $0.root.id == type.root.id }
      }
      return nil
    }
  }

  extension MemberBlockSyntax {
    var storedProperties: [String: TypeSyntax?] {
      let bindings: [PatternBindingSyntax] = declarations.compactMap {
        $0.as(VariableDeclSyntax.self)
      }
      .filter { !$0.modifiers.isStatic }.flatMap(\.bindings).filter(\.isStored)
      return Dictionary(bindings.map { ($0.name ?? "", $0.typeAnnotation?.type) }) { first, _ in
        first
      }
    }
  }

  extension SyntaxProtocol {
    fileprivate var declaredName: String? {
      Syntax(self).asProtocol((any NamedDeclSyntax).self)?.name.name
    }

    /// Nil inside a function's body.
    fileprivate var outerTypeNames: [String]? {
      guard
        !ancestors.contains(where: { $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self) })
      else { return nil }
      return ancestors.reversed().filter { $0.is(MemberBlockSyntax.self) }.compactMap(\.parent)
        .flatMap {
          $0.as(ExtensionDeclSyntax.self)?.extendedType.names ?? [$0.declaredName ?? ""]
        }
    }
  }
#endif
