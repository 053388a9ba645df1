#if GTK
  /// The CSS of one widget. It holds only our own keywords and numbers, never users' text.
  struct StyleSheet {
    // Sound because GTK is used on one thread.
    private nonisolated(unsafe) static var providers: [String: Object] = [:]

    /// A provider also reaches the inner parts of its widget, such as the edges of a scrolled
    /// window.
    private static let className: String = "tokamak-styled"

    private var provider: Object?
    private var text: String = ""

    mutating func set(_ declarations: [String?], on widget: GTKWidget) {
      let new: String = declarations.compactMap { $0.map { "\($0);" } }.joined()
      guard new != text else { return }
      text = new
      let context: UnsafeMutablePointer<GtkStyleContext> = gtk_widget_get_style_context(widget)
      if let provider { gtk_style_context_remove_provider(context, provider.opaque) }
      gtk_widget_add_css_class(widget, Self.className)
      provider = Self.provider(of: text)
      gtk_style_context_add_provider(
        context, provider?.opaque, guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
    }

    /// The rows of a list have the same few texts, which are then parsed once.
    private static func provider(of text: String) -> Object {
      if let known = providers[text] { return known }
      let provider: Object = Object(new: gtk_css_provider_new())
      gtk_css_provider_load_from_data(provider.cast(), ".\(className) { \(text) }", -1)
      if providers.count == 256 { providers = [:] }
      providers[text] = provider
      return provider
    }
  }

  extension Style {
    var css: [String?] {
      let shadow: String? = shadowOpacity.positive.map {
        let color: String = (shadowColor ?? .black).css(opacity: Double($0))
        return "box-shadow: 0 0 \(2 * (shadowRadius ?? 3).pixels)px \(color)"
      }
      return [
        // The shorthand also clears the gradient that a theme gives a button.
        backgroundColor.map { "background: \($0.css())" },
        borderWidth.positive.map {
          "border: \($0.pixels)px solid \((borderColor ?? .black).css())"
        },
        cornerRadius.positive.map { "border-radius: \($0.pixels)px" },
        opacity.flatMap { $0 < 1 ? "opacity: \(max(0, $0.bounded))" : nil }, shadow,
        padding.map {
          "padding: "
            + [$0.top, $0.right, $0.bottom, $0.left].map { "\(min($0.pixels, 10_000))px" }.joined(
              separator: " ")
        },
      ] + (font?.css ?? [])
    }
  }

  extension Font {
    fileprivate var css: [String?] {
      [
        size.flatMap { $0 > 0 ? "font-size: \(min(max($0, 1), 1_000))px" : nil },
        weight.map { "font-weight: \($0.rawValue)" },
        family.map { "font-family: \($0 == .sansSerif ? "sans-serif" : "\($0)")" },
        isItalic.map { "font-style: \($0 ? "italic" : "normal")" },
      ]
    }
  }

  extension Color {
    var textCSS: String { "color: \(css())" }

    func css(opacity: Double = 1) -> String {
      let channels: [String] = [red, green, blue].map { "\(min(255, ($0 * 255).pixels))" }
      return "rgba(\(channels.joined(separator: ",")),\(min(1, max(0, (alpha * opacity).bounded))))"
    }
  }

  extension Optional where Wrapped == Float {
    fileprivate var positive: Float? { flatMap { $0 > 0 ? $0 : nil } }
  }

  extension TextAlignment {
    /// GTK mirrors it in a right-to-left layout.
    var fraction: Float { self == .center ? 0.5 : self == .right ? 1 : 0 }

    var justification: GtkJustification {
      switch self {
      case .left, .natural: GTK_JUSTIFY_LEFT
      case .right: GTK_JUSTIFY_RIGHT
      case .center: GTK_JUSTIFY_CENTER
      case .justified: GTK_JUSTIFY_FILL
      }
    }
  }
#endif
