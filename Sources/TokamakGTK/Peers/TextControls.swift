#if GTK
  import TokamakKit

  final class TextFieldPeer: ValuePeer<String> {
    private var color: Color = .black

    init() {
      super.init(gtk_entry_new())
      widget.on("changed", self) { peer, _ in peer.userChose(peer.text) }
      widget.on("activate", self) { peer, _ in peer.send(.editingDidEndOnExit) }
      controlled.watchComposition(of: gtk_editable_get_delegate(widget.opaque), in: self)
    }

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
        guard let value = controlled.take(props),
          let edit = TextEdit(
            from: text, caret: gtk_editable_get_position(widget.opaque), to: value)
        else { return }
        var position: Int32 = edit.removed.lowerBound
        gtk_editable_delete_text(widget.opaque, position, edit.removed.upperBound)
        gtk_editable_insert_text(widget.opaque, edit.inserted, -1, &position)
        gtk_editable_set_position(widget.opaque, edit.caret)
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
    private let controlled: ControlledValue<String> = ControlledValue()
    private var css: StyleSheet = StyleSheet()

    init() {
      super.init(around: gtk_text_view_new())
      gtk_scrolled_window_set_has_frame(widget.opaque, 1)
      gtk_text_view_set_wrap_mode(control.cast(), GTK_WRAP_WORD_CHAR)
      buffer.on("changed", self) { peer, _ in
        if !peer.isApplying { peer.noteEdit(to: peer.text, of: peer.controlled, in: .immediate) }
      }
      controlled.watchComposition(of: control, in: self)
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
        if let value = controlled.take(props) { show(value) }
      }
    }

    private func show(_ value: String) {
      var (start, end): (GtkTextIter, GtkTextIter) = (GtkTextIter(), GtkTextIter())
      gtk_text_buffer_get_iter_at_mark(buffer, &start, gtk_text_buffer_get_insert(buffer))
      let old: String = text
      guard let edit = TextEdit(from: old, caret: gtk_text_iter_get_offset(&start), to: value)
      else { return }
      // What the program writes is not the user's to undo.
      gtk_text_buffer_begin_irreversible_action(buffer)
      gtk_text_buffer_get_iter_at_offset(buffer, &start, edit.removed.lowerBound)
      gtk_text_buffer_get_iter_at_offset(buffer, &end, edit.removed.upperBound)
      gtk_text_buffer_delete(buffer, &start, &end)
      gtk_text_buffer_insert(buffer, &start, edit.inserted, -1)
      gtk_text_buffer_end_irreversible_action(buffer)
      // A document that has just been loaded shows its start.
      gtk_text_buffer_get_iter_at_offset(buffer, &start, old.isEmpty ? 0 : edit.caret)
      gtk_text_buffer_place_cursor(buffer, &start)
    }
  }

  extension ControlledValue<String> {
    fileprivate func watchComposition(of editor: some Castable, in peer: Peer) {
      editor.on("preedit-changed", peer) { [weak self] peer, emission in
        let wasComposing: Bool = self?.isComposing == true
        self?.isComposing = !emission.isEmptyString(at: 1)
        if wasComposing, self?.isComposing == false {
          peer.events?.afterwards { [weak peer] in peer?.reapply() }
        }
      }
    }
  }
#endif
