#if LiveServer
  import Foundation

  /// The writing half of a WebSocket. Any thread may send a frame, and writes it itself, so an
  /// answer needs no wake-up of the I/O thread. Only what a full socket refuses is left for that.
  ///
  /// Sendable is sound because the lock guards all state, and the descriptor's use.
  final class FrameOutput: @unchecked Sendable {
    enum Flush { case emptied, advanced, blocked, broken }

    private let lock: NSLock = NSLock()
    /// Nil once it is detached.
    private var socket: Socket?
    private var unsent: [UInt8] = []
    /// How many bytes at the start of `unsent` have been written since.
    private var written: Int = 0
    /// To call when `unsent` is empty.
    private var waiters: [@Sendable () -> Void] = []
    private var hasSentClose: Bool = false

    init(_ socket: Socket) { self.socket = socket }

    /// Calls `done` once the system has the whole frame. A frame after the close frame is dropped.
    ///
    /// - Returns: Whether bytes are left for `flush`.
    func send(
      _ kind: FrameEncoder.Kind, _ payload: UnsafeBufferPointer<UInt8>,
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
          unsent.append(contentsOf: UnsafeRawBufferPointer(rebasing: frame[count...]))
          if let done { waiters.append(done) }
          return false
        }
      }
      if isWhole == true { done?() }
      return isWhole == false
    }

    /// Writes once, for a socket that has room again.
    func flush() -> Flush {
      var ready: [@Sendable () -> Void] = []
      defer { for done in ready { done() } }
      return lock.withLock {
        guard let socket else { return .broken }
        guard !unsent.isEmpty else { return .emptied }
        switch unsent[written...].withUnsafeBytes(socket.write) {
        case .wouldBlock: return .blocked
        case .ended: return .broken
        case .bytes(let count): written += count
        }
        guard written == unsent.count else { return .advanced }
        (ready, waiters, unsent, written) = (waiters, [], [], 0)
        return .emptied
      }
    }

    /// After this no thread uses the descriptor, so it may be closed and its number used again.
    func detach() {
      // The waiters are released outside the lock, as that may run any code.
      _ = lock.withLock {
        defer { (socket, unsent, waiters) = (nil, [], []) }
        return waiters
      }
    }
  }
#endif
