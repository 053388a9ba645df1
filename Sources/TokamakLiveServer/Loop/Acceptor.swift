#if LiveServer
  import CLiveServer
  import Foundation

  /// Takes connections from a listening socket, and waits while the process lacks descriptors.
  final class Acceptor {
    /// More would hold up the clients that are connected already.
    private static var connectionsInATurn: Int { 16 }
    /// The system would otherwise hold megabytes for a reader that has stalled, and a slow reader's
    /// progress would not show until it had taken a third of them.
    private static var unsentSize: Int32 { 128 << 10 }

    private let listening: Socket
    private let loop: EventLoop
    private let secondsBetweenAttempts: Double
    private let adopt: (Socket) throws(SystemError) -> Void
    private let onShortage: (SystemError) -> Void
    /// Accepted, but not yet adopted.
    private var waiting: Socket?
    private lazy var watcher: DescriptorWatcher = DescriptorWatcher(listening.descriptor, on: loop)
    {
      [unowned self] _ in acceptSome()
    }
    private lazy var retry: LoopTimer = LoopTimer(on: loop) { [unowned self] in acceptSome() }

    /// - Parameters:
    ///   - adopt: Takes a connection. If it throws, it is offered the same one again later.
    ///   - onShortage: Called for each attempt that fails.
    init(
      _ listening: Socket, on loop: EventLoop, secondsBetweenAttempts: Double,
      adopt: @escaping (Socket) throws(SystemError) -> Void,
      onShortage: @escaping (SystemError) -> Void
    ) {
      (self.listening, self.loop) = (listening, loop)
      self.secondsBetweenAttempts = secondsBetweenAttempts
      (self.adopt, self.onShortage) = (adopt, onShortage)
      watcher.interest = .read
    }

    func close() {
      watcher.interest = []
      retry.stop()
      waiting.take()?.close()
      listening.close()
    }

    private func acceptSome() {
      do {
        for _ in 0..<Self.connectionsInATurn {
          if waiting == nil { waiting = try acceptOne() }
          guard let socket = waiting else { break }
          try adopt(socket)
          waiting = nil
        }
        watcher.interest = .read
      } catch {
        // The listening socket stays readable, so to watch it would make the loop spin.
        watcher.interest = []
        retry.start(after: secondsBetweenAttempts)
        onShortage(error)
      }
    }

    private func acceptOne() throws(SystemError) -> Socket? {
      let descriptor: Int32 = accept(listening.descriptor, nil, nil)
      guard descriptor >= 0 else {
        let code: Int32 = errno
        if [EAGAIN, EINTR, ECONNABORTED, EPROTO].contains(code) { return nil }
        throw SystemError(code)
      }
      tokamak_prepare_socket(descriptor)
      tokamak_limit_unsent(descriptor, Self.unsentSize)
      return Socket(descriptor: descriptor)
    }
  }
#endif
