/// One line of text that the user can edit.
public struct TextField: HostComponent {
  /// The configuration of a ``TextField``.
  public struct Props: Equatable, StyleProps, ControlProps, ValueControlProps, FormControlProps {
    /// When a part of the field shows.
    public enum ViewMode: Sendable {
      case never, whileEditing, unlessEditing, always
    }

    /// Which letters a keyboard capitalises.
    public enum TextAutocapitalizationType: Sendable {
      case none, words, sentences, allCharacters
    }

    /// Whether typing is corrected.
    public enum TextAutocorrectionType: Sendable {
      case `default`, no, yes
    }

    /// Whether spelling is checked.
    public enum TextSpellCheckingType: Sendable {
      case `default`, no, yes
    }

    /// A kind of text.
    public enum KeyboardType: Sendable {
      case `default`, asciiCapable, numbersAndPunctuation
      // swift-format-ignore: AlwaysUseLowerCamelCase
      case URL
      case numberPad, phonePad, namePhonePad, emailAddress, decimalPad, twitter, webSearch
      case asciiCapableNumberPad
    }

    /// The colours of a keyboard.
    public enum KeyboardAppearance: Sendable {
      case `default`, dark, light
    }

    /// The title of a return key.
    public enum ReturnKeyType: Sendable {
      case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall
      case `continue`
    }

    /// The look of a border.
    public enum BorderStyle: Sendable {
      case none, line, bezel, roundedRect
    }

    public let style: Style?
    /// Which letters a keyboard capitalises.
    public let autocapitalizationType: TextAutocapitalizationType
    /// Whether typing is corrected.
    public let autocorrectionType: TextAutocorrectionType
    /// The look of the border.
    public let borderStyle: BorderStyle
    /// When a button that clears the text shows.
    public let clearButtonMode: ViewMode
    /// Whether the text is cleared when editing begins.
    public let clearsOnBeginEditing: Bool
    /// Whether typing replaces the whole text.
    public let clearsOnInsertion: Bool
    public let handlers: EventHandlers
    /// Whether a change of the value is animated.
    public let isAnimated: Bool
    public let isEnabled: Bool
    /// Whether the text is concealed, as a password is.
    public let isSecureTextEntry: Bool
    /// The colours of the keyboard.
    public let keyboardAppearance: KeyboardAppearance
    /// The kind of text that is expected.
    public let keyboardType: KeyboardType
    /// What shows while the text is empty.
    public let placeholder: String?
    /// The title of the return key.
    public let returnKeyType: ReturnKeyType
    /// Whether spelling is checked.
    public let spellCheckingType: TextSpellCheckingType
    /// Where the text sits.
    public let textAlignment: TextAlignment
    /// The colour of the text.
    public let textColor: Color
    public let value: String
    public let valueHandler: Handler<String>?
    public var name: String?
    public var elementID: String?

    /// Creates props.
    public init(
      _ style: Style? = nil, autocapitalizationType: TextAutocapitalizationType = .sentences,
      autocorrectionType: TextAutocorrectionType = .default, borderStyle: BorderStyle = .bezel,
      clearButtonMode: ViewMode = .never, clearsOnBeginEditing: Bool = false,
      clearsOnInsertion: Bool = false, handlers: EventHandlers = [:], isAnimated: Bool = true,
      isEnabled: Bool = true, isSecureTextEntry: Bool = false,
      keyboardAppearance: KeyboardAppearance = .default, keyboardType: KeyboardType = .default,
      placeholder: String? = nil, returnKeyType: ReturnKeyType = .default,
      spellCheckingType: TextSpellCheckingType = .default, textAlignment: TextAlignment = .natural,
      textColor: Color = .black, value: String, valueHandler: Handler<String>? = nil
    ) {
      self.style = style
      self.autocapitalizationType = autocapitalizationType
      self.autocorrectionType = autocorrectionType
      self.borderStyle = borderStyle
      self.clearButtonMode = clearButtonMode
      self.clearsOnBeginEditing = clearsOnBeginEditing
      self.clearsOnInsertion = clearsOnInsertion
      self.handlers = handlers
      self.isAnimated = isAnimated
      self.isEnabled = isEnabled
      self.isSecureTextEntry = isSecureTextEntry
      self.keyboardAppearance = keyboardAppearance
      self.keyboardType = keyboardType
      self.placeholder = placeholder
      self.returnKeyType = returnKeyType
      self.spellCheckingType = spellCheckingType
      self.textAlignment = textAlignment
      self.textColor = textColor
      self.value = value
      self.valueHandler = valueHandler
    }
  }

  public typealias Children = Null
}

// Swift cannot share default arguments, so each initialiser has to list them.
extension TextField.Props {
  /// Creates props with a new handler.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, autocapitalizationType: TextAutocapitalizationType = .sentences,
    autocorrectionType: TextAutocorrectionType = .default, borderStyle: BorderStyle = .bezel,
    clearButtonMode: ViewMode = .never, clearsOnBeginEditing: Bool = false,
    clearsOnInsertion: Bool = false, handlers: EventHandlers = [:], isAnimated: Bool = true,
    isEnabled: Bool = true, isSecureTextEntry: Bool = false,
    keyboardAppearance: KeyboardAppearance = .default, keyboardType: KeyboardType = .default,
    placeholder: String? = nil, returnKeyType: ReturnKeyType = .default,
    spellCheckingType: TextSpellCheckingType = .default, textAlignment: TextAlignment = .natural,
    textColor: Color = .black, value: String, valueHandler: @escaping (String) -> Void
  ) {
    self.init(
      style, autocapitalizationType: autocapitalizationType, autocorrectionType: autocorrectionType,
      borderStyle: borderStyle, clearButtonMode: clearButtonMode,
      clearsOnBeginEditing: clearsOnBeginEditing, clearsOnInsertion: clearsOnInsertion,
      handlers: handlers, isAnimated: isAnimated, isEnabled: isEnabled,
      isSecureTextEntry: isSecureTextEntry, keyboardAppearance: keyboardAppearance,
      keyboardType: keyboardType, placeholder: placeholder, returnKeyType: returnKeyType,
      spellCheckingType: spellCheckingType, textAlignment: textAlignment, textColor: textColor,
      value: value, valueHandler: Handler(valueHandler))
  }

  /// Creates props that show a state, and set it.
  @_disfavoredOverload
  public init(
    _ style: Style? = nil, autocapitalizationType: TextAutocapitalizationType = .sentences,
    autocorrectionType: TextAutocorrectionType = .default, borderStyle: BorderStyle = .bezel,
    clearButtonMode: ViewMode = .never, clearsOnBeginEditing: Bool = false,
    clearsOnInsertion: Bool = false, handlers: EventHandlers = [:], isAnimated: Bool = true,
    isEnabled: Bool = true, isSecureTextEntry: Bool = false,
    keyboardAppearance: KeyboardAppearance = .default, keyboardType: KeyboardType = .default,
    placeholder: String? = nil, returnKeyType: ReturnKeyType = .default,
    spellCheckingType: TextSpellCheckingType = .default, textAlignment: TextAlignment = .natural,
    textColor: Color = .black, value: State<String>
  ) {
    self.init(
      style, autocapitalizationType: autocapitalizationType, autocorrectionType: autocorrectionType,
      borderStyle: borderStyle, clearButtonMode: clearButtonMode,
      clearsOnBeginEditing: clearsOnBeginEditing, clearsOnInsertion: clearsOnInsertion,
      handlers: handlers, isAnimated: isAnimated, isEnabled: isEnabled,
      isSecureTextEntry: isSecureTextEntry, keyboardAppearance: keyboardAppearance,
      keyboardType: keyboardType, placeholder: placeholder, returnKeyType: returnKeyType,
      spellCheckingType: spellCheckingType, textAlignment: textAlignment, textColor: textColor,
      value: value.value, valueHandler: Handler { value.set($0) })
  }
}
