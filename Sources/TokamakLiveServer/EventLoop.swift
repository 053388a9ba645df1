#if LiveServer
  import CWebSockets
  import Foundation

  /// A libev loop on a thread of its own. It waits with epoll, whereas the built-in loop of
  /// libwebsockets polls every connection for each event.
  ///
  /// Sendable is sound because the lock guards the jobs, and `ev_async_send` is made for any
  /// thread.
  package final class EventLoop: @unchecked Sendable {
    /// For the loop's thread only, once that runs.
    package let handle: OpaquePointer
    private let waker: UnsafeMutablePointer<ev_async> = .allocate(capacity: 1)
    private let lock: NSLock = NSLock()
    private var jobs: [@Sendable () -> Void] = []
    private var isOpen: Bool = true

    /// Nil if the system has no descriptor to spare.
    package init?() {
      guard let handle = ev_loop_new(0) else {
        waker.deallocate()
        return nil
      }
      self.handle = handle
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
    }

    package func start() { Thread.detachNewThread { ev_run(self.handle, 0) } }

    /// Runs `job` on the loop's thread, unless that has stopped.
    package func perform(_ job: @escaping @Sendable () -> Void) {
      let isFirst: Bool = lock.withLock {
        guard isOpen else { return false }
        jobs.append(job)
        return jobs.count == 1
      }
      if isFirst { ev_async_send(handle, waker) }
    }

    /// Runs `last` after the jobs that wait, and ends the thread. If it is stopping already, it
    /// only calls `done`.
    package func stop(
      after last: @escaping @Sendable () -> Void, then done: @escaping @Sendable () -> Void
    ) {
      let isFirst: Bool = lock.withLock {
        guard isOpen else { return false }
        isOpen = false
        jobs.append {
          last()
          ev_break(self.handle, Int32(EVBREAK_ALL))
          done()
        }
        return true
      }
      if isFirst { ev_async_send(handle, waker) } else { done() }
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
