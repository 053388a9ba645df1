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

@MainActor private struct Checkout: @MainActor LeafComponent {
  typealias Props = Unique<Basket>

  static func render(props basket: Props, hooks: Hooks) -> AnyNode {
    let (paid, clock) = (hooks.state(""), hooks.clock())
    let shown = hooks.optimistic(paid.value)
    let pay = hooks.action { (item: String) async throws in
      shown.set(item)
      try await clock.sleep(for: .milliseconds(1))
      basket.value.items = []
      paid.set(item)
    }
    return Button.node(.init(onPress: Handler { pay.run("tea") }, text: "paid \(shown.value)"))
  }
}

@MainActor @Test func anActionUsesMainActorState() async throws {
  let basket = Basket()
  let renderer = TestRenderer(Checkout.node(Unique(basket)))
  try renderer.find(Button.self).press()
  try await renderer.settle(timeout: .seconds(200))
  #expect(try basket.items.isEmpty && renderer.find(Button.self).text == "paid tea")
}

@MainActor @Test func aMainActorComponentUsesMainActorState() async throws {
  let basket = Basket()
  let renderer = TestRenderer(BasketView.node(Unique(basket)))
  try renderer.find(text: "1 in the basket").press()
  await drain(.main)
  #expect(basket.items == ["tea", "milk"])
  #expect(try renderer.find(Button.self).text == "2 in the basket")
}
