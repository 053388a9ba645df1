import Behaviours
import Testing
import TokamakHTML

private struct PageStage: Stage {
  let keepsState = false

  func show(_ node: AnyNode) throws -> [String] {
    try renderHTML(node).split(separator: /<[^>]*>/).map {
      $0.replacing("&lt;", with: "<").replacing("&gt;", with: ">")
    }.map { String($0) }
  }
}

struct BehaviourTests {
  @MainActor @Test(arguments: Behaviour.allCases)
  func htmlBehavesAsAllMust(_ behaviour: Behaviour) throws {
    let (seen, expected) = try behaviour.run(on: PageStage())
    #expect(seen == expected)
  }

  @Test func appComponentsAreTheirNativeElements() throws {
    struct Form: LeafComponent {
      typealias Props = Null

      static func render(props: Null, hooks: Hooks) -> AnyNode {
        Fragment.node {
          Checkbox.node(
            // tokamak-ignore: hook-order
            .init(Style().focus(hooks.focus(initially: true)), text: "a", value: true).named("c"))
          Picker.node(.init(value: 1).named("p"), ["<", "b"])
          ProgressBar.node(
            .init(Style().padding(2).font(Font(size: 9, family: .monospace)), value: 7))
        }
      }
    }
    #expect(
      try renderHTML(Form.node()) == """
        <label class="tk-checkbox"><input autofocus="" checked="" name="c" type="checkbox">a</label>\
        <select class="tk-field" name="p"><option value="0">&lt;</option><option selected="" value="1">b</option></select>\
        <progress class="tk-progress" style="font-size:9px;font-family:monospace;box-sizing:border-box;padding:2px 2px 2px 2px" value="1"></progress>
        """)
  }
}
