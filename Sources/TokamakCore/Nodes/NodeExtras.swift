/// The rarely used parts of a node. The rarest are boxed again, which keeps this cheap for string
/// keys.
@usableFromInline
final class NodeExtras {
  struct Parts {
    /// Children that are not nodes, such as the titles of a segmented control.
    var data: Unique<any Equatable>?
    var ref: HostRef?
    var stringKey: String = ""
    var otherKey: Unique<AnyHashable>?
    /// The context that a provider provides.
    var context: AnyObject?
    var markup: MarkupBox?
  }

  @usableFromInline let nodes: [AnyNode]
  let parts: Parts

  init(nodes: consuming [AnyNode], parts: consuming Parts) {
    self.nodes = nodes
    self.parts = parts
  }
}
