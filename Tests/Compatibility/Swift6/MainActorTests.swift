import Testing
import Tokamak
import TokamakTestRenderer

@MainActor private final class Basket {
  var items = ["tea"]
}

@MainActor private struct BasketView: @MainActor LeafComponent {
  typealias Props = Unique<Basket>

  static func render(props basket: Props, hooks: Hooks) -> AnyNode {
    MainActor.preconditionIsolated()
    let count = hooks.state(basket.value.items.count)
    let add = Handler<()> {
      basket.value.items.append("milk")
      count.set(basket.value.items.count)
    }
    return Button.node(.init(onPress: add, text: "\(count.value) in the basket"))
  }
}

@MainActor @Test func aMainActorComponentUsesMainActorState() async throws {
  let basket = Basket()
  let renderer = TestRenderer(BasketView.node(Unique(basket)))
  try renderer.find(text: "1 in the basket").press()
  await drain(.main)
  #expect(basket.items == ["tea", "milk"])
  #expect(try renderer.find(Button.self).text == "2 in the basket")
}
