/// The ordinary nodes that were last built for a ``Renderer``: one host of some markup, with all below
/// it. Hosts are created parents first, so the next that it needs are usually among these.
@usableFromInline
struct BuiltNodes: ~Copyable {
  private let top: Owned<AnyNode> = Owned(Null.node())
  private var origin: (source: NodeView, number: Int)?

  /// The node of one host of the markup in `source`. It is valid until the next call.
  mutating func node(ofHost number: Int, in source: NodeView) -> NodeView {
    if let origin, origin.source == source, number > origin.number,
      let found = descendant(number, of: origin.number, in: source.markup.shape)
    {
      return found
    }
    top.shared.value = number == 0 ? source.builtNode() : source.markup.node(of: number)
    origin = (source, number)
    return topView
  }

  /// Call it when a commit's calls are made, as their nodes may then be freed.
  mutating func removeAll() {
    if origin.take() != nil { top.shared.value = Null.node() }
  }

  private var topView: NodeView { withAddress(of: &top.shared.value) { NodeView(at: $0) } }

  /// Recursion is bounded by the source's nesting.
  private func descendant(_ number: Int, of ancestor: Int, in shape: Handle<MarkupShape>)
    -> NodeView?
  {
    guard number > ancestor else { return number == ancestor ? topView : nil }
    let host: MarkupShape.Host = shape.value.hosts[number]
    return descendant(host.parent, of: ancestor, in: shape)?.children[host.position]
  }
}
