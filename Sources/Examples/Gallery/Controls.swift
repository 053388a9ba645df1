import Tokamak

/// One of each control, with its state.
struct Controls: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    let name: State<String> = hooks.state("")
    let isOn: State<Bool> = hooks.state(true)
    let level: State<Float> = hooks.state(0.6)
    let copies: State<Double> = hooks.state(2)
    let size: State<Int> = hooks.state(1)
    let date: State<Date> = hooks.state(Date(timeIntervalSince1970: 1_556_712_000))
    return StackView.node(.init(Edges.equal(to: .parent), axis: .vertical, spacing: 8)) {
      row("Name") {
        TextField.node(
          .init($0, placeholder: "Your name", value: name.value, valueHandler: Handler(name.set)))
      }
      row("Notify") { Switch.node(.init($0, value: isOn.value, valueHandler: Handler(isOn.set))) }
      row("Volume") { Slider.node(.init($0, value: level.value, valueHandler: Handler(level.set))) }
      row("Copies") {
        Stepper.node(.init($0, value: copies.value, valueHandler: Handler(copies.set)))
      }
      row("Due") { DatePicker.node(.init($0, value: date.value, valueHandler: Handler(date.set))) }
      SegmentedControl.node(
        .init(value: size.value, valueHandler: Handler(size.set)), ["Small", "Medium", "Large"])
      StackView.node(.init(alignment: .center, spacing: 8)) {
        Button.node(.init(onPress: Handler { name.set("") }, text: "Clear"))
        Button.node(.init(isEnabled: !name.value.isEmpty, text: "Send"))
        Spacer.node()
        Throbber.node(.init(isAnimating: isOn.value))
      }
    }
  }

  private static func row(_ title: String, _ control: (Style) -> AnyNode) -> AnyNode {
    StackView.node(.init(alignment: .center, distribution: .equalSpacing, spacing: 8)) {
      Label.node("\(title)")
      control(Style(accessibility: Accessibility(label: title)))
    }
  }
}
