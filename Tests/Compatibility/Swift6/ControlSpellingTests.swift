import Testing
import Tokamak

struct ControlSpellingTests {
  let style = Style(backgroundColor: .red)
  let handlers: EventHandlers = [.touchDown: Handler {}]
  let onBool = Handler<Bool> { _ in }
  let onDate = Handler<Date> { _ in }
  let onDouble = Handler<Double> { _ in }
  let onFloat = Handler<Float> { _ in }
  let onInt = Handler<Int> { _ in }
  let onString = Handler<String> { _ in }

  @Test func button() {
    let plain = Button.Props()
    #expect(plain.style == nil)
    #expect(plain.handlers.isEmpty)
    #expect(plain.isEnabled)
    #expect(plain.text == "")
    #expect(plain.titleColor == nil)

    let full = Button.Props(
      style, handlers: handlers, isEnabled: false, onPress: nil, text: "a", titleColor: .blue)
    #expect(full.style == style)
    #expect(full.handlers == handlers)
    #expect(!full.isEnabled)
    #expect(full.text == "a")
    #expect(full.titleColor == .blue)
    #expect(Button.Props.defaultValue == plain)
    #expect(Button.Props(stringLiteral: "a") == Button.Props(text: "a"))
    #expect(Button.node("a") == Button.node(.init(text: "a"), []))
  }

  @Test func onPressReplacesTheTouchUpInsideHandler() {
    let (old, new) = (Handler<()> {}, Handler<()> {})
    let props: any ControlProps = Button.Props(
      handlers: [.touchDown: old, .touchUpInside: old], onPress: new)
    #expect(props.handlers == [.touchDown: old, .touchUpInside: new])
  }

  @Test func slider() {
    let plain = Slider.Props(value: 0.5)
    #expect(plain.style == nil)
    #expect(plain.handlers.isEmpty)
    #expect(plain.isEnabled)
    #expect(plain.value == 0.5)
    #expect(plain.valueHandler == nil)

    let full = Slider.Props(
      style, handlers: handlers, isEnabled: false, value: 0.5, valueHandler: onFloat)
    #expect(full.style == style)
    #expect(full.handlers == handlers)
    #expect(!full.isEnabled)
    #expect(full.value == 0.5)
    #expect(full.valueHandler == onFloat)
  }

  @Test func segmentedControl() {
    let plain = SegmentedControl.Props(value: 2)
    #expect(plain.style == nil)
    #expect(plain.handlers.isEmpty)
    #expect(plain.isEnabled)
    #expect(plain.value == 2)
    #expect(plain.valueHandler == nil)

    let full = SegmentedControl.Props(
      style, handlers: handlers, isEnabled: false, value: 2, valueHandler: onInt)
    #expect(full.style == style)
    #expect(full.handlers == handlers)
    #expect(!full.isEnabled)
    #expect(full.value == 2)
    #expect(full.valueHandler == onInt)
  }

  @Test func toggle() {
    let plain = Switch.Props(value: true)
    #expect(plain.style == nil)
    #expect(plain.handlers.isEmpty)
    #expect(plain.isAnimated)
    #expect(plain.isEnabled)
    #expect(plain.offImage == nil)
    #expect(plain.onImage == nil)
    #expect(plain.value)
    #expect(plain.valueHandler == nil)

    let full = Switch.Props(
      style, handlers: handlers, isAnimated: false, isEnabled: false, offImage: Image(name: "off"),
      onImage: Image(name: "on"), value: true, valueHandler: onBool)
    #expect(full.style == style)
    #expect(full.handlers == handlers)
    #expect(!full.isAnimated)
    #expect(!full.isEnabled)
    #expect(full.offImage == Image(name: "off"))
    #expect(full.onImage == Image(name: "on"))
    #expect(full.value)
    #expect(full.valueHandler == onBool)
  }

  @Test func datePicker() {
    let plain = DatePicker.Props(value: .distantPast)
    #expect(plain.style == nil)
    #expect(plain.handlers.isEmpty)
    #expect(plain.isAnimated)
    #expect(plain.isEnabled)
    #expect(plain.value == .distantPast)
    #expect(plain.valueHandler == nil)

    let full = DatePicker.Props(
      style, handlers: handlers, isAnimated: false, isEnabled: false, value: .distantPast,
      valueHandler: onDate)
    #expect(full.style == style)
    #expect(full.handlers == handlers)
    #expect(!full.isAnimated)
    #expect(!full.isEnabled)
    #expect(full.value == .distantPast)
    #expect(full.valueHandler == onDate)
  }

  @Test func stepper() {
    let plain = Stepper.Props(value: 5)
    #expect(plain.style == nil)
    #expect(plain.autorepeat)
    #expect(plain.handlers.isEmpty)
    #expect(plain.isEnabled)
    #expect(plain.maximumValue == 100)
    #expect(plain.minimumValue == 0)
    #expect(plain.stepValue == 1)
    #expect(plain.value == 5)
    #expect(plain.valueHandler == nil)
    #expect(!plain.wraps)

    let full = Stepper.Props(
      style, autorepeat: false, handlers: handlers, isEnabled: false, maximumValue: 9,
      minimumValue: 2, stepValue: 3, value: 5, valueHandler: onDouble, wraps: true)
    #expect(full.style == style)
    #expect(!full.autorepeat)
    #expect(full.handlers == handlers)
    #expect(!full.isEnabled)
    #expect(full.maximumValue == 9)
    #expect(full.minimumValue == 2)
    #expect(full.stepValue == 3)
    #expect(full.value == 5)
    #expect(full.valueHandler == onDouble)
    #expect(full.wraps)
  }

  @Test func textField() {
    let plain = TextField.Props(value: "v")
    #expect(plain.style == nil)
    #expect(plain.autocapitalizationType == .sentences)
    #expect(plain.autocorrectionType == .default)
    #expect(plain.borderStyle == .bezel)
    #expect(plain.clearButtonMode == .never)
    #expect(!plain.clearsOnBeginEditing)
    #expect(!plain.clearsOnInsertion)
    #expect(plain.handlers.isEmpty)
    #expect(plain.isAnimated)
    #expect(plain.isEnabled)
    #expect(!plain.isSecureTextEntry)
    #expect(plain.keyboardAppearance == .default)
    #expect(plain.keyboardType == .default)
    #expect(plain.placeholder == nil)
    #expect(plain.returnKeyType == .default)
    #expect(plain.spellCheckingType == .default)
    #expect(plain.textAlignment == .natural)
    #expect(plain.textColor == .black)
    #expect(plain.value == "v")
    #expect(plain.valueHandler == nil)

    let full = TextField.Props(
      style, autocapitalizationType: .words, autocorrectionType: .no, borderStyle: .line,
      clearButtonMode: .always, clearsOnBeginEditing: true, clearsOnInsertion: true,
      handlers: handlers, isAnimated: false, isEnabled: false, isSecureTextEntry: true,
      keyboardAppearance: .dark, keyboardType: .URL, placeholder: "p", returnKeyType: .go,
      spellCheckingType: .yes, textAlignment: .right, textColor: .blue, value: "v",
      valueHandler: onString)
    #expect(full.style == style)
    #expect(full.autocapitalizationType == .words)
    #expect(full.autocorrectionType == .no)
    #expect(full.borderStyle == .line)
    #expect(full.clearButtonMode == .always)
    #expect(full.clearsOnBeginEditing)
    #expect(full.clearsOnInsertion)
    #expect(full.handlers == handlers)
    #expect(!full.isAnimated)
    #expect(!full.isEnabled)
    #expect(full.isSecureTextEntry)
    #expect(full.keyboardAppearance == .dark)
    #expect(full.keyboardType == .URL)
    #expect(full.placeholder == "p")
    #expect(full.returnKeyType == .go)
    #expect(full.spellCheckingType == .yes)
    #expect(full.textAlignment == .right)
    #expect(full.textColor == .blue)
    #expect(full.value == "v")
    #expect(full.valueHandler == onString)
  }

  @Test func textView() {
    let plain = TextView.Props()
    #expect(plain.style == nil)
    #expect(!plain.allowsEditingTextAttributes)
    #expect(plain.isEditable)
    #expect(plain.scrollOptions == nil)
    #expect(plain.textAlignment == .natural)
    #expect(plain.textColor == nil)
    #expect(plain.value == "")
    #expect(plain.valueHandler == nil)

    let full = TextView.Props(
      style, allowsEditingTextAttributes: true, isEditable: false,
      scrollOptions: ScrollOptions(bounces: false), textAlignment: .right, textColor: .blue,
      value: "v", valueHandler: onString)
    #expect(full.style == style)
    #expect(full.allowsEditingTextAttributes)
    #expect(!full.isEditable)
    #expect(full.scrollOptions == ScrollOptions(bounces: false))
    #expect(full.textAlignment == .right)
    #expect(full.textColor == .blue)
    #expect(full.value == "v")
    #expect(full.valueHandler == onString)
  }

  @Test func valueControlsShareTheirProtocols() {
    func check<Props: StyleProps & ControlProps & ValueControlProps>(
      _ props: Props, _ value: Props.Value
    ) where Props.Value: Equatable {
      #expect(props.style == nil)
      #expect(props.isEnabled)
      #expect(props.value == value)
      #expect(props.valueHandler == nil)
    }
    check(Slider.Props(value: 0.5), 0.5)
    check(SegmentedControl.Props(value: 1), 1)
    check(Switch.Props(value: true), true)
    check(DatePicker.Props(value: .distantPast), .distantPast)
    check(Stepper.Props(value: 2), 2)
    check(TextField.Props(value: "v"), "v")
    #expect((TextView.Props(value: "v") as any ValueControlProps).value as? String == "v")
  }
}
