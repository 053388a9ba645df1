#if Lint
  import SwiftSyntax

  /// Follows values through expressions, and notes each read.
  struct ExpressionWalker {
    let context: FileContext
    /// It owns this, and walks whatever has no meaning here.
    unowned let statements: StatementWalker

    private var scopes: Scopes { context.scopes }
    private var frames: Frames { context.frames }

    /// - Returns: The path, if the expression is just that.
    @discardableResult
    func evaluate(_ expression: ExprSyntax, isCalled: Bool = false) -> Path? {
      if let attempt = expression.as(TryExprSyntax.self) {
        defer { if attempt.questionOrExclamationMark == nil { frames.noteThrow() } }
        return evaluate(attempt.expression)
      }
      let (base, members): (ExprSyntax?, [String]) = expression.chain
      guard let base, var path = value(of: base, in: expression) else { return nil }
      guard let depth = path.hooksDepth else {
        path.members += members
        path.isCalled = isCalled && !members.isEmpty
        scopes.note(Read(path: path, syntax: Syntax(expression)))
        return path
      }
      guard let property = members.first, let types = context.index.properties[property] else {
        context.noteUse(ofHooksAt: depth, expression)
        return members.isEmpty ? path : nil
      }
      var result: Path = call(property: property, giving: types, onHooksAt: depth, expression)
      result.members = Array(members.dropFirst())
      scopes.note(Read(path: result, syntax: Syntax(expression)))
      return result
    }

    func paths(readBy expression: ExprSyntax) -> [Path] {
      let start: Scopes.Mark = scopes.mark
      statements.walk(expression)
      return scopes.reads(since: start).map(\.path)
    }

    /// For `if let name`, which gives the name no other meaning.
    func read(shorthand pattern: PatternSyntax) {
      guard let name = pattern.as(IdentifierPatternSyntax.self)?.identifier,
        let path = scopes[name.name]
      else { return }
      scopes.note(Read(path: path, syntax: Syntax(pattern), testsPresence: true))
    }

    private func value(of base: ExprSyntax, in whole: ExprSyntax) -> Path? {
      if let call = base.as(FunctionCallExprSyntax.self) {
        return CallWalker(call, expressions: self).walk()
      }
      if base.is(TryExprSyntax.self) { return evaluate(base) }
      guard let name = base.identifier else {
        statements.walk(base)
        return nil
      }
      if let path = scopes[name] { return path }
      guard let depth = scopes["self"]?.hooksDepth, let types = context.index.properties[name]
      else { return nil }
      return call(property: name, giving: types, onHooksAt: depth, whole)
    }

    private func call(
      property: String, giving types: [TypeSyntax?], onHooksAt depth: Int, _ node: ExprSyntax
    ) -> Path {
      context.noteCall(of: .member(property), named: property, onHooksAt: depth, node)
      return scopes.result(context.index.types.kind(ofResult: types))
    }

    // MARK: Bindings

    func bind(
      _ pattern: PatternSyntax, to value: ExprSyntax?, isVariable: Bool, unwraps: Bool = false
    ) {
      let patterns: [PatternSyntax]? = pattern.as(TuplePatternSyntax.self)?.elements.map(\.pattern)
      if let patterns, let values = value?.as(TupleExprSyntax.self)?.elements,
        values.count == patterns.count
      {
        for (pattern, element) in zip(patterns, values) {
          bind(pattern, to: element.expression, isVariable: isVariable)
        }
        return
      }
      let start: Scopes.Mark = scopes.mark
      let path: Path? = value.flatMap { evaluate($0) }
      if let path, let name = pattern.as(IdentifierPatternSyntax.self)?.identifier.name,
        !isVariable || path.isHandle
      {
        if path.hooksDepth == nil { scopes.forgetLastRead(butForPresence: unwraps) }
        return scopes.bind(name, to: path)
      }
      declare(pattern, .derived(scopes.reads(since: start).map(\.path)), isVariable: isVariable)
    }

    /// Declares each name in a pattern.
    func declare(_ pattern: some SyntaxProtocol, _ kind: Value.Kind, isVariable: Bool = false) {
      if let name = pattern.as(IdentifierPatternSyntax.self) {
        scopes.declare(name.identifier.name, kind, isVariable: isVariable)
      } else {
        for child in pattern.children(viewMode: .sourceAccurate) {
          declare(child, kind, isVariable: isVariable)
        }
      }
    }

    /// A variable depends on all that is put into it.
    func feed(_ target: ExprSyntax, with sources: @autoclosure () -> [Read]) {
      let base: ExprSyntax? = target.chain.base
      if let element = base?.as(SubscriptCallExprSyntax.self) {
        return feed(element.calledExpression, with: sources())
      }
      guard let value = base?.identifier.flatMap({ scopes[$0]?.root }), value.isVariable,
        case .derived(var paths) = value.kind
      else { return }
      // With no other owner, the array grows in place.
      value.kind = .steady
      paths += sources().map(\.path)
      value.kind = .derived(paths)
    }

    // MARK: Closures and operators

    /// - Parameter parameters: What its parameters are, unless they are declared as `Hooks`.
    func walk(_ closure: ClosureExprSyntax, escapes: Bool, parameters: Value.Kind = .steady) {
      scopes.nested {
        for capture in closure.signature?.capture?.items ?? [] {
          // Of a name that is captured as it is, only the parts that the closure reads count.
          guard let value = capture.initializer?.value else { continue }
          bind(
            PatternSyntax(IdentifierPatternSyntax(identifier: capture.name)), to: value,
            isVariable: false)
        }
        frames.entering(Frames.Frame(name: "a closure", escapes: escapes)) {
          switch closure.signature?.parameterClause {
          case .simpleInput(let names):
            for parameter in names { scopes.declare(parameter.name.name, parameters) }
          case .parameterClause(let clause):
            let isRender: Bool = clause.parameters.contains { context.isHooks($0.type) }
            for parameter in clause.parameters {
              scopes.declare(
                (parameter.secondName ?? parameter.firstName).name,
                context.isHooks(parameter.type)
                  ? .hooks(depth: frames.depth) : isRender ? .steady : parameters)
            }
          default:
            for name in ["$0", "$1", "$2"] { scopes.declare(name, parameters) }
          }
          statements.walk(closure.statements)
        }
      }
    }

    /// The parser leaves operands and operators in a flat list.
    func walk(_ sequence: SequenceExprSyntax) {
      let elements: [ExprSyntax] = Array(sequence.elements)
      let start: Scopes.Mark = scopes.mark
      // A comparison ends the right side of `??`, and only the end of the list that of the others.
      var (lazy, coalescing): (String?, String?) = (nil, nil)
      for (index, element) in elements.enumerated() {
        switch element.as(BinaryOperatorExprSyntax.self)?.operator.text {
        case let sign? where sign == "&&" || sign == "||":
          (lazy, coalescing) = ("on the right side of '\(sign)'", nil)
        case "??": coalescing = "on the right side of '??'"
        case "==", "!=", "<", "<=", ">", ">=", "===", "!==", "~=": coalescing = nil
        default: break
        }
        if element.is(UnresolvedTernaryExprSyntax.self),
          !scopes.reads(since: start).map(\.path).areRoutes
        {
          (lazy, coalescing) = ("in a branch of '?:'", nil)
        }
        let isAssigned: Bool =
          index == 2 && elements.count == 3 && elements[1].is(AssignmentExprSyntax.self)
        frames.inside(coalescing ?? lazy) {
          isAssigned ? assign(element, to: elements[0]) : statements.walk(element)
        }
      }
      let sign: String? = elements.dropFirst().first?.as(BinaryOperatorExprSyntax.self)?.operator
        .text
      if elements.dropFirst().first?.is(AssignmentExprSyntax.self) == true
        || ["+=", "-=", "*=", "/="].contains(sign)
      {
        feed(elements[0], with: scopes.reads(since: start))
      }
    }

    private func assign(_ value: ExprSyntax, to target: ExprSyntax) {
      let local: Path? = target.identifier.flatMap { scopes[$0] }
      let isKept: Bool = local == nil && !target.is(DiscardAssignmentExprSyntax.self)
      if let closure = value.as(ClosureExprSyntax.self) { return walk(closure, escapes: isKept) }
      let parts: [ExprSyntax] =
        value.as(ArrayExprSyntax.self)?.elements.map(\.expression)
        ?? value.as(TupleExprSyntax.self)?.elements.map(\.expression) ?? [value]
      for part in parts where evaluate(part)?.hooksDepth != nil && isKept {
        context.noteStored(at: part)
      }
    }
  }

  extension Path {
    /// Whether it is a `Hooks` or a hook's handle, which is one whether it is bound by `let` or
    /// `var`.
    fileprivate var isHandle: Bool {
      switch root.kind {
      case .hooks, .holder: members.isEmpty
      case .steady: members.isEmpty && root.isResult
      default: false
      }
    }
  }
#endif
