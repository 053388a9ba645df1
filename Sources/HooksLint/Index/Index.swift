#if Lint
  import SwiftSyntax

  /// What all the files declare, by name. There are no types to tell two of one name apart, so each
  /// answer is the one that holds for all of them.
  struct Index {
    /// Members of `Hooks`, and functions that take one, with the types that they give. That is nil
    /// for one that reads nothing that changes.
    private(set) var methods: [String: [TypeSyntax?]] = [:]
    private(set) var properties: [String: [TypeSyntax?]] = [:]
    private(set) var functions: [String: [TypeSyntax?]] = [:]
    /// Those of the functions that a protocol declares, whose body could be any.
    private(set) var requirements: Set<String> = []
    let types: TypeTable
    /// The standard library's are not among the files, and must not be taken for others of their
    /// name.
    private var keepsClosures: [String: Bool] = Dictionary(
      uniqueKeysWithValues: [
        "map", "flatMap", "compactMap", "filter", "forEach", "reduce", "sorted", "first",
        "contains", "allSatisfy",
      ].map { ($0, false) })
    private(set) var hooksAliases: Set<String> = []
    private var declaringModules: [String: Set<String>] = [:]
    private var importingModules: Set<String> = []
    /// Those that import a library which could declare any name.
    private var otherImporters: Set<String> = []

    init(_ files: [Declarations]) {
      types = TypeTable(files)
      for file in files {
        for name in file.topLevelNames { declaringModules[name, default: []].insert(file.module) }
        if file.imports.contains(where: { $0.hasPrefix("Tokamak") }) {
          importingModules.insert(file.module)
        }
        if !file.imports.isSubset(of: ["Foundation", "Dispatch"]) {
          otherImporters.insert(file.module)
        }
      }
      for file in files where means("Hooks", in: file) {
        for alias in file.aliases where alias.initializer.value.plainName == "Hooks" {
          hooksAliases.insert(alias.name.name)
        }
      }
      for file in files {
        for function in file.functions { add(function, in: file) }
        for group in file.groups { add(group, in: file) }
      }
    }

    /// Whether a name is Tokamak's in that file, and not that of a type of the project's own.
    func means(_ name: String, in file: Declarations) -> Bool {
      guard !file.typeNames.contains(name), declaringModules[name]?.contains(file.module) != true
      else { return false }
      return importingModules.contains(file.module)
        || (declaringModules[name] == nil && !otherImporters.contains(file.module))
    }

    func isHooks(_ type: TypeSyntax?, in file: Declarations) -> Bool {
      guard let type, let name = type.plainName else { return false }
      return name == "Hooks"
        ? type.core.is(MemberTypeSyntax.self) || means(name, in: file) : hooksAliases.contains(name)
    }

    /// Whether every closure that is passed to a function of that name escapes.
    func keepsClosures(_ name: String) -> Bool { keepsClosures[name] == true }

    private mutating func add(_ function: Declarations.Function, in file: Declarations) {
      let types: [TypeSyntax] = function.signature.parameterClause.parameters.map(\.type)
      if types.contains(where: { isHooks($0, in: file) }) {
        functions[function.name, default: []].append(
          function.signature.returnClause?.type.ifChanging(in: function.body))
        if function.body == nil { requirements.insert(function.name) }
      }
      for type in types where type.core.is(FunctionTypeSyntax.self) {
        let escapes: Bool =
          type.is(OptionalTypeSyntax.self)
          || type.as(AttributedTypeSyntax.self)?.attributes.contains {
            $0.trimmedDescription == "@escaping"
          } == true
        keepsClosures[function.name] = escapes && keepsClosures[function.name] != false
      }
    }

    private mutating func add(_ group: Declarations.Group, in file: Declarations) {
      guard isHooks(group.syntax.as(ExtensionDeclSyntax.self)?.extendedType, in: file) else {
        return
      }
      for member in group.syntax.memberBlock.declarations {
        if let method = member.as(FunctionDeclSyntax.self), !method.modifiers.isStatic {
          methods[method.name.name, default: []].append(
            method.signature.returnClause?.type.ifChanging(in: method.body))
        } else if let property = member.as(VariableDeclSyntax.self), !property.modifiers.isStatic {
          for binding in property.bindings {
            properties[binding.name ?? "", default: []].append(
              binding.typeAnnotation?.type.ifChanging(in: binding.accessorBlock))
          }
        }
      }
    }
  }

  extension TypeSyntax {
    fileprivate func ifChanging(in body: (some SyntaxProtocol)?) -> TypeSyntax? {
      // A render is no custom hook, and may be long.
      guard plainName != "AnyNode", !self.is(SomeOrAnyTypeSyntax.self) else { return nil }
      let changes: Bool? = body?.tokens(viewMode: .sourceAccurate).contains {
        BuiltInHook(rawValue: $0.text)?.givesChanges == true
      }
      return changes == true ? self : nil
    }
  }
#endif
