#if Lint
  import Testing

  struct CaptureTests {
    @Test(arguments: [
      "hooks.task(props) { «[props] in await fetch(props) }",
      "hooks.action { «[count] (step: Int) in count.set(step) }",
      "let user = props.user\nhooks.action { await save(user) { [user] in user } }",
    ])
    func aTaskOrAnActionMayHaveNoCaptureList(statements: String) throws {
      try expectFindings(of: "capture-list", in: rendering(statements))
    }

    @Test(arguments: [
      "hooks.memo(Null()) { «props.user.name» }",
      "hooks.effect(props.items) { print(«count.value», count.value) }",
      "hooks.finalizedLayoutEffect(props.user.id) { return { print(«props.user») } }",
      "hooks.handler(Null()) { count.set(«count.value» + 1) }",
      "hooks.handler(Null(), «props.onDone.value»)",
      "hooks.task(props.user.id) { await fetch(«props.user.name») }",
      "hooks.effect(1, closure: { «props.onDone».value(()) })",
      "try hooks.load(props.user, count.value) { [props] in «props.items».map(\\.id) }",
      "hooks.memo(props.items.count) { «props.items»[0] }",
      "hooks.memo(Null()) { \"\\(«props.shared.value»)\" }",
      "hooks.memo(props.user) { helper(«props») }", "hooks.memo(Null()) { «props.title» }",
      "let user = props.user\nhooks.memo(user.id) { «user.name» }",
      "let total = count.value * 2\nhooks.memo(props.user) { «total» }",
      "var sum = 0\nfor item in props.items { sum += item.price }\nhooks.memo(Null()) { «sum» }",
      "var all: [Int] = []\nall.append(count.value)\nhooks.memo(Null()) { «all» }",
      "let theme = hooks.context(a)\nhooks.memo(Null()) { «theme» }",
      "let n = hooks.state(0).value\nhooks.memo(Null()) { «n» }",
      "let (a, b) = (hooks.ref(0), hooks.state(0))\nhooks.memo(Null()) { a.value + «b.value» }",
      "hooks.effect(Null()) { «report»() }\nfunc report() { print(count.value) }",
      "let save = hooks.handler(count.value) { _ in }\nhooks.effect(Null()) { «save».value(()) }",
      "let name = hooks.memo(props.user) { 1 }\nhooks.effect(Null()) { print(«name») }",
      "let name = props.user.nickname\nhooks.effect(Null()) { if let «name» {} }",
      "hooks.effect(Null()) { [n = count.value] in «n» }",
      "hooks.store(Null(), subscribe: { watch(«props.user», $0) }, snapshot: { count.value })",
      "let t = hooks.transition()\nhooks.handler(Null()) { t.start {}; print(«t.isPending») }",
      "let a = hooks.action { print(count.value) }\nhooks.handler(Null()) { a.run(); «a.isPending» }",
      "let o = hooks.optimistic(count.value)\nhooks.handler(Null()) { o.set(«o.value» + 1) }",
      "ForEach.node(props.items, id: \\.id, observed: Null()) { Row.node($0, $0.id == «count.value») }",
      "ForEach.node(props.items, observed: \\.price, row: { item in p { «props.items.count» } })",
      "ForEach.node(props.items, observed: Null()) { group in ForEach.node(group.rows, observed: Null()) { _ in «group.title» } }",
      "props.items.map { group in ForEach.node(group.rows, observed: Null()) { _ in «group.title» } }",
      "let pick = hooks.handler(Null()) { _ in }\nForEach.node(props.items, observed: Null()) { _ in pick.bound(to: «count.value») }",
      "let pick = hooks.handler(count.value) { _ in }\nForEach.node(props.items, observed: Null()) { «pick».bound(to: $0.id) }",
    ])
    func aValueThatIsNotCoveredIsNamed(statements: String) throws {
      try expectFindings(of: "stale-capture", in: rendering(statements))
    }

    @Test(arguments: [
      "hooks.effect { print(props.user, count.value) }", "hooks.memo(props) { props.user.name }",
      "hooks.memo(props.user) { props.user.name.uppercased() }",
      "hooks.memo(count) { count.value }",
      "let clock = hooks.clock()\nhooks.task(Null()) { try await clock.sleep(for: .zero) }",
      "let save = hooks.action { print(props.user) }\nhooks.handler(Null()) { save.run() }",
      "hooks.effect(props.user, count.value) { print(props.user.id, count.value) }",
      "hooks.memo([AnyEquatable(props.user), AnyEquatable(count.value)]) { (props.user, count.value) }",
      "let key = Key(props.user, count.value)\nhooks.memo(key) { (props.user, count.value) }",
      "let total = count.value * 2\nhooks.memo(count.value) { total }",
      "let total = count.value * 2\nhooks.memo(total) { total }",
      "let user = props.user\nhooks.memo(props.user.name) { user.name }",
      "hooks.memo(props.user.name) { [props] in props.user.name }",
      "hooks.memo(props.user) { props.title }",
      "hooks.memo(props.user, props.items, props.onDone) { helper(props) }",
      "hooks.handler(Null()) { count.set { $0 + 1 }; props.shared.set(1); props.box.value = 1 }",
      "let set = count.set\nhooks.effect(Null()) { set(1); helper(count) }",
      "let list = hooks.reducer(0) { $0 += $1 }\nhooks.handler(Null(), list.send)",
      "let box = hooks.ref(props.user)\nhooks.effect(Null()) { print(box.value) }",
      "let other = hooks.state(props.user)\nhooks.effect(Null()) { other.set(a) }",
      "let save = hooks.handler(Null()) { _ in }\nhooks.effect(Null()) { save.value(()) }",
      "let save = hooks.handler(count.value) { _ in }\nhooks.effect(count.value) { save.value(()) }",
      "let (id, focus) = (hooks.id(), hooks.focus())\nhooks.effect(Null()) { focus.request(); print(id) }",
      "let limit = 10, format = Formatter()\nhooks.memo(Null()) { format.string(limit, global, Self.shared) }",
      "hooks.memo(Null()) { let props = 1; return all.map { count in count.value + props } }",
      "hooks.memo(Null()) { f(count: 1, \\.props, other.props.user, .count) }",
      "func again() { again() }\nhooks.effect(Null()) { again() }",
      "ForEach.node(props.items, id: { $0.id }, observed: { $0.id == count.value }) { Row.node($0, $0.id == count.value) }",
      "ForEach.node(props.items, observed: props.user) { item in p { item.name + props.user.name } }",
      "for column in 0..<3 { ForEach.node(props.items, observed: Null()) { $0.cells[column] } }",
      "hooks.effect(props.user.id) { let user = props.user; print(user.id) }",
      "hooks.effect(props.user.nickname?.count) { if let name = props.user.nickname { name.count } }",
      "hooks.memo(props.items.count) { props.items.isEmpty }",
      "var style = Style()\nlet a = style.padding(count.value)\nhooks.memo(Null()) { style }",
      "var box = hooks.ref(0)\nbox.value = count.value\nhooks.memo(Null()) { box.value }",
      "machine.memo(Null()) { count.value }",
      "let x = hooks.unknown()\nhooks.effect(Null()) { print(x) }",
      "let pick = hooks.handler(Null()) { _ in }\nForEach.node(props.items, observed: Null()) { pick.bound(to: $0.id) }",
      "let pick = hooks.handler(count.value) { _ in }\nForEach.node(props.items, observed: pick) { pick.bound(to: $0.id) }",
      "let pick = hooks.handler(Null()) { _ in }\nlet first = pick.bound(to: count.value)\nhooks.effect(count.value) { first.value(()) }",
    ])
    func whatIsCoveredOrCannotChangePasses(statements: String) throws {
      try expectFindings(of: "stale-capture", in: rendering(statements))
    }

    @Test func typesAreFollowedThroughExtensionsFieldsAndAliases() throws {
      try expectFindings(
        of: "stale-capture",
        in: """
          struct Props { let other: Ref<Int> }
          struct Name { let first: String; let last: String; let box: Box; var full: String { first + last } }
          struct Toggle { let isOn: Bool; let reset: Setter; func flip() {} }
          final class Model {}
          typealias Box = Ref<Int>
          typealias Setter = (Int) -> Void
          struct A { struct Props { let name: Name; let other: Int; let onDone: () -> Void } }
          extension Hooks {
            func toggle() -> Toggle { Toggle(state(false)) }
            func model() -> Model { state(lazy: Model.init).value }
            func fieldID() -> String { id() + "-field" }
          }
          extension A: LeafComponent {
            static func render(props a: Props, hooks: Hooks) -> AnyNode {
              let (toggle, model, id) = (hooks.toggle(), hooks.model(), hooks.fieldID())
              hooks.effect(a.name.first, a.name.last) { print(a.name.full, a.name, «a.other»); «a.onDone»() }
              hooks.effect(Null()) { toggle.flip(); toggle.reset(0); print(model, id, a.name.box.value, «toggle.isOn») }
            }
          }
          """)
    }

    @Test func theTypesOfOtherFilesTellWhatChanges() throws {
      try expectFindings(
        of: "stale-capture",
        in: [
          "a.swift": """
          struct Settings: Equatable { let size: Int; let box: Ref<Int> }
          extension Hooks {
            func flag() -> State<Bool> { state(false) }
            func width() -> Int { context(a) }
            func pair() -> (Int, () -> Void) { a }
            func watch(_ id: Int, box: Ref<Int>, then action: @escaping () -> Void) {
              effect(Null()) { print(«id», box.value); action() }
            }
          }
          func page(items: [Item], log: Log) -> AnyNode { ForEach.node(items, observed: Null()) { log.add($0) } }
          """,
          "b.swift": """
          enum Panel: CompositeComponent {
            typealias Props = Settings
            static func render(props settings: Props, children: [AnyNode], hooks: Hooks) -> AnyNode {
              let (flag, width, pair) = (hooks.flag(), hooks.width(), hooks.pair())
              hooks.effect(Null()) { flag.set(true); pair.1(); print(«flag.value», «width», «settings.size», settings.box.value, «children») }
            }
            static func rows(_ items: [Item], chosen: Int, choose: Handler<Int>) -> AnyNode {
              ForEach.node(items, observed: Null()) { Row.node($0, «chosen», choose) }
            }
          }
          """,
        ])
    }
  }
#endif
