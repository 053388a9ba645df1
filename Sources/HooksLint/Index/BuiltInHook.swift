#if Lint
  /// The members of `Hooks` that Tokamak has.
  enum BuiltInHook: String, CaseIterable {
    case state, reducer, ref, memo, handler, context, select, observe, store, deferred, transition
    case effect, finalizedEffect, layoutEffect, finalizedLayoutEffect, task, load, use
    case action, optimistic, clock, extent, focus, id, nonce, navigator

    /// Whether it takes a cell, and so must be called in the same order each time.
    var isOrdered: Bool { self != .use && self != .clock }

    /// Whether its last argument is a closure that is renewed only when the others change.
    var observes: Bool {
      switch self {
      case .memo, .handler, .effect, .finalizedEffect, .layoutEffect, .finalizedLayoutEffect, .task,
        .load:
        true
      default: false
      }
    }

    /// Whether something that changes can come of it.
    var givesChanges: Bool { if case .steady = result(observing: []) { false } else { true } }

    var keepsClosures: Bool {
      observes ? self != .memo : [.select, .store, .action].contains(self)
    }

    /// - Parameter observed: What its observed arguments read.
    func result(observing observed: [Path]) -> Value.Kind {
      switch self {
      case .state, .reducer, .optimistic: .state
      case .transition, .action: .transition
      case .focus: .focus
      case .extent: .holder(["size"])
      case .memo, .handler: .derived(observed)
      case .context, .select, .observe, .store, .deferred, .load, .use: .changing(nil)
      default: .steady
      }
    }
  }
#endif
