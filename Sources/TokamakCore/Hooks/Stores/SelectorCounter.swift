/// Is told of each run of a selector, for a profile.
protocol SelectorObserver: AnyObject {
  func selectorRan(in component: Any.Type, on store: Any.Type)
}

/// Counts the runs of one root's selectors. A write to a store runs those of all its readers, which
/// is work that no count of renders shows.
struct SelectorCounter {
  private(set) var runs: Int = 0
  /// Weak, so that a probe that is dropped needs to tell nobody.
  weak var observer: (any SelectorObserver)? {
    didSet { hasHadObserver = true }
  }
  /// Spares a root that was never profiled the call that loads a weak reference.
  private var hasHadObserver: Bool = false

  @inline(__always)
  mutating func countRun(in component: Any.Type, on store: Any.Type) {
    runs &+= 1
    if _slowPath(hasHadObserver) { observer?.selectorRan(in: component, on: store) }
  }
}
