import Testing
import TokamakConformance
import TokamakHTML

private final class PageDriver: ConformanceDriver {
  let unsupported: Set<ConformancePart> = [.state, .buttons, .focus, .keys, .fields, .portals]
  private var html = ""

  func show(_ node: AnyNode) throws { html = try renderHTML(node) }

  func read() -> [String] {
    html.replacing(/<div[^>]* hidden[^>]*>.*?<\/div>/, with: "").split(separator: /<[^>]*>/).map {
      String($0.replacing("&lt;", with: "<").replacing("&gt;", with: ">"))
    }
  }

  func press(_ titles: [String]) { Issue.record("A page takes no input.") }
  func type(_ keys: [KeyPress]) { Issue.record("A page takes no input.") }
}

struct ConformanceTests {
  @MainActor @Test(arguments: ConformanceCheck.all)
  func htmlConforms(_ check: ConformanceCheck) async {
    let result = await check.run(on: PageDriver())
    #expect(result.failure == nil)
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
