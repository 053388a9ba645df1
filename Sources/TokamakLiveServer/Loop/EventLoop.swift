#if LiveServer
  import CLiveServer
  import Foundation

  /// A libev loop on a thread of its own, the I/O thread.
  ///
  /// Sendable is sound because the lock guards the jobs, `ev_async_send` is made for any thread,
  /// and all else is used on the I/O thread only.
  package final class EventLoop: @unchecked Sendable {
    /// Seconds on a clock that is never set.
    static var now: Double { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }

    /// For the I/O thread only, once that runs.
    let handle: OpaquePointer
    /// What any socket reads into. A turn of the loop reads this much from a socket at most, which
    /// keeps a busy client from starving the others.
    package let readBuffer: UnsafeMutableRawBufferPointer
    private let waker: UnsafeMutablePointer<ev_async>
    private let thread: DispatchGroup = DispatchGroup()
    private let lock: NSLock = NSLock()
    private var jobs: [@Sendable () -> Void] = []
    private var isOpen: Bool = true

    package init() throws(SystemError) {
      // libev needs two descriptors, and ends the process if it cannot get them.
      var probe: [Int32] = [0, 0]
      guard pipe(&probe) == 0 else { throw SystemError() }
      for descriptor in probe { close(descriptor) }
      // libev does not recommend kqueue on Apple's systems, where it works for sockets only.
      guard let handle = ev_loop_new(ev_recommended_backends() | UInt32(EVBACKEND_KQUEUE)) else {
        throw SystemError()
      }
      self.handle = handle
      readBuffer = .allocate(byteCount: 16 << 10, alignment: 16)
      waker = .allocate(capacity: 1)
      waker.initialize(to: ev_async())
      tokamak_async_init(waker) { _, waker, _ in
        Unmanaged<EventLoop>.fromOpaque(waker!.pointee.data).takeUnretainedValue().runJobs()
      }
      waker.pointee.data = Unmanaged.passUnretained(self).toOpaque()
      ev_async_start(handle, waker)
    }

    deinit {
      ev_loop_destroy(handle)
      waker.deallocate()
      readBuffer.deallocate()
    }

    /// How often the loop has waited for events.
    var turns: Int { Int(ev_iteration(handle)) }

    /// Starts the thread, which keeps `owner` alive until the loop stops.
    package func start(for owner: some Sendable) {
      thread.enter()
      Thread.detachNewThread { [self] in
        withExtendedLifetime(owner) { _ = ev_run(handle, 0) }
        thread.leave()
      }
    }

    /// Runs `job` on the I/O thread, unless that has stopped. Jobs that pile up share one wake-up.
    package func perform(_ job: @escaping @Sendable () -> Void) {
      let isFirst: Bool = lock.withLock {
        guard isOpen else { return false }
        jobs.append(job)
        return jobs.count == 1
      }
      if isFirst { ev_async_send(handle, waker) }
    }

    /// Runs `last` after the jobs that wait, and returns when the thread has ended. A second call
    /// only waits for that.
    func stop(after last: @escaping @Sendable () -> Void) async {
      lock.withLock {
        guard isOpen else { return }
        isOpen = false
        jobs.append { [self] in
          last()
          ev_break(handle, Int32(EVBREAK_ALL))
        }
        ev_async_send(handle, waker)
      }
      await withCheckedContinuation { ended in thread.notify(queue: .global()) { ended.resume() } }
    }

    private func runJobs() {
      let ready: [@Sendable () -> Void] = lock.withLock {
        defer { jobs = [] }
        return jobs
      }
      for job in ready { job() }
    }
  }
#endif
