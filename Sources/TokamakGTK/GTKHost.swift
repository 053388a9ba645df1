#if GTK
  /// A host component of your own that has a GTK widget.
  public protocol GTKHost: HostComponent {
    /// Makes the widget. If the host has child nodes, it must be a `GtkBox`.
    static func makeWidget() -> GTKWidget

    /// Applies the props, after ``makeWidget()`` and after each change. `children` is for data: child
    /// nodes are left out.
    static func update(_ widget: GTKWidget, props: Props, children: Children)
  }

  func makePeer(for type: Any.Type) -> Peer {
    if let standard = type as? any StandardHost.Type { return standard.makePeer() }
    if let custom = type as? any GTKHost.Type { return CustomPeer(custom) }
    let problem: String = "The host component \(type) has no GTK widget. Conform it to GTKHost."
    complain(problem)
    return OverlaidPeer(around: gtk_label_new(problem))
  }

  func complain(_ problem: String) {
    try? FileHandle.standardError.write(contentsOf: Data("Tokamak: error: \(problem)\n".utf8))
  }

  private final class CustomPeer: Peer {
    private let component: any GTKHost.Type

    init(_ component: any GTKHost.Type) {
      self.component = component
      super.init(component.makeWidget())
    }

    override func makeContent() -> any Container {
      if widget.isInstance(of: gtk_box_get_type()) { return BoxContainer(widget) }
      complain("\(component) has children, but its widget is not a GtkBox. They are not shown.")
      return super.makeContent()
    }

    override func apply(_ node: AnyNode) {
      func apply<Host: GTKHost>(_: Host.Type) {
        node.withProps(of: Host.self) { Host.update(widget, props: $0, children: $1) }
      }
      apply(component)
    }
  }
#endif
