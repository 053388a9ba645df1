/// What a session has to tell its client apart from the document's patch, and when to send both.
struct Outbox {
  private struct Welcome {
    let token: String
    let isResumed: Bool
    let limit: Int
  }

  private var welcome: Welcome?
  private var address: (text: String, change: AddressChange)?
  private var acknowledged: Int = 0
  private var owesAcknowledgement: Bool = false
  private(set) var hasSentToken: Bool = false

  mutating func welcome(token: String, isResumed: Bool, limit: Int) {
    welcome = Welcome(token: token, isResumed: isResumed, limit: limit)
  }

  /// Only the last address is kept, as an entry in the history if any of them was to be one.
  mutating func announce(_ text: String, _ change: AddressChange) {
    address = (text, change == .replace && address?.change == .push ? .push : change)
  }

  /// - Returns: False for a message that was handled before, and is sent again after a drop.
  mutating func acknowledge(_ number: Int) -> Bool {
    guard number > acknowledged else { return false }
    (acknowledged, owesAcknowledgement) = (number, true)
    return true
  }

  /// While the transport is busy, commits add up in one patch. Past `backlog` that is dropped, and
  /// the client later gets a snapshot.
  mutating func send(
    from renderer: LiveRenderer, at target: String, to connection: LiveConnection, backlog: Int
  ) {
    let document: Document = renderer.document
    guard !document.isShared || !document.patch.isEmpty || owesAcknowledgement || address != nil
    else { return }
    let isSent: Bool = connection.send {
      if let welcome = welcome.take() {
        document.patch.begin(.welcome)
        document.patch.add(welcome.token)
        document.patch.add(welcome.isResumed)
        document.patch.add(welcome.limit)
        hasSentToken = true
      }
      if !document.isShared {
        renderer.addSnapshot()
        address = address ?? (target, .confirm)
      }
      if let (text, change) = address.take() {
        document.patch.begin(.address)
        document.patch.add(text)
        document.patch.add(change.rawValue)
      }
      defer { (document.patch, owesAcknowledgement) = (Patch(), false) }
      return document.patch.json(acknowledging: acknowledged)
    }
    if !isSent, document.patch.size > backlog { document.stopSharing() }
  }
}
