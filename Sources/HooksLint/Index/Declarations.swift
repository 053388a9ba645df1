#if Lint
  import Foundation
  import SwiftSyntax

  /// What one file declares.
  struct Declarations {
    /// A struct, enum, class or actor, or an extension.
    struct Group {
      /// With the types that it is nested in. Nil inside a function.
      let name: String?
      let syntax: any DeclGroupSyntax

      var isExtension: Bool { syntax.is(ExtensionDeclSyntax.self) }
      var isPrivate: Bool { syntax.modifiers.has(.private, .fileprivate) }
    }

    struct Function {
      /// For an initialiser, that of its type.
      let name: String
      let signature: FunctionSignatureSyntax
      let body: CodeBlockSyntax?
    }

    private(set) var groups: [Group] = []
    private(set) var functions: [Function] = []
    private(set) var protocols: [ProtocolDeclSyntax] = []
    private(set) var aliases: [TypeAliasDeclSyntax] = []
    private(set) var typeNames: Set<String> = []
    private(set) var imports: Set<String> = []

    /// The folder of its target, in SwiftPM's layout, or else its own.
    let module: String
    /// Those that begin a declaration inside a function.
    private let keywords: Mentions

    init(of file: SourceFile) {
      let folders: [String] = URL(filePath: file.path).standardizedFileURL.pathComponents.dropLast()
      let end: Int? = folders.lastIndex { $0 == "Sources" || $0 == "Tests" }.map { $0 + 2 }
      module = folders.prefix(end ?? .max).joined(separator: "/")
      keywords = file.mentions(of: [
        "struct", "enum", "class", "actor", "protocol", "typealias", "func",
      ])
      add(Syntax(file.tree), in: [])
    }

    var topLevelNames: [String] {
      groups.filter { !$0.isExtension && !$0.isPrivate }.compactMap(\.name)
        + protocols.map(\.name.name)
    }

    /// - Parameter outer: Nil inside a function.
    private mutating func add(_ node: Syntax, in outer: [String]?) {
      var inner: [String]? = outer
      switch node.kind {
      case .token: return
      case .codeBlock, .closureExpr, .accessorBlock:
        guard keywords.occur(in: node) else { return }
        inner = nil
      case .importDecl: imports.insert(node.cast(ImportDeclSyntax.self).path.first?.name.text ?? "")
      case .typeAliasDecl: aliases.append(node.cast(TypeAliasDeclSyntax.self))
      case .protocolDecl:
        protocols.append(node.cast(ProtocolDeclSyntax.self))
        typeNames.insert(protocols.last!.name.name)
      case .functionDecl:
        let function: FunctionDeclSyntax = node.cast(FunctionDeclSyntax.self)
        functions.append(
          Function(
            name: function.name.name, signature: function.signature, body: function.body))
      case .initializerDecl:
        let initializer: InitializerDeclSyntax = node.cast(InitializerDeclSyntax.self)
        functions.append(
          Function(
            name: outer?.last ?? "", signature: initializer.signature,
            body: initializer.body))
      case .structDecl, .enumDecl, .classDecl, .actorDecl, .extensionDecl:
        let own: String? = node.asProtocol((any NamedDeclSyntax).self)?.name.name
        if let own { typeNames.insert(own) }
        inner = outer.map {
          $0 + (own.map { [$0] } ?? node.cast(ExtensionDeclSyntax.self).extendedType.names)
        }
        groups.append(
          Group(
            name: inner?.joined(separator: "."),
            syntax: node.asProtocol((any DeclGroupSyntax).self)!))
      default: break
      }
      for child in node.children(viewMode: .sourceAccurate) { add(child, in: inner) }
    }
  }
#endif
