#if GTK
  /// A host that is nothing but a canvas.
  class CanvasPeer: Peer {
    private let canvas: Canvas

    init(fills: Bool) {
      canvas = Canvas(fills: fills)
      super.init(canvas.frame)
    }

    override func makeContent() -> any Container { canvas }
  }

  final class StackPeer: Peer {
    private let stack: Stack = Stack()

    init() { super.init(stack.widget) }

    override func makeContent() -> any Container { stack }

    override func apply(_ node: AnyNode) {
      // An `Outlet` is a column.
      stack.apply(
        node.withProps(of: StackView.self) { props, _ in props } ?? .init(axis: .vertical))
    }
  }

  final class ScrollPeer: ScrolledPeer {
    private let canvas: Canvas = Canvas(fills: true)

    init() {
      super.init(around: canvas.frame)
      // GTK's own way shows the far end of a widget that is larger than the view.
      gtk_viewport_set_scroll_to_focus(gtk_widget_get_parent(control).opaque, 0)
    }

    /// Scrolls no further than it takes to show as much of `target` as fits.
    func reveal(_ target: GTKWidget) {
      var bounds: graphene_rect_t = graphene_rect_t()
      guard gtk_widget_compute_bounds(target, control, &bounds) != 0 else { return }
      for (adjustment, start, length) in [
        (gtk_scrolled_window_get_hadjustment(widget.opaque), bounds.origin.x, bounds.size.width),
        (gtk_scrolled_window_get_vadjustment(widget.opaque), bounds.origin.y, bounds.size.height),
      ] {
        let (atStart, atEnd): (Double, Double) = (
          Double(start), Double(start + length) - gtk_adjustment_get_page_size(adjustment)
        )
        let scrolled: Double = gtk_adjustment_get_value(adjustment)
        gtk_adjustment_set_value(
          adjustment, min(max(scrolled, min(atStart, atEnd)), max(atStart, atEnd)))
      }
    }

    override func makeContent() -> any Container { canvas }

    override func apply(_ node: AnyNode) {
      node.withProps(of: ScrollView.self) { props, _ in apply(props.scrollOptions) }
    }
  }

  final class LabelPeer: OverlaidPeer {
    /// A constraint layout asks for its children's natural sizes, so a long text would widen the
    /// window. The label still uses all the width that it is given.
    private static let naturalCharacters: Int32 = 36

    private var color: Color?

    init() {
      super.init(around: gtk_label_new(nil))
      gtk_label_set_max_width_chars(control.opaque, Self.naturalCharacters)
    }

    override var extraCSS: [String?] { [color?.textCSS] }

    override func apply(_ node: AnyNode) {
      node.withProps(of: Label.self) { props, _ in
        let label: OpaquePointer = control.opaque
        let ellipsis: PangoEllipsizeMode =
          switch props.lineBreakMode {
          case _ where props.numberOfLines < 1: PANGO_ELLIPSIZE_NONE
          case .truncateHead: PANGO_ELLIPSIZE_START
          case .truncateMiddle: PANGO_ELLIPSIZE_MIDDLE
          default: PANGO_ELLIPSIZE_END
          }
        color = props.textColor
        gtk_label_set_text(label, props.text)
        gtk_label_set_xalign(label, props.alignment.fraction)
        gtk_label_set_justify(label, props.alignment.justification)
        gtk_label_set_wrap(label, (props.numberOfLines != 1).gboolean)
        gtk_label_set_wrap_mode(
          label, props.lineBreakMode == .charWrap ? PANGO_WRAP_CHAR : PANGO_WRAP_WORD)
        gtk_label_set_lines(
          label, props.numberOfLines > 1 ? Int32(clamping: props.numberOfLines) : -1)
        gtk_label_set_ellipsize(label, ellipsis)
      }
    }
  }

  final class ImagePeer: OverlaidPeer {
    private var source: Image.Source?

    init() { super.init(around: gtk_picture_new()) }

    override func apply(_ node: AnyNode) {
      node.withProps(of: ImageView.self) { props, _ in
        let fit: GtkContentFit =
          switch props.image.contentMode {
          case .scaleToFill: GTK_CONTENT_FIT_FILL
          case .scaleAspectFit: GTK_CONTENT_FIT_CONTAIN
          case .scaleAspectFill: GTK_CONTENT_FIT_COVER
          default: GTK_CONTENT_FIT_SCALE_DOWN
          }
        gtk_picture_set_content_fit(control.opaque, fit)
        guard source != props.image.source else { return }
        source = props.image.source
        withExtendedLifetime(props.image.texture) {
          gtk_picture_set_paintable(control.opaque, $0?.opaque)
        }
      }
    }
  }

  extension Image {
    /// Nil, after a message, if the picture cannot be read. A name is a file's path.
    var texture: Object? {
      var error: UnsafeMutablePointer<GError>?
      let texture: OpaquePointer?
      switch source {
      case .name(let path):
        texture = gdk_texture_new_from_filename(path, &error)
      case .data(let data):
        let bytes: OpaquePointer = data.withUnsafeBytes {
          g_bytes_new($0.baseAddress, gsize($0.count))
        }
        texture = gdk_texture_new_from_bytes(bytes, &error)
        g_bytes_unref(bytes)
      }
      if let error {
        complain("An image cannot be shown: \(String(cString: error.pointee.message))")
        g_error_free(error)
      }
      return texture.map { Object(new: $0) }
    }
  }

  final class SpacerPeer: Peer {
    init() { super.init(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)) }
  }

  final class ProgressPeer: Peer {
    init() { super.init(gtk_progress_bar_new()) }

    override func apply(_ node: AnyNode) {
      node.withProps(of: ProgressBar.self) { props, _ in
        gtk_progress_bar_set_fraction(widget.opaque, props.value)
      }
    }
  }

  final class ThrobberPeer: Peer {
    private var props: Throbber.Props = Throbber.Props()

    init() { super.init(gtk_spinner_new()) }

    override var keepsItsSize: Bool { true }

    override var extraCSS: [String?] {
      [
        (props.color ?? (props.variety == .gray ? nil : .white))?.textCSS,
        props.variety == .whiteLarge ? "min-width: 32px; min-height: 32px" : nil,
        props.isAnimating ? nil : "opacity: \(props.hidesWhenStopped ? 0 : 1)",
      ]
    }

    override func apply(_ node: AnyNode) {
      node.withProps(of: Throbber.self) { new, _ in props = new }
      gtk_spinner_set_spinning(widget.opaque, props.isAnimating.gboolean)
    }
  }
#endif
