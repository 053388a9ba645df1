#if GTK
  import Testing
  import TokamakTestSupport

  @testable import TokamakConformance
  @testable import TokamakGTK

  extension GTKTests {
    @Test func aFocusOnAContainerGoesToTheFirstControlInIt() throws {
      let screen = try Screen(
        app { hooks in
          [
            field("a"),
            StackView.node(.init(Style().focus(hooks.focus(initially: true))), [field("b")]),
          ]
        })
      try screen.keys("x")
      #expect(screen.entries == ["", "x"])
    }

    @Test func aTreeThatIsOutOfSightTakesTheFocusOnlyWhenItShows() throws {
      let (screen, renderer) = (try Screen(), GTKRenderer())
      let (pages, own): (GTKWidget, GTKWidget) = (gtk_stack_new(), gtk_entry_new())
      for page in [own, renderer.widget] { gtk_stack_add_child(pages.opaque, page) }
      gtk_window_set_child(screen.window.widget.cast(), pages)
      try screen.waitForFrame()
      gtk_widget_grab_focus(own)
      let root = Root(renderer: renderer, scheduler: GLibScheduler())
      root.render(
        app { hooks in
          [field("a"), field("b", named("wanted").focus(hooks.focus(initially: true)))]
        })
      try root.flush()
      try screen.waitForFrame()
      #expect(own.focusInside != nil)
      gtk_stack_set_visible_child(pages.opaque, renderer.widget)
      try screen.waitForFrame()
      let entries = screen.widgets(under: renderer.widget).filter {
        $0.isInstance(of: gtk_entry_get_type())
      }
      #expect(entries.map { $0.focusInside != nil } == [false, true])
      extendLifetime(root)
    }

    @Test func aModalInAPortalTakesTheKeysAndGivesTheFocusBack() throws {
      func page(_ isOpen: Bool) -> AnyNode {
        let modal = ModalPresenter.node(.init(), column([Outlet.node("inner")]))
        return column([
          field("a"), field("b"), Outlet.node("top"),
          Portal.node(.init(to: "top"), isOpen ? [modal] : []),
          Portal.node(.init(to: "inner"), [field("c")]),
        ])
      }
      let screen = try Screen(page(false))
      try screen.keys("Tab x")
      for isOpen in [true, false, true, false] { try screen.render(page(isOpen)) }
      try screen.keys("End y")
      #expect(screen.entries == ["", "xy"])
    }
  }
#endif
