/// Shows its children in the ``Outlet`` of the same name, and not where it stands.
///
/// They still belong to the component around it: they have its context and its boundaries, and they
/// go with it. A `Suspense` or an `Activity` around it hides them, and a style or a tab does not. With
/// no such outlet they stay mounted, and do not show. HTML leaves them out.
public struct Portal: CompositeComponent {
  /// Where a ``Portal`` leads.
  public struct Props: Equatable, Sendable {
    /// The name of the outlet.
    public let outlet: String

    /// Creates props.
    public init(to outlet: String) { self.outlet = outlet }
  }

  public typealias Children = [AnyNode]

  /// Gives a ``PortalAnchor`` around a column of the children.
  public static func render(props: Props, children: [AnyNode], hooks: Hooks) -> AnyNode {
    PortalAnchor.node(
      props.outlet,
      hooks.isWritingPage ? Null.node() : StackView.node(.init(axis: .vertical), children))
  }
}

/// A column for the content of the portals that name it, in the order in which they came to show.
///
/// Of several with one name, a portal takes the oldest that is attached, and stays there.
public struct Outlet: HostComponent {
  /// The configuration of an ``Outlet``. A string literal gives one with that name.
  public struct Props: Equatable, StyleProps, Sendable, ExpressibleByStringLiteral {
    public let style: Style?
    /// What portals call it.
    public let name: String

    /// Creates props.
    public init(_ style: Style? = nil, name: String) { (self.style, self.name) = (style, name) }

    /// Creates props with only a name.
    public init(stringLiteral name: String) { self.init(name: name) }
  }

  public typealias Children = Null
}

/// For a renderer: the place of a ``Portal``, which shows nothing. Its props name the outlet, in which
/// its one child is to show.
public struct PortalAnchor: HostComponent {
  public typealias Props = String
  public typealias Children = AnyNode
}
