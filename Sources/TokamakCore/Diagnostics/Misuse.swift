/// A broken rule or an exceeded limit.
enum Misuse: DescribedError {
  /// The file and line of a hook call in the last render, and of the one in its place now.
  struct Calls {
    let old: String?
    let new: String?
    /// The first pair before those that differed, though their hooks fitted.
    var earlier: (old: String, new: String)?

    fileprivate var lines: String {
      [
        old.map { "The last render called: \($0)" }, new.map { "This render called: \($0)" },
        earlier.map { "Before that, this render called \($0.new) in place of \($0.old)." },
      ].compactMap { $0.map { "\n  " + $0 } }.joined()
    }
  }

  case extraHook(index: Int, found: String, Calls?)
  case missingHook(index: Int, expected: String, Calls?)
  case differentHook(index: Int, expected: String, found: String, Calls?)
  case tooManyReruns
  case tooManyNestedCommits
  case tooManyCommits
  case componentsTooDeep
  case nodeTooDeep
  case noSuspenseBoundary
  case resourceMadeInRender
  case loadKeyKeepsChanging
  case actionRunInRender

  var problem: String {
    switch self {
    case .extraHook(let index, let found, let calls):
      """
      A component called more hooks than in its last render: \
      the hook at index \(index) is \(found), where there was none.\(calls?.lines ?? "")
      """
    case .missingHook(let index, let expected, let calls):
      """
      A component called fewer hooks than in its last render: \
      the hook at index \(index) was \(expected), and now there is none.\(calls?.lines ?? "")
      """
    case .differentHook(let index, let expected, let found, let calls):
      """
      A component called a different hook than in its last render: \
      the hook at index \(index) was \(expected), and now is \(found).\(calls?.lines ?? "")
      """
    case .tooManyReruns:
      "A component kept setting its own state while it rendered, past the limit of 25 re-runs."
    case .tooManyNestedCommits:
      "Layout effects kept setting a component's state, past the limit of 50 nested commits."
    case .tooManyCommits:
      "Effects kept setting a component's state, past the limit of 1,000 commits in one flush()."
    case .componentsTooDeep:
      "Components are nested past the limit of 250,000."
    case .nodeTooDeep:
      "A render returned a node that is nested past the limit of 1,000 levels."
    case .noSuspenseBoundary:
      "A component suspended on a Resource or a load with no Suspense boundary above it."
    case .resourceMadeInRender:
      """
      A Resource was dropped with the render that waited for it, so its value was lost, \
      3 times in a row.
      """
    case .loadKeyKeepsChanging:
      """
      The key of a load, or of a node above it, had changed by the time that its value came, \
      25 times in a row.
      """
    case .actionRunInRender:
      "A component ran an action while it rendered, and a render may be repeated or dropped."
    }
  }

  var advice: String {
    switch self {
    case .extraHook, .missingHook, .differentHook:
      "Call the same hooks in the same order on every render: never under a condition or in a loop."
    case .tooManyReruns:
      "Set state during render only under a condition that the set makes false."
    case .tooManyNestedCommits, .tooManyCommits:
      "Give the effect an observed value that its own set does not change, or add a condition."
    case .componentsTooDeep:
      "Give the component that renders itself a case in which it stops."
    case .nodeTooDeep:
      "Build deep trees from components that each return a few levels."
    case .noSuspenseBoundary:
      """
      Wrap it in Suspense.node(_:fallback:), or make the update inside a transition. \
      For HTML, renderCompleteHTML and the streams wait.
      """
    case .resourceMadeInRender:
      "Use hooks.load, or make the Resource in a handler or outside the Suspense boundary."
    case .loadKeyKeepsChanging:
      "Make keys from props or context. State inside a Suspense starts anew until it has shown."
    case .actionRunInRender:
      "Call run in a handler or an effect."
    }
  }
}
