import TokamakHTML

/// Tells a `Focus` when its host gains and loses the focus, also by going away.
final class FocusTracker {
  private var holders: [HostID: Focus] = [:]

  func connect(_ focus: Focus, of id: HostID, to listening: inout Listening) {
    listening.on(.focus) { [unowned self] _ in
      holders[id] = focus
      focus.report(isFocused: true)
    }
    listening.on(.blur) { [unowned self] _ in
      (holders.removeValue(forKey: id) ?? focus).report(isFocused: false)
    }
  }

  func release(_ host: HostID) {
    if !holders.isEmpty { holders.removeValue(forKey: host)?.report(isFocused: false) }
  }
}
