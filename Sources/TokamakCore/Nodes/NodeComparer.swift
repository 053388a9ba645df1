/// Bounds the comparison of nodes that nest through props. Use it on the thread that made it.
///
/// The way from one such node to the next leads through the user's `==`, which passes nothing
/// along. So the depth, and who is asking, are kept for each thread.
struct NodeComparer {
  private typealias Pair = (left: AnyNode, right: AnyNode)

  private struct State {
    var isSkipTest: Bool = false
    /// The nodes that the skip test may still look at.
    var budget: Int = 0
    /// The levels that the calls of `==` under way may have on the stack.
    var depth: Int = 0
    /// For the pairs that lie too deep, in the order in which they come up.
    var answers: ArraySlice<Bool> = []
    /// The pairs that came up after those, and were taken to be equal.
    var assumed: [Pair] = []
  }

  /// A comparison whose result holds if the pairs that it assumed are indeed equal.
  private struct Attempt {
    let pair: Pair
    let result: Bool
    var answers: [Bool]
    var assumed: ArraySlice<Pair>
  }

  private static let states: ThreadLocal<State> = ThreadLocal()

  private let state: Shared<State> = states.state { State() }

  /// Runs `test`, in which `==` on nodes answers false where it would have to look far.
  @inline(__always)
  func skipTest<Result>(_ test: () -> Result) -> Result {
    state.value.isSkipTest = true
    defer { state.value.isSkipTest = false }
    return test()
  }

  /// For `==`, and nodes that have the same identity.
  func haveSameContent(_ left: NodeView, _ right: NodeView) -> Bool {
    let depth: Int = state.value.depth
    let fits: Bool = depth == 0 || depth + Int(left.nesting) < Limits.comparedLevels
    if state.value.isSkipTest {
      if depth == 0 { state.value.budget = Limits.skipTestNodes }
      return left.isCopy(of: right) || (fits && compareWithinBudget(left, right))
    }
    guard fits else { return assume(left, right) }
    let result: Bool = compare(left, right)
    return depth > 0 || state.value.assumed.isEmpty ? result : verify(result, left, right)
  }

  private func compare(_ left: NodeView, _ right: NodeView) -> Bool {
    var budget: Int = .max
    return compare(left, right, budget: &budget)
  }

  private func compare(_ left: NodeView, _ right: NodeView, budget: inout Int) -> Bool {
    let levels: Int = Limits.levelsPerProps + Int(left.nesting)
    state.value.depth += levels
    defer { state.value.depth -= levels }
    return left.hasSameContent(as: right, budget: &budget)
  }

  private func compareWithinBudget(_ left: NodeView, _ right: NodeView) -> Bool {
    state.value.budget -= 1
    let granted: Int = state.value.budget
    guard granted >= 0 else { return false }
    var budget: Int = granted
    defer { state.value.budget -= granted - budget }
    return compare(left, right, budget: &budget)
  }

  // MARK: Exact answers at any depth

  @inline(never)
  private func assume(_ left: NodeView, _ right: NodeView) -> Bool {
    if let answer = state.value.answers.popFirst() { return answer }
    state.value.assumed.append((left.withNode { $0 }, right.withNode { $0 }))
    return true
  }

  /// Compares the assumed pairs from here, with a stack of its own.
  ///
  /// One unequal pair does not settle the result, as the user's `==` need not be a conjunction. The
  /// comparison that assumed it runs again instead, and is given the answers known so far.
  @inline(never)
  private func verify(_ result: Bool, _ left: NodeView, _ right: NodeView) -> Bool {
    let pair: Pair = (left.withNode { $0 }, right.withNode { $0 })
    var current: Attempt = Attempt(pair: pair, result: result, answers: [], assumed: takeAssumed())
    var waiting: [Attempt] = []
    while true {
      if let next = current.assumed.popFirst() {
        waiting.append(current)
        current = attempt(next, answers: [])
        continue
      }
      let answer: Bool = current.result
      guard let outer = waiting.popLast() else { return answer }
      current = consume outer
      current.answers.append(answer)
      if !answer { current = attempt(current.pair, answers: current.answers) }
    }
  }

  private func attempt(_ pair: Pair, answers: [Bool]) -> Attempt {
    state.value.answers = answers[...]
    defer { state.value.answers = [] }
    let result: Bool = withView(of: pair.left) { left in
      withView(of: pair.right) { right in compare(left, right) }
    }
    return Attempt(pair: pair, result: result, answers: answers, assumed: takeAssumed())
  }

  private func takeAssumed() -> ArraySlice<Pair> {
    defer { state.value.assumed = [] }
    return state.value.assumed[...]
  }
}
