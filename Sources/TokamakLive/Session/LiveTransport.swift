/// The sending side of one WebSocket, or of any channel that keeps text messages whole and in
/// order.
///
/// Its methods are called on any thread, and must not block. What it receives goes to its
/// ``LiveConnection``.
public protocol LiveTransport: Sendable {
  /// Sends one text message, and calls `done` when it has room for another. No other comes before
  /// that, which is what bounds the memory for a slow client. After an error it need not call it.
  func send(_ message: String, then done: @escaping @Sendable () -> Void)

  /// Closes the connection with a WebSocket status and a reason of at most 123 bytes.
  func close(code: UInt16, reason: String)
}
