#if Lint
  import SwiftSyntax

  /// What all the files declare, by name. There are no types to tell two of one name apart, so each
  /// answer is the one that holds for all of them.
  struct Index {
    /// Members of `Hooks`, and functions that take one, with the types that they give.
    private(set) var methods: [String: [TypeSyntax?]] = [:]
    private(set) var properties: [String: [TypeSyntax?]] = [:]
    private(set) var functions: [String: [TypeSyntax?]] = [:]
    /// Those of the functions that a protocol declares, whose body could be any.
    private(set) var requirements: Set<String> = []
    private var keepsClosures: [String: Bool] = [:]
    private var types: [String: [MemberBlockSyntax]] = [:]
    private(set) var hooksAliases: Set<String> = []
    private var declaringModules: [String: Set<String>] = [:]
    private var importingModules: Set<String> = []

    init(_ files: [Declarations]) {
      for file in files {
        for name in file.topLevelNames { declaringModules[name, default: []].insert(file.module) }
        if file.importsTokamak { importingModules.insert(file.module) }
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
      guard !file.typeNames.contains(name) else { return false }
      guard let modules = declaringModules[name] else { return true }
      return !modules.contains(file.module) && importingModules.contains(file.module)
    }

    func isHooks(_ type: TypeSyntax?, in file: Declarations) -> Bool {
      guard let type, let name = type.plainName else { return false }
      return name == "Hooks"
        ? type.core.is(MemberTypeSyntax.self) || means(name, in: file) : hooksAliases.contains(name)
    }

    /// Whether every closure that is passed to a function of that name escapes.
    func keepsClosures(_ name: String) -> Bool { keepsClosures[name] == true }

    /// The members of the one type of that name.
    func members(ofType name: String) -> MemberBlockSyntax? {
      types[name].flatMap { $0.count == 1 ? $0[0] : nil }
    }

    private mutating func add(_ function: Declarations.Function, in file: Declarations) {
      let types: [TypeSyntax] = function.signature.parameterClause.parameters.map(\.type)
      if types.contains(where: { isHooks($0, in: file) }) {
        functions[function.name, default: []].append(function.signature.returnClause?.type)
        if !function.hasBody { requirements.insert(function.name) }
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
      guard let extended = group.syntax.as(ExtensionDeclSyntax.self)?.extendedType else {
        if let name = group.name { types[name, default: []].append(group.syntax.memberBlock) }
        return
      }
      guard isHooks(extended, in: file) else { return }
      for member in group.syntax.memberBlock.declarations {
        if let method = member.as(FunctionDeclSyntax.self), !method.modifiers.isStatic {
          methods[method.name.name, default: []].append(method.signature.returnClause?.type)
        } else if let property = member.as(VariableDeclSyntax.self), !property.modifiers.isStatic {
          for binding in property.bindings {
            properties[binding.name ?? "", default: []].append(binding.typeAnnotation?.type)
          }
        }
      }
    }
  }
#endif
