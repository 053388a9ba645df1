#if GTK
  import Testing
  import TokamakTestSupport

  @testable import TokamakConformance
  @testable import TokamakGTK

  private struct Sized: LeafComponent {
    static func render(props: Null, hooks: Hooks) -> AnyNode {
      let extent = hooks.extent()
      let text = extent.size.map { "\(Int($0.width))x\(Int($0.height))" } ?? "unknown"
      return StackView.node(.init(Style().extent(extent)), [Label.node(text)])
    }
  }

  extension GTKTests {
    @Test func aListInARowTakesTheSpareHeight() throws {
      let rows = list(Array(0..<100)) { Label.node("row \($0)") }
      let heights = try [rows, StackView.node([rows, Label.node("detail")])].map {
        let screen = try Screen(column([Label.node("title"), $0, Label.node("footer")]))
        return screen.frame(of: screen.all(gtk_scrolled_window_get_type())[0])[3]
      }
      #expect(heights[0] > 250 && heights[1] == heights[0])
    }

    @Test func aStyleSaysWhoTakesTheSpareRoomAndHowMuch() throws {
      func row(_ label: Style, _ field: Style) -> AnyNode {
        StackView.node([
          Label.node(.init(label, text: "a")), TextField.node(.init(field, value: "")),
        ])
      }
      let screen = try Screen(row(named("label"), named("field")))
      var field: [Int] { get throws { screen.frame(of: try screen.named("field")) } }
      #expect(try field[0] < 20 && field[2] > 380)
      try screen.render(
        row(named("label").takingSpareRoom(), named("field").takingSpareRoom(false)))
      #expect(try field[0] > 150 && field[0] + field[2] == 400)
      let focus = gtk_window_get_focus(screen.window.widget.cast())
      try screen.render(row(named("label"), named("field").maximumWidth(120)))
      #expect(try field[0] < 20 && field[2] == 120)
      #expect(focus != nil && gtk_window_get_focus(screen.window.widget.cast()) == focus)
      try screen.render(row(named("label"), named("field")))
      #expect(try field[2] > 380)
    }

    @Test(arguments: [false, true]) func aComponentLearnsItsSize(isRelayed: Bool) throws {
      let screen = try Screen()
      let app = Sized.node()
      let root: AnyObject
      if isRelayed {
        let relayed = Root(
          renderer: RelayRenderer(screen.window.renderer, scheduler: GLibScheduler()),
          scheduler: DispatchScheduler(queue: DispatchQueue(label: "render")))
        relayed.render(app)
        root = relayed
      } else {
        let direct = Root(renderer: screen.window.renderer, scheduler: GLibScheduler())
        direct.render(app)
        root = direct
      }
      try screen.wait { screen.texts == ["400x300"] }
      gtk_window_set_default_size(screen.window.widget.cast(), 500, 320)
      try screen.wait { screen.texts == ["500x320"] }
      extendLifetime(root)
    }

    @Test func aScrollViewFollowsTheFocusAndDoesNotJumpAfterAnEdit() throws {
      let row = component { hooks in
        let (isEditing, focus) = (hooks.state(true), hooks.focus(initially: true))
        return StackView.node {
          if isEditing.value {
            TextField.node(
              .init(
                Style().focus(focus),
                handlers: [.editingDidEndOnExit: Handler { isEditing.set(false) }],
                value: ""))
          }
          Label.node(.init(Style(Width.equal(to: 2_000)), text: "wide"))
          Button.node("far")
        }
      }
      let header = Label.node(.init(Style(Width.equal(to: 2_400)), text: "header"))
      let screen = try Screen(ScrollView.node(column([header, list([0]) { _ in row }])))
      let across = gtk_scrolled_window_get_hadjustment(
        screen.all(gtk_scrolled_window_get_type())[0].opaque)
      try screen.keys("Return")
      try screen.waitForFrame()
      #expect(screen.entries.isEmpty && gtk_adjustment_get_value(across) == 0)
      try screen.keys("Tab")
      try screen.wait { gtk_adjustment_get_value(across) > 1_600 }
    }
  }
#endif
