import Testing
import TokamakTestRenderer
import TokamakTestSupport

/// Its refs hold a pointer, as those of the standard components do in an app for GTK.
private struct Widget: RefComponent {
  typealias Props = Null
  typealias Children = Null
  typealias RefTarget = UnsafeMutablePointer<Int>
}

@Test func aRefForAnotherRendererStaysEmpty() {
  var seen: [Widget.RefTarget?] = []
  let renderer = mount(
    component { hooks in
      let ref = hooks.ref(type: Widget.RefTarget.self)
      hooks.layoutEffect { seen.append(ref.value) }
      return Widget.node(Null(), ref: ref)
    })
  #expect(seen == [nil] && renderer.findAll(Widget.self).count == 1)
}
