#if Lint
  import Testing

  struct ComponentTests {
    @Test func aComponentIsAStructOrAnEnum() throws {
      try expectFindings(
        of: "component-kind",
        in: [
          "a.swift": """
          final class «A»: @MainActor LeafComponent {}
          actor «B»: Sendable & Screen {}
          enum Outer { class «C» {} }
          struct D: HostComponent {}
          enum E: PureComponent {}
          class C {}
          class F: Other.Component {}
          """,
          "b.swift":
            "protocol Screen: Page {}\nprotocol Page: MarkupComponent {}\nextension Outer.C: Tokamak.HostComponent {}",
        ])
    }

    @Test func aComponentStoresNothingThatChanges() throws {
      try expectFindings(
        of: "component-state",
        in: [
          "a.swift": """
          struct A: LeafComponent {
            struct Props { var inner = 0 }
            var «count» = 0
            let «name»: String
            static var «shared» = 0 { didSet {} }
            static let constant = 0
            static var computed: Int { 1 }
          }
          """,
          "b.swift":
            "extension A { nonisolated(unsafe) static var «late» = 0 }\nstruct B { var count = 0 }",
        ])
    }

    @Test func aComponentHasOneRender() throws {
      try expectFindings(
        of: "one-render",
        in: [
          "a.swift": """
          struct A: PureLeafComponent {
            static func render(props: Null) -> AnyNode { a }
            static func render(row: Int) -> AnyNode { a }
              private static func body(props: Null, hooks: Hooks) -> AnyNode { a }
            static func «render(props: Null, hooks: Hooks) -> AnyNode { a }
          }
          struct B: MarkupComponent { static func body(props: Null, hooks: Hooks) -> some Markup { a } }
          private struct C: PureLeafComponent {
            #if os(Linux)
            static func render(props: Null) -> AnyNode { a }
            #else
            static func render(props: Null) -> AnyNode { b }
            #endif
          }
          private struct D: PureLeafComponent { static func render(props: Null) -> AnyNode { a } }
          """,
          "b.swift": """
          extension B { static func «render(props: Null, hooks: Hooks) -> AnyNode { a } }
          private struct D: PureLeafComponent {}
          extension D { static func render(props: Null) -> AnyNode { a } }
          """,
        ])
    }
  }
#endif
