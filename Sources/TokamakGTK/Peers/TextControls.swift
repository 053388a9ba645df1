#if GTK
  final class TextFieldPeer: ValuePeer<String> {
    private var color: Color = .black

    init() {
      super.init(gtk_entry_new())
      widget.on("changed", self) { peer, _ in peer.userChose(peer.text, event: .editingChanged) }
      widget.on("activate", self) { peer, _ in peer.send(.editingDidEndOnExit) }
    }

    override var stretches: (horizontally: Bool, vertically: Bool) { (true, false) }

    /// Black is the default, which a dark theme must be free to replace.
    override var extraCSS: [String?] { [color == .black ? nil : color.textCSS] }

    private var text: String { String(cString: gtk_editable_get_text(widget.opaque)) }

    override func apply(_ node: AnyNode) {
      node.withProps(of: TextField.self) { props, _ in
        color = props.textColor
        gtk_entry_set_placeholder_text(widget.cast(), props.placeholder ?? "")
        gtk_entry_set_visibility(widget.cast(), (!props.isSecureTextEntry).gboolean)
        gtk_entry_set_has_frame(widget.cast(), (props.borderStyle != .none).gboolean)
        gtk_entry_set_alignment(widget.cast(), props.textAlignment.fraction)
        gtk_entry_set_input_purpose(widget.cast(), props.purpose)
        guard let value = link.take(props, for: self), !value.utf8.elementsEqual(text.utf8) else {
          return
        }
        let cursor: Int32 = gtk_editable_get_position(widget.opaque)
        gtk_editable_set_text(widget.opaque, value)
        gtk_editable_set_position(widget.opaque, cursor)
      }
    }
  }

  extension TextField.Props {
    fileprivate var purpose: GtkInputPurpose {
      switch keyboardType {
      case _ where isSecureTextEntry: GTK_INPUT_PURPOSE_PASSWORD
      case .URL: GTK_INPUT_PURPOSE_URL
      case .numberPad, .asciiCapableNumberPad: GTK_INPUT_PURPOSE_DIGITS
      case .decimalPad: GTK_INPUT_PURPOSE_NUMBER
      case .phonePad: GTK_INPUT_PURPOSE_PHONE
      case .emailAddress: GTK_INPUT_PURPOSE_EMAIL
      default: GTK_INPUT_PURPOSE_FREE_FORM
      }
    }
  }

  final class TextViewPeer: ScrolledPeer {
    private let link: ValueLink<String> = ValueLink()
    private var css: StyleSheet = StyleSheet()

    init() {
      super.init(around: gtk_text_view_new())
      gtk_scrolled_window_set_has_frame(widget.opaque, 1)
      gtk_text_view_set_wrap_mode(control.cast(), GTK_WRAP_WORD_CHAR)
      buffer.on("changed", self) { peer, _ in
        if !peer.isApplying { withLane(.immediate) { peer.link.userChose(peer.text) } }
      }
    }

    private var buffer: UnsafeMutablePointer<GtkTextBuffer> {
      gtk_text_view_get_buffer(control.cast())
    }

    private var text: String {
      var (start, end): (GtkTextIter, GtkTextIter) = (GtkTextIter(), GtkTextIter())
      gtk_text_buffer_get_bounds(buffer, &start, &end)
      let copy: UnsafeMutablePointer<CChar> = gtk_text_buffer_get_text(buffer, &start, &end, 1)
      defer { g_free(copy) }
      return String(cString: copy)
    }

    override func apply(_ node: AnyNode) {
      node.withProps(of: TextView.self) { props, _ in
        apply(props.scrollOptions)
        css.set([props.textColor?.textCSS], on: control)
        gtk_text_view_set_editable(control.cast(), props.isEditable.gboolean)
        gtk_text_view_set_justification(control.cast(), props.textAlignment.justification)
        guard let value = link.take(props, for: self), !value.utf8.elementsEqual(text.utf8) else {
          return
        }
        var cursor: GtkTextIter = GtkTextIter()
        gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer))
        let offset: Int32 = gtk_text_iter_get_offset(&cursor)
        gtk_text_buffer_set_text(buffer, value, -1)
        gtk_text_buffer_get_iter_at_offset(buffer, &cursor, offset)
        gtk_text_buffer_place_cursor(buffer, &cursor)
      }
    }
  }
#endif
