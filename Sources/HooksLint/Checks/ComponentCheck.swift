#if Lint
  import SwiftSyntax

  /// The rules about a component's type, whose parts may be in several files.
  struct ComponentCheck {
    private typealias Part = (file: Int, group: Declarations.Group)

    private static let builtIn: Set<String> = [
      "Component", "CompositeComponent", "LeafComponent", "PureComponent", "PureLeafComponent",
      "MarkupComponent", "CompositeMarkupComponent", "HostComponent", "HTMLHost", "GTKHost",
      "RefComponent",
    ]

    private let files: [Declarations]
    private let index: Index
    /// The project's own protocols that refine one of ours.
    private var refinements: Set<String> = []
    /// For each file.
    private(set) var breaches: [[Breach]]
    /// The declarations and the extensions of components.
    private(set) var members: Set<SyntaxIdentifier> = []

    init(_ files: [Declarations], index: Index) {
      (self.files, self.index) = (files, index)
      breaches = Array(repeating: [], count: files.count)
      var count: Int
      repeat {
        count = refinements.count
        for file in files {
          for declared in file.protocols where isComponent(declared.inheritanceClause, in: file) {
            refinements.insert(declared.name.name)
          }
        }
      } while refinements.count > count
      for parts in types
      where parts.contains(where: {
        isComponent($0.group.syntax.inheritanceClause, in: files[$0.file])
      }) {
        check(parts)
      }
    }

    private func isComponent(_ clause: InheritanceClauseSyntax?, in file: Declarations) -> Bool {
      (clause?.inheritedTypes ?? []).flatMap {
        $0.type.core.as(CompositionTypeSyntax.self)?.elements.map(\.type) ?? [$0.type]
      }.compactMap(\.plainName).contains {
        Self.builtIn.contains($0) ? index.means($0, in: file) : refinements.contains($0)
      }
    }

    /// Each type with its extensions. One in another file counts if only one type can be meant.
    private var types: [[Part]] {
      let all: [Part] = files.indices.flatMap { file in files[file].groups.map { (file, $0) } }
      var types: [[Part]] = all.filter { !$0.group.isExtension }.map { [$0] }
      let byName: [String?: [Int]] = Dictionary(grouping: types.indices) { types[$0][0].group.name }
      for part in all where part.group.isExtension {
        let named: [Int] = byName[part.group.name] ?? []
        let own: [Int] = named.filter { types[$0][0].file == part.file }
        let candidates: [Int] = own.isEmpty ? named.filter { !types[$0][0].group.isPrivate } : own
        if candidates.count == 1 { types[candidates[0]].append(part) }
      }
      return types
    }

    private mutating func check(_ parts: [Part]) {
      let (file, declaration): (Int, any DeclGroupSyntax) = (parts[0].file, parts[0].group.syntax)
      guard let token = declaration.asProtocol((any NamedDeclSyntax).self)?.name else { return }
      let name: String = "component '\(token.name)'"
      if !declaration.is(StructDeclSyntax.self), !declaration.is(EnumDeclSyntax.self) {
        breaches[file].append(
          Breach(
            .componentKind, at: token,
            "\(name) is declared with '\(declaration.introducer.text)'; make it a struct or an enum"
          ))
      }
      var renders: Int = 0
      for (file, group) in parts {
        members.insert(group.syntax.memberBlock.id)
        for property in group.syntax.memberBlock.declarations.compactMap({
          $0.as(VariableDeclSyntax.self)
        })
        where !property.modifiers.isStatic || property.bindingSpecifier.tokenKind == .keyword(.var)
        {
          for binding in property.bindings where binding.isStored {
            breaches[file].append(
              Breach(
                .componentState, at: binding,
                "\(name) stores '\(binding.pattern.trimmedDescription)'; use a prop, a hook or a Store"
              ))
          }
        }
        // Those under `#if`, or in an extension with conditions, may be alternatives.
        guard
          group.syntax.parent?.parent?.parent?.is(IfConfigClauseSyntax.self) != true
            || !group.isExtension,
          !group.isExtension || group.syntax.genericWhereClause == nil
        else { continue }
        for function in group.syntax.memberBlock.members.compactMap({
          $0.decl.as(FunctionDeclSyntax.self)
        })
        where function.isRender {
          renders += 1
          guard renders > 1 else { continue }
          breaches[file].append(
            Breach(.oneRender, at: function.name, "\(name) has more than one render or body"))
        }
      }
    }
  }

  extension FunctionDeclSyntax {
    /// Whether it has the form of a component's `render` or `body`.
    var isRender: Bool {
      let labels: [String] = signature.parameterClause.parameters.map(\.firstName.text)
      let forms: [[String]] = [
        ["props"], ["props", "hooks"], ["props", "children"], ["props", "children", "hooks"],
      ]
      return modifiers.isStatic && !modifiers.has(.private) && forms.contains(labels)
        && (name.name == "render" || (name.name == "body" && labels.last == "hooks"))
    }
  }
#endif
