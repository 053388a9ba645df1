extension HTMLWriter {
  fileprivate func openControl(
    _ tag: String, _ attributes: HTMLAttributes, css: Declarations = [:],
    props: some ControlProps & StyleProps
  ) throws {
    var all: HTMLAttributes = attributes
    all["disabled"] = (!props.isEnabled).flag
    try open(tag, all, css: css, style: props.style)
  }
}

extension Button: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.openControl(
      "button", ["class": "tk-button", "type": "button"],
      css: ["position": children.isEmpty ? nil : "relative", "color": props.titleColor?.css],
      props: props)
    try html.text(props.text)
  }
}

extension Slider: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.openControl(
      "input",
      [
        "class": "tk-slider", "max": "1", "min": "0", "step": "any", "type": "range",
        "value": props.value.number,
      ], props: props)
  }
}

extension Stepper: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.openControl(
      "input",
      [
        "class": "tk-field", "max": props.maximumValue.isFinite ? props.maximumValue.number : nil,
        "min": props.minimumValue.isFinite ? props.minimumValue.number : nil,
        "step": props.stepValue.number, "type": "number", "value": props.value.number,
      ], props: props)
  }
}

extension Switch: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.openControl(
      "input",
      ["checked": props.value.flag, "class": "tk-switch", "role": "switch", "type": "checkbox"],
      props: props)
  }
}

extension DatePicker: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    // In UTC, to the minute: a page must not depend on the time zone of its server.
    let isShowable: Bool = (Date.distantPast...Date.distantFuture).contains(props.value)
    let value: String = isShowable ? String(props.value.ISO8601Format().prefix(16)) : ""
    try html.openControl(
      "input", ["class": "tk-field", "type": "datetime-local", "value": value], props: props)
  }
}

extension SegmentedControl: HTMLHost {
  public static func writeHTML(props: Props, children: [String], to html: HTMLWriter) throws {
    try html.open(
      "div", ["class": "tk-segments", "role": "group"], css: ["display": "flex"], style: props.style
    )
    for (index, title) in children.enumerated() {
      try html.open(
        "button",
        [
          "aria-pressed": "\(index == props.value)", "disabled": (!props.isEnabled).flag,
          "type": "button",
        ])
      try html.text(title)
      try html.close()
    }
  }
}

extension TextField: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.openControl(
      "input",
      [
        "autocapitalize": props.autocapitalization,
        "autocorrect": [.no: "off", .yes: "on"][props.autocorrectionType], "class": "tk-field",
        "enterkeyhint": props.enterKeyHint, "inputmode": props.inputMode,
        "placeholder": props.placeholder,
        "spellcheck": [.no: "false", .yes: "true"][props.spellCheckingType],
        "type": props.isSecureTextEntry ? "password" : "text", "value": props.value,
      ],
      css: [
        "color": props.textColor.css, "text-align": props.textAlignment.css,
        "border": props.borderStyle == .none ? "0" : nil,
        "border-radius": [.line: "0", .roundedRect: "8px"][props.borderStyle],
      ], props: props)
  }
}

extension TextField.Props {
  fileprivate var autocapitalization: String {
    autocapitalizationType == .allCharacters ? "characters" : "\(autocapitalizationType)"
  }

  fileprivate var enterKeyHint: String? {
    switch returnKeyType {
    case .go, .join, .route: "go"
    case .search, .google, .yahoo: "search"
    case .next, .continue: "next"
    case .send: "send"
    case .done: "done"
    case .default, .emergencyCall: nil
    }
  }

  fileprivate var inputMode: String? {
    switch keyboardType {
    case .URL: "url"
    case .numberPad, .asciiCapableNumberPad: "numeric"
    case .phonePad: "tel"
    case .emailAddress: "email"
    case .decimalPad: "decimal"
    case .webSearch: "search"
    case .default, .asciiCapable, .numbersAndPunctuation, .namePhonePad, .twitter: nil
    }
  }
}

extension TextView: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    var css: Declarations = ["color": props.textColor?.css, "text-align": props.textAlignment.css]
    css.add(props.scrollOptions)
    try html.open(
      "textarea", ["class": "tk-field", "readonly": (!props.isEditable).flag], css: css,
      style: props.style)
    try html.text(props.value)
  }
}
