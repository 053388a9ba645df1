extension HTMLWriter {
  fileprivate func openControl(
    _ tag: String, _ attributes: HTMLAttributes, css: Declarations = [:],
    props: some ControlProps & StyleProps
  ) throws {
    var all: HTMLAttributes = attributes
    all["disabled"] = (!props.isEnabled).flag
    try open(tag, all, css: css, style: props.style)
  }

  fileprivate func openInput(
    _ attributes: HTMLAttributes, css: Declarations = [:],
    props: some ControlProps & StyleProps & FormControlProps
  ) throws {
    var all: HTMLAttributes = attributes
    (all["name"], all["id"]) = (props.name, props.elementID)
    try openControl("input", all, css: css, props: props)
  }
}

extension Button: HTMLHost {
  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.openControl(
      "button",
      [
        "class": "tk-button", "name": props.submission?.name,
        "type": props.submission == nil ? "button" : "submit", "value": props.submission?.value,
      ],
      css: ["position": children.isEmpty ? nil : "relative", "color": props.titleColor?.css],
      props: props)
    try html.text(props.text)
  }
}

extension Slider: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.openInput(
      [
        "class": "tk-slider", "max": "1", "min": "0", "step": "any", "type": "range",
        "value": props.value.number,
      ], props: props)
  }
}

extension Stepper: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.openInput(
      [
        "class": "tk-field", "max": props.maximumValue.isFinite ? props.maximumValue.number : nil,
        "min": props.minimumValue.isFinite ? props.minimumValue.number : nil,
        "step": props.stepValue > 0 && props.stepValue.isFinite ? props.stepValue.number : "any",
        "type": "number", "value": props.value.number,
      ], props: props)
  }
}

extension Switch: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.openInput(
      ["checked": props.value.flag, "class": "tk-switch", "role": "switch", "type": "checkbox"],
      props: props)
  }
}

extension Checkbox: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    // The label is the view that is placed, and the input the control that is named and focused.
    try html.open("label", ["class": "tk-checkbox"], style: props.style)
    try html.open(
      "input",
      [
        "aria-label": props.style?.accessibility?.label.flatMap { $0.isEmpty ? nil : $0 },
        "autofocus": (props.style?.focus?.isRequested == true).flag,
        "checked": props.value.flag, "disabled": (!props.isEnabled).flag, "id": props.elementID,
        "name": props.name, "type": "checkbox",
      ])
    try html.close()
    try html.text(props.text)
  }
}

extension Picker: HTMLHost {
  public static func writeHTML(props: Props, children: [String], to html: HTMLWriter) throws {
    try html.openControl(
      "select", ["class": "tk-field", "id": props.elementID, "name": props.name], props: props)
    for (index, title) in children.enumerated() {
      try html.open("option", ["selected": (index == props.value).flag, "value": String(index)])
      try html.text(title)
      try html.close()
    }
  }
}

// A page has no handlers.

extension Shortcut: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) {}
}

extension KeyListener: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) {}
}

extension DatePicker: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.openInput(
      ["class": "tk-field", "type": "datetime-local", "value": props.value.fieldValue], props: props
    )
  }
}

extension Date {
  /// In UTC, to the minute: a page must not depend on the time zone of its server. HTML's calendar
  /// is Gregorian from the year 1 on, while Foundation's is Julian before 1582.
  fileprivate var fieldValue: String {
    let (cycle, start): (Double, Double) = (146_097 * 86_400, -62_135_596_800)
    guard timeIntervalSince1970 >= start, self <= .distantFuture else { return "" }
    // The calendar repeats every 400 years.
    let text: Substring = addingTimeInterval(4 * cycle).ISO8601Format().prefix(16)
    guard let year = Int(text.prefix(4)) else { return "" }
    return "\("000\(year - 1_600)".suffix(4))\(text.dropFirst(4))"
  }
}

extension SegmentedControl: HTMLHost {
  public static func writeHTML(props: Props, children: [String], to html: HTMLWriter) throws {
    try html.open(
      "div",
      [
        "class": "tk-segments", "id": props.elementID,
        "role": props.name == nil ? "group" : "radiogroup",
      ],
      css: ["display": "flex"], style: props.style)
    for (index, title) in children.enumerated() {
      if props.name != nil {
        try writeRadio(index, title: title, props: props, to: html)
        continue
      }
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

  /// Buttons would need a script to choose one.
  private static func writeRadio(_ index: Int, title: String, props: Props, to html: HTMLWriter)
    throws
  {
    try html.open("label")
    try html.open(
      "input",
      [
        "checked": (index == props.value).flag, "disabled": (!props.isEnabled).flag,
        "name": props.name,
        "type": "radio", "value": String(index),
      ])
    try html.close()
    try html.text(title)
    try html.close()
  }
}

extension TextField: HTMLHost {
  public static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.openInput(
      [
        "autocapitalize": props.autocapitalization,
        "autocorrect": props.autocorrection, "class": "tk-field",
        "enterkeyhint": props.enterKeyHint, "inputmode": props.inputMode,
        "placeholder": props.placeholder,
        "spellcheck": props.spellChecking,
        "type": props.isSecureTextEntry ? "password" : "text", "value": props.value,
      ],
      css: [
        "color": props.textColor.css, "text-align": props.textAlignment.css,
        "border": props.borderStyle == .none ? "0" : nil,
        "border-radius": props.cornerRadius,
      ], props: props)
  }
}

extension TextField.Props {
  fileprivate var autocapitalization: String {
    switch autocapitalizationType {
    case .none: "none"
    case .words: "words"
    case .sentences: "sentences"
    case .allCharacters: "characters"
    }
  }

  fileprivate var autocorrection: String? {
    autocorrectionType == .no ? "off" : autocorrectionType == .yes ? "on" : nil
  }

  fileprivate var spellChecking: String? {
    spellCheckingType == .no ? "false" : spellCheckingType == .yes ? "true" : nil
  }

  fileprivate var cornerRadius: String? {
    borderStyle == .line ? "0" : borderStyle == .roundedRect ? "8px" : nil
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
      "textarea",
      [
        "class": "tk-field", "id": props.elementID, "name": props.name,
        "readonly": (!props.isEditable).flag,
      ],
      css: css,
      style: props.style)
    try html.text(props.value)
  }
}
