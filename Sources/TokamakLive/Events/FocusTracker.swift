import TokamakHTML

/// Tells a `Focus` when its host gains and loses the focus, also by going away.
final class FocusTracker {
  private var holder: (host: HostID, focus: Focus)?

  func connect(_ focus: Focus, of host: Host, to listening: inout Listening) {
    listening.on(.focus) { [unowned self, id = host.id] _ in
      holder = (id, focus)
      focus.report(isFocused: true)
    }
    listening.on(.blur) { [unowned self] _ in holder.take()?.focus.report(isFocused: false) }
  }

  func forget(_ host: Host) {
    if holder?.host == host.id { holder.take()?.focus.report(isFocused: false) }
  }
}
