#if GTK
  import Gallery
  import Testing
  import TokamakTestSupport

  @testable import TokamakGTK

  extension GTKTests {
    @Test func aKeyedReorderKeepsWidgetsAndFocus() throws {
      func fields(_ names: [String]) -> AnyNode {
        StackView.node(
          .init(axis: .vertical), names.map { TextField.node(.init(named($0), value: $0)).key($0) })
      }
      let screen = try Screen(fields(["a", "b", "c"]))
      let before = screen.all(gtk_entry_get_type())
      try screen.click(before[0])
      try screen.waitForFrame()
      let focus = try #require(gtk_window_get_focus(screen.window.widget.cast()))
      try screen.render(fields(["b", "c", "a"]))
      #expect(screen.all(gtk_entry_get_type()) == [before[1], before[2], before[0]])
      #expect(gtk_window_get_focus(screen.window.widget.cast()) == focus)
      #expect(gtk_widget_is_ancestor(focus, before[0]) != 0)
    }

    @Test func rowsOfMarkupKeepTheirWidgetsAndTakeClicks() throws {
      struct Row: MarkupComponent {
        typealias Props = String

        static func body(props name: String, hooks: Hooks) -> some Markup {
          let count = hooks.state(0)
          StackView.with {
            if count.value > 0 { Label.with("\(name) was pressed") }
            Button.with(
              .init(onPress: Handler { count.set { $0 + 1 } }, text: "\(name)\(count.value)"))
          }
        }
      }
      func rows(_ names: [String]) -> AnyNode {
        StackView.node(
          .init(axis: .vertical), ForEach.node(names, id: \.self, observed: Null()) { Row.node($0) }
        )
      }
      let screen = try Screen(rows(["a", "b"]))
      let before = screen.all(gtk_button_get_type())
      func texts() -> [String] {
        screen.all(gtk_label_get_type()).map {
          String(cString: gtk_label_get_text(OpaquePointer($0)))
        }
      }
      try screen.click(before[0])
      try screen.wait { texts().contains("a1") }
      try screen.render(rows(["b", "a"]))
      #expect(screen.all(gtk_button_get_type()) == [before[1], before[0]])
      #expect(texts() == ["b0", "a was pressed", "a1"])
    }

    @Test func unmountingFreesEveryWidgetAndHandler() throws {
      let (lifetimes, screen) = (LifetimeCounter(), try Screen(Null.node()))
      try screen.render(
        StackView.node {
          Gallery.node()
          Shortcut.node(.init("a") {})
          Button.node(.init(onPress: Handler { [token = lifetimes.token()] in _ = token }))
          Dialog.node(Handler { [token = lifetimes.token()] in _ = token })
        })
      let toplevels = gtk_window_get_toplevels()
      let dialog = try #require(
        g_list_model_get_item(toplevels, g_list_model_get_n_items(toplevels) - 1))
      g_object_unref(dialog)
      let widgets =
        screen.widgets() + [OpaquePointer(dialog).cast()]
        + screen.widgets(under: OpaquePointer(dialog).cast())
      var alive: [GTKWidget: String] = [:]
      for widget in widgets {
        alive[widget] = String(cString: g_type_name_from_instance(widget.cast()))
        let freed = Callback<Void> { [token = lifetimes.token()] in
          alive[widget] = nil
          _ = token
        }
        g_object_set_data_full(widget.cast(), "test", freed.retained) {
          Callback<Void>.call($0, with: ())
          Callback<Void>.release($0)
        }
      }
      #expect(widgets.count > 200 && lifetimes.liveCount == widgets.count + 2)
      screen.root?.unmount()
      try screen.waitForFrame()
      #expect(lifetimes.liveCount == 0, "\(alive.values)")
    }

    @Test func constraintsPlaceWidgetsAndFollowTheirProps() throws {
      func canvas(inset: Double) -> AnyNode {
        View.node {
          View.node(.init(named("edges", Edges.equal(to: .parent, inset: inset))))
          View.node(
            .init(
              named("follower", Size.equal(to: .next, multiplier: 0.5), Bottom.equal(to: .next))))
          View.node(.init(named("centre", Center.equal(to: .parent), Size.equal(to: 100))))
        }
      }
      let screen = try Screen(canvas(inset: 10))
      #expect(screen.frame(of: try screen.named("edges")) == [10, 10, 380, 280])
      #expect(screen.frame(of: try screen.named("centre")) == [150, 100, 100, 100])
      #expect(screen.frame(of: try screen.named("follower")) == [0, 150, 50, 50])
      try screen.render(canvas(inset: 30))
      #expect(screen.frame(of: try screen.named("edges")) == [30, 30, 340, 240])
    }

    @Test func styleAccessibilityAndRefsReachTheWidget() throws {
      var ref: Ref<GTKWidget?>?
      let screen = try Screen(
        component { hooks in
          ref = hooks.ref(type: GTKWidget.self)
          let style = Style(
            accessibility: Accessibility(label: "Total"), borderWidth: 3, opacity: .nan)
          return Label.node(.init(style, text: "a", textColor: .red), ref: ref!)
        })
      let label = try #require(ref?.value)
      var (color, border) = (GdkRGBA(), GtkBorder())
      gtk_style_context_get_color(gtk_widget_get_style_context(label), &color)
      gtk_style_context_get_border(
        gtk_widget_get_style_context(gtk_widget_get_parent(label)), &border)
      #expect([color.red, color.green] == [1, 0] && border.left == 3)
      #expect(gtk_test_accessible_has_property(label.opaque, GTK_ACCESSIBLE_PROPERTY_LABEL) != 0)
      screen.root?.unmount()
      #expect(ref?.value == nil)
    }

    @Test func navigationTabsAndModalsFollowTheUser() throws {
      let screen = try Screen(Gallery.node(), size: Size(width: 1_200, height: 820))
      try screen.click("Settings")
      try screen.wait { screen.texts.contains("Nothing to set.") }
      try screen.click("Next page")
      let stack = try #require(screen.all(gtk_stack_get_type()).last)
      try screen.wait {
        screen.texts.contains("Page 2") && gtk_stack_get_transition_running(stack.opaque) == 0
      }
      try screen.click(
        try #require(
          screen.widgets().first {
            gtk_widget_get_tooltip_text($0).map(String.init(cString:)) == "Back"
          }))
      try screen.wait { screen.texts.contains("Page 1") }
      let windows = g_list_model_get_n_items(gtk_window_get_toplevels())
      try screen.click("Open a dialog")
      try screen.wait { g_list_model_get_n_items(gtk_window_get_toplevels()) == windows + 1 }
      #expect(screen.texts.contains("Nothing to set."))
    }

    @Test func suspendedModalsHideAndComeBack() throws {
      let (screen, toplevels) = (try Screen(Null.node()), gtk_window_get_toplevels())
      let modals = ModalPresenter.node(ModalPresenter.node(Label.node("inner")))
      let shown = try [false, true, false].map { waits in
        let gate = hooksOnly { if waits { _ = try $0.use(Resource<Int>()) } }
        try screen.render(Suspense.node(Fragment.node([modals, gate]), fallback: Null.node()))
        return (0..<g_list_model_get_n_items(toplevels)).count { index in
          let window = Object(new: OpaquePointer(g_list_model_get_item(toplevels, index)))
          return gtk_window_get_modal(window.cast()) != 0
            && gtk_widget_get_visible(window.cast()) != 0
        }
      }
      #expect(shown == [2, 0, 2])
    }

    @Test func aHostOfOnesOwnIsShownAndAnUnknownOneIsNamed() throws {
      struct Level: GTKHost {
        typealias Props = Double
        typealias Children = Null

        static func makeWidget() -> GTKWidget { gtk_level_bar_new() }
        static func update(_ widget: GTKWidget, props: Double, children: Null) {
          gtk_level_bar_set_value(OpaquePointer(widget), props)
        }
      }
      let screen = try Screen(Fragment.node([Level.node(0.5), Leaf.node("a")]))
      #expect(gtk_level_bar_get_value(screen.all(gtk_level_bar_get_type())[0].opaque) == 0.5)
      #expect(screen.texts == ["The host component Leaf has no GTK widget. Conform it to GTKHost."])
    }
  }
#endif
