#if Lint
  import SwiftSyntax

  /// Walks a file's declarations and statements, keeping its scopes and frames.
  final class StatementWalker: SyntaxVisitor {
    private let context: FileContext
    /// The member blocks of components.
    private let components: Set<SyntaxIdentifier>
    private lazy var expressions: ExpressionWalker = ExpressionWalker(
      context: context, statements: self)
    /// A member of a type can break a rule only if it mentions one of these.
    private let subjects: Mentions
    /// Of the innermost type.
    private var members: MemberBlockSyntax?

    private var scopes: Scopes { context.scopes }
    private var frames: Frames { context.frames }

    init(for file: SourceFile, context: FileContext, components: Set<SyntaxIdentifier>) {
      (self.context, self.components) = (context, components)
      subjects = file.mentions(of: ["Hooks", "ForEach"] + context.index.hooksAliases)
      super.init(viewMode: .sourceAccurate)
    }

    private func handled(_ body: () -> Void) -> SyntaxVisitorContinueKind {
      body()
      return .skipChildren
    }

    // MARK: Declarations

    override func visit(_ node: MemberBlockSyntax) -> SyntaxVisitorContinueKind {
      let outer: MemberBlockSyntax? = members
      members = node
      defer { members = outer }
      return handled { scopes.afresh { walk(node.members) } }
    }

    override func visit(_ node: MemberBlockItemSyntax) -> SyntaxVisitorContinueKind {
      subjects.occur(in: node) || isInHooks ? .visitChildren : .skipChildren
    }

    private var isInHooks: Bool {
      context.isHooks(members?.parent?.as(ExtensionDeclSyntax.self)?.extendedType)
    }

    override func visit(_ node: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
      let isLocal: Bool = frames.depth > 0 && node.parent?.is(MemberBlockItemSyntax.self) != true
      let reads: [Read] = scopes.apart {
        enter(
          node.name.name, node.signature.parameterClause.parameters, modifiers: node.modifiers,
          isLocal: isLocal, body: node.body)
      }
      if isLocal { scopes[node.name.name]?.root.kind = .derived(reads.map(\.path)) }
      return .skipChildren
    }

    override func visit(_ node: InitializerDeclSyntax) -> SyntaxVisitorContinueKind {
      let name: String =
        members?.parent?.asProtocol((any NamedDeclSyntax).self)?.name.name ?? "init"
      return handled {
        enter(
          name, node.signature.parameterClause.parameters, modifiers: node.modifiers,
          body: node.body)
      }
    }

    override func visit(_ node: SubscriptDeclSyntax) -> SyntaxVisitorContinueKind {
      handled {
        enter(
          "subscript", node.parameterClause.parameters, modifiers: node.modifiers,
          body: node.accessorBlock)
      }
    }

    override func visit(_ node: VariableDeclSyntax) -> SyntaxVisitorContinueKind {
      let isLocal: Bool = frames.depth > 0 && node.parent?.is(MemberBlockItemSyntax.self) != true
      for binding in node.bindings {
        if isLocal {
          expressions.bind(
            binding.pattern, to: binding.initializer?.value,
            isVariable: node.bindingSpecifier.text == "var" || binding.initializer == nil)
        } else {
          if binding.isStored, let type = binding.typeAnnotation?.type, holdsHooks(type) {
            context.noteStored(at: binding)
          }
          if let value = binding.initializer { walk(value) }
        }
        guard let accessors = binding.accessorBlock else { continue }
        enter(binding.name ?? "", [], modifiers: node.modifiers, isLocal: isLocal, body: accessors)
      }
      return .skipChildren
    }

    override func visit(_ node: EnumCaseParameterSyntax) -> SyntaxVisitorContinueKind {
      handled { if holdsHooks(node.type) { context.noteStored(at: node) } }
    }

    private func holdsHooks(_ type: TypeSyntax) -> Bool {
      let core: TypeSyntax = type.core
      let parts: [TypeSyntax] =
        switch core.as(TypeSyntaxEnum.self) {
        case .arrayType(let array): [array.element]
        case .dictionaryType(let dictionary): [dictionary.value]
        case .tupleType(let tuple): tuple.elements.map(\.type)
        // A callback takes one, and does not hold it.
        case .identifierType(let named) where named.name.text != "Handler":
          named.genericArgumentClause?.arguments.compactMap { $0.argument.as(TypeSyntax.self) }
            ?? []
        default: []
        }
      return context.isHooks(core) || parts.contains(where: holdsHooks)
    }

    private func enter(
      _ name: String, _ parameters: FunctionParameterListSyntax, modifiers: DeclModifierListSyntax,
      isLocal: Bool = false, body: (some SyntaxProtocol)?
    ) {
      guard let body else { return }
      let isMember: Bool = !isLocal && !modifiers.isStatic && isInHooks
      let takesHooks: Bool = parameters.contains { context.isHooks($0.type) }
      let hook: OrderCheck.Hook? = isMember ? .member(name) : takesHooks ? .function(name) : nil
      if let hook { context.declare(hook) }
      let labels: [String] = parameters.map(\.firstName.text)
      let isRouter: Bool = labels == ["props", "route", "push", "pop", "hooks"]
      let isHelper: Bool = hook != nil || members.map { components.contains($0.id) } == true
      func kind(of parameter: FunctionParameterSyntax) -> Value.Kind {
        if context.isHooks(parameter.type) { return .hooks(depth: frames.depth) }
        if isRouter, parameter.firstName.text == "route" { return .route }
        // Only the caller knows whether a callback is stable, and what any other function is given.
        let isProps: Bool = labels[0] == "props" && parameter.firstName.text == "props"
        guard isProps || (isHelper && !context.index.types.isCallback(parameter.type)) else {
          return .steady
        }
        return context.index.types.kind(of: parameter.type)
      }
      frames.entering(Frames.Frame(name: "a nested function", hook: hook)) {
        scopes.nested {
          if isMember { scopes.declare("self", .hooks(depth: frames.depth)) }
          for parameter in parameters {
            scopes.declare((parameter.secondName ?? parameter.firstName).name, kind(of: parameter))
          }
          walk(body)
        }
      }
    }

    // MARK: Statements

    override func visit(_ node: CodeBlockSyntax) -> SyntaxVisitorContinueKind {
      handled { scopes.nested { walk(node.statements) } }
    }

    override func visit(_ node: CodeBlockItemListSyntax) -> SyntaxVisitorContinueKind {
      guard frames.depth > 0 else { return .visitChildren }
      for function in node.compactMap({ $0.item.as(FunctionDeclSyntax.self) }) {
        scopes.declare(function.name.name, .steady)
      }
      return .visitChildren
    }

    override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
      handled { frames.alternatives(node.clauses.compactMap(\.elements)) { walk($0) } }
    }

    override func visit(_ node: IfExprSyntax) -> SyntaxVisitorContinueKind {
      var branch: String?
      scopes.nested {
        branch = walk(conditions: node.conditions)
        frames.inside(branch) { walk(node.body) }
      }
      return handled { if let other = node.elseBody { frames.inside(branch) { walk(other) } } }
    }

    override func visit(_ node: GuardStmtSyntax) -> SyntaxVisitorContinueKind {
      handled { frames.inside(walk(conditions: node.conditions)) { walk(node.body) } }
    }

    override func visit(_ node: SwitchExprSyntax) -> SyntaxVisitorContinueKind {
      let subject: [Path] = expressions.paths(readBy: node.subject)
      frames.inside(subject.areRoutes ? nil : "in a branch") {
        frames.alternatives(node.cases) { element in
          scopes.nested {
            let label: SwitchCaseLabelSyntax? = element.as(SwitchCaseSyntax.self)?.label.as(
              SwitchCaseLabelSyntax.self)
            for item in label?.caseItems ?? [] {
              expressions.declare(item.pattern, .derived(subject))
            }
            walk(element)
          }
        }
      }
      return .skipChildren
    }

    override func visit(_ node: ForStmtSyntax) -> SyntaxVisitorContinueKind {
      let sequence: [Path] = expressions.paths(readBy: node.sequence)
      return inLoop {
        expressions.declare(node.pattern, .derived(sequence))
        if let condition = node.whereClause { walk(condition) }
        walk(node.body)
      }
    }

    override func visit(_ node: WhileStmtSyntax) -> SyntaxVisitorContinueKind {
      inLoop {
        walk(conditions: node.conditions)
        walk(node.body)
      }
    }

    override func visit(_ node: RepeatStmtSyntax) -> SyntaxVisitorContinueKind {
      inLoop {
        walk(node.body)
        walk(node.condition)
      }
    }

    override func visit(_ node: DeferStmtSyntax) -> SyntaxVisitorContinueKind {
      handled { frames.inside("in a 'defer'") { walk(node.body) } }
    }

    override func visit(_ node: DoStmtSyntax) -> SyntaxVisitorContinueKind {
      guard !node.catchClauses.isEmpty else { return .visitChildren }
      let throwsAgain: Bool = node.catchClauses.allSatisfy {
        $0.body.statements.last?.item.is(ThrowStmtSyntax.self) == true
      }
      if throwsAgain { walk(node.body) } else { frames.catching { walk(node.body) } }
      for clause in node.catchClauses {
        scopes.nested {
          if clause.catchItems.isEmpty { scopes.declare("error", .steady) }
          for pattern in clause.catchItems.compactMap(\.pattern) {
            expressions.declare(pattern, .steady)
          }
          frames.inside("in a 'catch'") { walk(clause.body) }
        }
      }
      return .skipChildren
    }

    override func visit(_ node: ReturnStmtSyntax) -> SyntaxVisitorContinueKind {
      if let closure = node.expression?.as(ClosureExprSyntax.self) {
        expressions.walk(closure, escapes: true)
      } else if let value = node.expression {
        walk(value)
      }
      return handled(frames.noteReturn)
    }

    override func visitPost(_ node: ThrowStmtSyntax) { frames.noteThrow() }

    private func inLoop(_ body: () -> Void) -> SyntaxVisitorContinueKind {
      handled { scopes.nested { frames.inside("in a loop", body) } }
    }

    /// - Returns: What to call the code that they guard, or nil if each render gets the same
    ///   answer.
    @discardableResult
    private func walk(conditions: ConditionElementListSyntax) -> String? {
      let start: Scopes.Mark = scopes.mark
      for (index, element) in conditions.enumerated() {
        frames.inside(index == 0 ? nil : "in a condition after the first") {
          switch element.condition {
          case .optionalBinding(let binding):
            guard let value = binding.initializer?.value else {
              return expressions.read(shorthand: binding.pattern)
            }
            expressions.bind(
              binding.pattern, to: value, isVariable: binding.bindingSpecifier.text == "var",
              unwraps: true)
          case .matchingPattern(let match):
            expressions.declare(
              match.pattern, .derived(expressions.paths(readBy: match.initializer.value)))
          default: walk(element)
          }
        }
      }
      let isFixed: Bool =
        conditions.allSatisfy { $0.condition.is(AvailabilityConditionSyntax.self) }
        || (conditions.count == 1 && scopes.reads(since: start).map(\.path).areRoutes)
      return isFixed ? nil : "in a branch"
    }

    // MARK: Expressions

    override func visit(_ node: DeclReferenceExprSyntax) -> SyntaxVisitorContinueKind {
      evaluated(node)
    }
    override func visit(_ node: MemberAccessExprSyntax) -> SyntaxVisitorContinueKind {
      evaluated(node)
    }
    override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
      evaluated(node)
    }
    override func visit(_ node: TryExprSyntax) -> SyntaxVisitorContinueKind { evaluated(node) }
    override func visit(_ node: KeyPathPropertyComponentSyntax) -> SyntaxVisitorContinueKind {
      .skipChildren
    }

    override func visit(_ node: SequenceExprSyntax) -> SyntaxVisitorContinueKind {
      handled { expressions.walk(node) }
    }

    override func visit(_ node: ClosureExprSyntax) -> SyntaxVisitorContinueKind {
      handled { expressions.walk(node, escapes: false) }
    }

    private func evaluated(_ node: some ExprSyntaxProtocol) -> SyntaxVisitorContinueKind {
      handled { expressions.evaluate(ExprSyntax(node)) }
    }
  }
#endif
