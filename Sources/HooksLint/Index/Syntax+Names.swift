#if Lint
  import SwiftSyntax

  extension TokenSyntax {
    /// Without backticks.
    var name: String { text.first == "`" ? String(text.dropFirst().dropLast()) : text }
  }

  extension SyntaxProtocol {
    /// From its parent outwards.
    var ancestors: some Sequence<Syntax> {
      sequence(first: Syntax(self), next: \.parent).dropFirst()
    }
  }

  extension TypeSyntax {
    /// Without attributes, specifiers, parentheses and optionals.
    var core: TypeSyntax {
      if let type = self.as(AttributedTypeSyntax.self) { return type.baseType.core }
      if let type = self.as(OptionalTypeSyntax.self) { return type.wrappedType.core }
      if let type = self.as(ImplicitlyUnwrappedOptionalTypeSyntax.self) {
        return type.wrappedType.core
      }
      guard let elements = self.as(TupleTypeSyntax.self)?.elements, elements.count == 1 else {
        return self
      }
      return elements.first!.type.core
    }

    /// The names from the outermost on, without a module of ours. Empty if it is no named type.
    var names: [String] {
      let type: TypeSyntax = core
      if let name = type.as(IdentifierTypeSyntax.self)?.name { return [name.name] }
      guard let member = type.as(MemberTypeSyntax.self) else { return [] }
      let outer: [String] = member.baseType.names
      return (outer.count == 1 && outer[0].hasPrefix("Tokamak") ? [] : outer) + [member.name.name]
    }

    /// The name, if it is not nested in another type.
    var plainName: String? { names.count == 1 ? names[0] : nil }
  }

  extension DeclModifierListSyntax {
    func has(_ keywords: Keyword...) -> Bool {
      contains { modifier in
        modifier.detail == nil && keywords.contains { modifier.name.tokenKind == .keyword($0) }
      }
    }

    var isStatic: Bool { has(.static, .class) }
  }

  extension PatternBindingSyntax {
    var name: String? { pattern.as(IdentifierPatternSyntax.self)?.identifier.name }

    var isStored: Bool {
      guard let block = accessorBlock else { return true }
      guard case .accessors(let accessors) = block.accessors else { return false }
      return accessors.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
    }
  }

  extension MemberBlockSyntax {
    /// With those of every clause of an `#if`.
    var declarations: [DeclSyntax] { members.declarations }
  }

  extension MemberBlockItemListSyntax {
    fileprivate var declarations: [DeclSyntax] {
      flatMap { member -> [DeclSyntax] in
        guard let condition = member.decl.as(IfConfigDeclSyntax.self) else { return [member.decl] }
        return condition.clauses.flatMap { $0.elements?.as(Self.self)?.declarations ?? [] }
      }
    }
  }

  extension ExprSyntax {
    /// Without parentheses and unwrapping.
    var core: ExprSyntax {
      if let inner = self.as(OptionalChainingExprSyntax.self) { return inner.expression.core }
      if let inner = self.as(ForceUnwrapExprSyntax.self) { return inner.expression.core }
      if let inner = self.as(GenericSpecializationExprSyntax.self) { return inner.expression.core }
      guard let elements = self.as(TupleExprSyntax.self)?.elements, elements.count == 1 else {
        return self
      }
      return elements.first!.expression.core
    }

    /// `a` and `["b", "c"]` for `a.b?.c`. The base is nil for `.b`.
    var chain: (base: ExprSyntax?, members: [String]) {
      var (base, members): (ExprSyntax?, [String]) = (core, [])
      while let access = base?.as(MemberAccessExprSyntax.self) {
        members.append(access.declName.baseName.name)
        base = access.base?.core
      }
      return (base, members.reversed())
    }

    var identifier: String? { self.as(DeclReferenceExprSyntax.self)?.baseName.name }
  }
#endif
