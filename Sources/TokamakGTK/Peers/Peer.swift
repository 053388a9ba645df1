#if GTK
  /// The widgets of one host.
  class Peer {
    /// The outermost widget, which the parent places and the style applies to.
    let widget: GTKWidget
    /// The widget that the user operates, and that refs hold. It is `widget` or inside it.
    let control: GTKWidget
    weak var container: (any Container)?
    /// That of its renderer.
    var events: EventQueue?
    private(set) var isMounted: Bool = true
    /// Made when a style first has a focus.
    private(set) var focusLink: FocusLink?
    /// Whether its widget is invisible, and only marks its place.
    var isPlaceholder: Bool { false }
    /// Whether the widget would like spare room, along each axis.
    var stretches: (horizontally: Bool, vertically: Bool) { (false, false) }
    /// Whether it fills any canvas. Presenters do, as they have no style to say so.
    var fillsItsParent: Bool { false }
    /// Whether it looks wrong when it is made larger than it asks for.
    var keepsItsSize: Bool { false }
    /// Stored, as containers read it for every child, and getting it from `node` boxes the props.
    private(set) var style: Style?
    /// Whether props are being applied. The signals that this causes are not the user's doing.
    private(set) var isApplying: Bool = false
    private let reference: Object
    private var css: StyleSheet = StyleSheet()
    private var accessibleName: String?
    private var node: AnyNode?
    private var madeContent: (any Container)?

    init(_ widget: GTKWidget, control: GTKWidget? = nil) {
      reference = Object(retaining: widget)
      self.widget = widget
      self.control = control ?? widget
    }

    /// What holds the host's children.
    final var content: any Container {
      if let own = self as? any Container { return own }
      let content: any Container = madeContent ?? makeContent()
      madeContent = content
      return content
    }

    func makeContent() -> any Container { Canvas(fills: false) }

    /// Applies what a family of components shares, from the boxed props. It runs before `apply`.
    func applyShared(_ props: Any) {}

    /// Applies what is particular to the component.
    func apply(_ node: AnyNode) {}

    /// CSS beyond that of the style. It is read after `apply`.
    var extraCSS: [String?] { [] }

    /// Ends whatever would outlive the widgets.
    func tearDown() {}

    /// What assistive technology calls the control when its style gives no label.
    var title: String? { nil }

    final func unmount() {
      isMounted = false
      focusLink?.tearDown()
      tearDown()
    }

    final func reapply() {
      if isMounted, let node { update(to: node) }
    }

    final func update(to node: AnyNode) {
      self.node = node
      isApplying = true
      defer { isApplying = false }
      let props: Any = node.props.value
      applyShared(props)
      apply(node)
      let new: Style? = (props as? any StyleProps)?.style
      if new != style { applyStyle(new, replacing: style) }
      style = new
      if focusLink == nil, new?.focus != nil { focusLink = FocusLink(self) }
      focusLink?.adopt(new?.focus)
      let name: String? = [new?.accessibility?.label, title].compactMap { $0 }.first { !$0.isEmpty }
      describe(GTK_ACCESSIBLE_PROPERTY_LABEL, as: name, was: accessibleName)
      accessibleName = name
      css.set((style?.css ?? []) + extraCSS, on: widget)
    }
  }

  protocol EventSource: Peer {}

  extension Peer: EventSource {}

  extension EventSource {
    /// Queues an event. It is dropped if the host has gone by its turn.
    ///
    /// - Parameter source: See `EventQueue.post`.
    func post(
      in lane: Lane = .immediate, from source: AnyObject? = nil, _ deliver: @escaping (Self) -> Void
    ) {
      events?.post(in: lane, from: source) { [weak self] in
        if let self, isMounted { deliver(self) }
      }
    }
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
