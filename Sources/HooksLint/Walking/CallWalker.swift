#if Lint
  import SwiftSyntax

  /// Walks one call: of a hook, of `ForEach.node`, or of anything else.
  struct CallWalker {
    /// What is known to keep its closures, of Tokamak's and of the standard libraries.
    private static let keepers: Set<String> = [
      "Handler", "Unique", "Task", "Thread", "detached", "async", "asyncAfter", "scheduledTimer",
      "onClick", "onInput", "onChange", "onCheck", "onSubmit", "onKeyDown", "onFocus", "onBlur",
      "onPress",
    ]

    private let call: FunctionCallExprSyntax
    private let expressions: ExpressionWalker
    /// The names in the callee, as far as they go back. For `a.b().c` that is `["c"]`.
    private let names: [String]
    /// With the trailing closures.
    private let arguments: [(label: String?, value: ExprSyntax)]

    private var context: FileContext { expressions.context }
    private var scopes: Scopes { context.scopes }

    init(_ call: FunctionCallExprSyntax, expressions: ExpressionWalker) {
      (self.call, self.expressions) = (call, expressions)
      let (base, members): (ExprSyntax?, [String]) = call.calledExpression.chain
      names = (base?.identifier.map { [$0] } ?? []) + members
      arguments =
        call.arguments.map { ($0.label?.name, $0.expression) }
        + (call.trailingClosure.map { [(nil, ExprSyntax($0))] } ?? [])
        + call.additionalTrailingClosures.map { ($0.label.name, ExprSyntax($0.closure)) }
    }

    /// - Returns: The result, if it is a hook's.
    func walk() -> Path? {
      if let (name, depth) = memberOfHooks {
        context.noteCall(of: .member(name), named: name, onHooksAt: depth, call)
        return scopes.result(walk(member: name))
      }
      if names.suffix(2) == ["ForEach", "node"],
        context.index.means("ForEach", in: context.declarations),
        arguments.contains(where: { $0.label == "observed" })
      {
        walkForEach()
        return nil
      }
      return walkOther()
    }

    private var memberOfHooks: (name: String, depth: Int)? {
      let callee: ExprSyntax = call.calledExpression.core
      if let access = callee.as(MemberAccessExprSyntax.self) {
        let depth: Int? = access.base?.core.identifier.flatMap { scopes[$0]?.hooksDepth }
        return depth.map { (access.declName.baseName.name, $0) }
      }
      guard let name = callee.identifier, scopes[name] == nil,
        let depth = scopes["self"]?.hooksDepth,
        BuiltInHook(rawValue: name) != nil || context.index.methods[name] != nil
      else { return nil }
      return (name, depth)
    }

    /// A hook's arguments are no part of what its result depends on, unless it observes them.
    private func walk(member name: String) -> Value.Kind {
      guard let hook = BuiltInHook(rawValue: name) else {
        _ = scopes.apart {
          for (_, value) in arguments { walk(value, escapes: context.index.keepsClosures(name)) }
        }
        return context.index.types.kind(ofResult: context.index.methods[name] ?? [])
      }
      let values: [ExprSyntax] = arguments.filter { $0.label != "file" && $0.label != "line" }.map(
        \.value)
      let closure: Int? = hook == .store ? 1 : hook.observes ? values.count - 1 : nil
      if hook == .task || hook == .action, let operation = values.last {
        context.checkCaptureList(of: operation, in: name)
      }
      var observed: [Read] = []
      for (index, value) in values.enumerated() {
        let start: Scopes.Mark = scopes.mark
        let reads: [Read] = scopes.apart {
          if walk(value, escapes: hook.keepsClosures)?.hooksDepth != nil {
            context.noteStored(at: value)
          }
        }
        // An effect that observes nothing runs after every render.
        if index == closure, index > 0 {
          check(
            "the closure of '\(name)'", reads.filter { !start.precedes($0.path.root) },
            observed: observed)
        } else {
          observed += reads
        }
      }
      return hook.result(observing: observed.map(\.path))
    }

    private func check(_ subject: String, _ reads: [Read], observed: [Read]) {
      context.add(
        CaptureCheck(
          subject, in: call, reads: reads, observed: observed, types: context.index.types))
    }

    private func walkForEach() {
      func reads(of value: ExprSyntax, escapes: Bool = false, parameters: Value.Kind = .steady)
        -> [Read]
      {
        let start: Scopes.Mark = scopes.mark
        walk(value, escapes: escapes, parameters: parameters)
        return scopes.reads(since: start).filter { !escapes || !start.precedes($0.path.root) }
      }
      var (items, observed): ([Read], [Read]) = ([], [])
      for (index, (label, value)) in arguments.enumerated() {
        if index == 0 {
          items = reads(of: value)
        } else if label == "observed" {
          observed = reads(of: value)
        } else if label == "row" || label == nil {
          let row: [Read] = reads(of: value, escapes: true, parameters: .derived(items.map(\.path)))
          check("the row of 'ForEach'", row, observed: observed)
        } else {
          walk(value, escapes: false)
        }
      }
    }

    private func walkOther() -> Path? {
      let start: Scopes.Mark = scopes.mark
      expressions.evaluate(call.calledExpression, isCalled: true)
      let name: String = names.last { $0 != "init" } ?? ""
      let takesClosure: Bool = arguments.contains { $0.value.is(ClosureExprSyntax.self) }
      // The parameters of a closure for `items.map` come from `items`.
      let parameters: Value.Kind =
        takesClosure ? .derived(scopes.reads(since: start).map(\.path)) : .steady
      var depth: Int?
      context.frames.inside(!arguments.isEmpty && isInOptionalChain ? "in an optional chain" : nil)
      {
        for (label, value) in arguments {
          if let hooks = value.identifier.flatMap({ scopes[$0]?.hooksDepth }) {
            depth = hooks
          } else {
            walk(value, escapes: keepsClosure(named: name, label: label), parameters: parameters)
          }
        }
      }
      // A method whose result is used seldom changes its value.
      if call.calledExpression.is(MemberAccessExprSyntax.self),
        call.parent?.is(CodeBlockItemSyntax.self) == true
      {
        expressions.feed(call.calledExpression, with: scopes.reads(since: start))
      }
      return depth.flatMap { noteCall(of: name, passingHooksAt: $0) }
    }

    /// It looks back only so far, which keeps a long chain linear.
    private var isInOptionalChain: Bool {
      sequence(first: call.calledExpression) {
        $0.as(MemberAccessExprSyntax.self)?.base ?? $0.as(FunctionCallExprSyntax.self)?
          .calledExpression
          ?? $0.as(SubscriptCallExprSyntax.self)?.calledExpression
      }.prefix(16).contains { $0.is(OptionalChainingExprSyntax.self) }
    }

    private func keepsClosure(named name: String, label: String?) -> Bool {
      if label.map(Self.keepers.contains) == true || context.index.keepsClosures(name) {
        return true
      }
      if names.count == 2, name == "set", case .holder = scopes[names[0]]?.root.kind { return true }
      // The block of a node holds its children, but for that of a boundary.
      if names.suffix(2) == ["ErrorBoundary", "node"] { return true }
      // A `.init` with a text and a closure is that of a button's props.
      return Self.keepers.contains(name)
        || (name.isEmpty && arguments.contains { $0.label == "text" })
    }

    private func noteCall(of name: String, passingHooksAt depth: Int) -> Path? {
      let types: [TypeSyntax?]? = context.index.functions[name]
      if types == nil, ["append", "insert", "set", "Unique"].contains(name) {
        context.noteStored(at: call)
        return nil
      }
      // An initialiser that is not known may only be wrapping it.
      let isInert: Bool =
        ["print", "dump", "type"].contains(name) || name.first?.isLowercase != true
      guard types != nil || !isInert else {
        context.noteUse(ofHooksAt: depth, call)
        return nil
      }
      context.noteCall(of: .function(name), named: name, onHooksAt: depth, call)
      return scopes.result(context.index.types.kind(ofResult: types ?? []))
    }

    @discardableResult
    private func walk(_ value: ExprSyntax, escapes: Bool, parameters: Value.Kind = .steady) -> Path?
    {
      guard let closure = value.as(ClosureExprSyntax.self) else {
        return expressions.evaluate(value)
      }
      expressions.walk(closure, escapes: escapes, parameters: parameters)
      return nil
    }
  }
#endif
