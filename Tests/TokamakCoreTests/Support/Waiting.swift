import TokamakCore
import TokamakTestSupport

/// A `Suspense` whose fallback is the leaf "wait".
func waiting(_ children: AnyNode...) -> AnyNode {
  Suspense.node(
    children.count == 1 ? children[0] : Fragment.node(children), fallback: Leaf.node("wait"))
}
