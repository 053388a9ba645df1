#if GTK
  import TokamakKit

  /// The widgets of one host.
  class Peer {
    /// The widget that the style applies to.
    let widget: GTKWidget
    /// The widget that the user operates, and that refs hold. It is `widget` or inside it.
    let control: GTKWidget
    weak var host: MountedHost<Peer>?
    /// Whether its widget is invisible, and only marks its place.
    var isPlaceholder: Bool { false }
    /// Whether it fills any canvas. Presenters do, as they have no style to say so.
    var fillsItsParent: Bool { false }
    /// Whether it looks wrong when it is made larger than it asks for.
    var keepsItsSize: Bool { false }
    /// The style that has been applied.
    private(set) var style: Style?
    /// Whether props are being applied. The signals that this causes are not the user's doing.
    private(set) var isApplying: Bool = false
    private let reference: Object
    private var css: StyleSheet = StyleSheet()
    private var accessibleName: String?
    private var limiter: WidthLimiter?
    private var madeContent: (any Container)?

    init(_ widget: GTKWidget, control: GTKWidget? = nil) {
      reference = Object(retaining: widget)
      self.widget = widget
      self.control = control ?? widget
    }

    /// What the parent places.
    final var outer: GTKWidget { limiter?.widget ?? widget }

    final var events: EventQueue? { host?.surface?.events }

    /// What holds the host's children.
    final var content: any Container {
      if let own = self as? any Container { return own }
      let content: any Container = madeContent ?? makeContent()
      madeContent = content
      return content
    }

    func makeContent() -> any Container { Canvas(fills: false) }

    /// Applies what a family of components shares.
    func applyShared() {}

    /// Applies what is particular to the component.
    func apply(_ node: AnyNode) {}

    /// CSS beyond that of the style. It is read after `apply`.
    var extraCSS: [String?] { [] }

    /// Ends whatever would outlive the widgets.
    func tearDown() {}

    /// What assistive technology calls the control when its style gives no label.
    var title: String? { nil }

    /// The first call changes `outer`, so the peer must then be in no container.
    final func limitWidth() {
      limiter = limiter ?? WidthLimiter(around: widget)
      limiter?.limit = style?.maximumWidth?.pixels
    }

    /// Applies the host's latest props.
    final func reapply() {
      guard let host, host.isMounted else { return }
      let node: AnyNode = host.node
      isApplying = true
      defer { isApplying = false }
      apply(node)
      applyShared()
      let new: Style? = host.style
      if new != style { applyStyle(new, replacing: style) }
      style = new
      let name: String? = [new?.accessibility?.label, title].compactMap { $0 }.first { !$0.isEmpty }
      describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: name, was: accessibleName)
      accessibleName = name
      css.set((style?.css ?? []) + extraCSS, on: widget)
    }
  }

  /// A host that shows nothing, such as a `Shortcut`. Its invisible widget keeps its place.
  class PlaceholderPeer: Peer {
    init(control: GTKWidget? = nil) {
      super.init(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), control: control)
      gtk_widget_set_visible(widget, 0)
    }

    override var isPlaceholder: Bool { true }
  }

  /// A widget that cannot hold children, in an overlay that lays them over it.
  class OverlaidPeer: Peer {
    init(around control: GTKWidget) {
      super.init(gtk_overlay_new(), control: control)
      gtk_overlay_set_child(widget.opaque, control)
    }

    override func makeContent() -> any Container {
      let canvas: Canvas = Canvas(fills: false)
      gtk_overlay_add_overlay(widget.opaque, canvas.frame)
      return canvas
    }
  }
#endif
