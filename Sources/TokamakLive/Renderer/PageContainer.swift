import TokamakHTML

/// The host that stands for the element around a page's content.
///
/// The frame's `Suspense` is just above it. So when a component waits with no `Suspense` of the
/// app's above, this is the one host that is detached. The renderer leaves the DOM as it is then,
/// and the visitor keeps the page, the focus and the caret.
enum PageContainer: HostComponent {
  /// Tells one node that a session renders from the next.
  typealias Props = Int
  typealias Children = AnyNode
}
