#if Lint
  /// Keeps the calls of hooks in places that a render may skip or repeat, until all files have told
  /// which custom hooks take a cell. One that only calls `use` may stand anywhere.
  struct OrderCheck {
    enum Hook: Hashable {
      case member(String)
      case function(String)
    }

    /// What each custom hook calls.
    private var calls: [Hook: Set<Hook>] = [:]
    private var misplaced: [(hook: Hook, breach: Breach)] = []

    mutating func declare(_ hook: Hook) { calls[hook] = calls[hook] ?? [] }

    mutating func noteCall(of hook: Hook, in caller: Hook?, breach: Breach?) {
      if let caller { calls[caller, default: []].insert(hook) }
      if let breach { misplaced.append((hook, breach)) }
    }

    func breaches(except unordered: Set<Hook>) -> [Breach] {
      misplaced.filter { !unordered.contains($0.hook) }.map(\.breach)
    }

    /// The hooks that are known to take no cell. One from another module is taken to.
    static func unorderedHooks(in checks: [OrderCheck], index: Index) -> Set<Hook> {
      var callers: [Hook: [Hook]] = [:]
      var unordered: Set<Hook> = []
      for (caller, callees) in checks.flatMap(\.calls) {
        unordered.insert(caller)
        for callee in callees { callers[callee, default: []].append(caller) }
      }
      unordered.subtract(index.requirements.map(Hook.function))
      for hook in BuiltInHook.allCases {
        if hook.isOrdered {
          unordered.remove(.member(hook.rawValue))
        } else {
          unordered.insert(.member(hook.rawValue))
        }
      }
      var ordered: [Hook] = callers.keys.filter { !unordered.contains($0) }
      while let hook = ordered.popLast() {
        ordered += (callers[hook] ?? []).compactMap { unordered.remove($0) }
      }
      return unordered
    }
  }
#endif
