#if Lint
  enum Rule: String, CaseIterable {
    case hookOrder = "hook-order"
    case hooksEscape = "hooks-escape"
    case staleCapture = "stale-capture"
    case captureList = "capture-list"
    case componentKind = "component-kind"
    case componentState = "component-state"
    case oneRender = "one-render"
    case unknownRule = "unknown-rule"

    var reason: String {
      switch self {
      case .hookOrder: "Hooks are matched by call order, so each render must call the same ones."
      case .hooksEscape: "A Hooks value is valid only until its render returns."
      case .staleCapture: "A closure keeps what it captured until its observed value changes."
      case .captureList:
        "In Swift 6.3.1, a capture list takes an async closure off the root's scheduler."
      case .componentKind: "A component is never instantiated, so it is a struct or an enum."
      case .componentState: "A component has no instance, and all its uses share a static variable."
      case .oneRender: "Only one render or body of a component is ever called."
      case .unknownRule: "A comment that names no rule silences nothing."
      }
    }
  }
#endif
