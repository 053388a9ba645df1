#if LiveServer
  import Foundation

  /// The writing half of a WebSocket. Any thread may send a frame, and writes it itself, so an
  /// answer needs no wake-up of the I/O thread. Only what a full socket refuses is left for that.
  ///
  /// Sendable is sound because the lock guards all state, and the descriptor's use.
  final class FrameOutput: @unchecked Sendable {
    enum Flush { case emptied, advanced, blocked, broken }

    /// What the socket has refused of one frame.
    private struct Remainder {
      let share: OutputBudget.Share
      let done: (@Sendable () -> Void)?
      var written: Int = 0
    }

    private let budget: OutputBudget
    private let lock: NSLock = NSLock()
    /// Nil once it is detached.
    private var socket: Socket?
    private var unsent: [Remainder] = []
    private var hasSentClose: Bool = false

    init(_ socket: Socket, budget: OutputBudget) { (self.socket, self.budget) = (socket, budget) }

    /// Calls `done` once the system has the whole frame. A frame after the close frame is dropped.
    ///
    /// - Parameter owner: Is hung up on if what is left of the frame has to give way in the budget.
    /// - Returns: Whether bytes are left for `flush`.
    func send(
      _ kind: FrameEncoder.Kind, _ payload: UnsafeBufferPointer<UInt8>, for owner: WebSocket,
      then done: (@Sendable () -> Void)? = nil
    ) -> Bool {
      let isWhole: Bool? = FrameEncoder.current.withFrame(kind, payload: payload) { frame in
        lock.withLock {
          guard let socket, !hasSentClose else { return nil }
          hasSentClose = kind == .close
          var count: Int = 0
          // If the connection is broken, the frame is kept and `flush` finds that out.
          if unsent.isEmpty, case .bytes(let taken) = socket.write(frame) { count = taken }
          if count == frame.count { return true }
          let share: OutputBudget.Share = budget.hold(Array(frame[count...])) { owner.hangUp() }
          unsent.append(Remainder(share: share, done: done))
          return false
        }
      }
      if isWhole == true { done?() }
      return isWhole == false
    }

    /// Writes once, for a socket that has room again.
    func flush() -> Flush {
      var sent: Remainder?
      defer { sent?.done?() }
      return lock.withLock {
        guard let socket else { return .broken }
        guard !unsent.isEmpty else { return .emptied }
        guard let bytes = unsent[0].share.read() else { return .broken }
        switch bytes[unsent[0].written...].withUnsafeBytes(socket.write) {
        case .wouldBlock: return .blocked
        case .ended: return .broken
        case .bytes(let count): unsent[0].written += count
        }
        if unsent[0].written == bytes.count { sent = unsent.removeFirst() }
        return unsent.isEmpty ? .emptied : .advanced
      }
    }

    /// After this no thread uses the descriptor, so it may be closed and its number used again.
    func detach() {
      // The closures are released outside the lock, as that may run any code.
      _ = lock.withLock {
        defer { (socket, unsent) = (nil, []) }
        return unsent
      }
    }
  }
#endif
