#if LiveServer
  import CLiveServer

  /// Calls a closure on the I/O thread in each turn in which a descriptor is ready.
  ///
  /// The loop points to it without owning it, so clear `interest` before releasing it.
  package final class DescriptorWatcher {
    package struct Readiness: OptionSet, Sendable {
      package static let read: Readiness = Readiness(rawValue: Int32(EV_READ))
      package static let write: Readiness = Readiness(rawValue: Int32(EV_WRITE))

      package let rawValue: Int32

      package init(rawValue: Int32) { self.rawValue = rawValue }
    }

    private let loop: EventLoop
    private let watcher: UnsafeMutablePointer<ev_io> = .allocate(capacity: 1)
    private let onReady: (Readiness) -> Void

    /// What to watch for. Only a change costs a system call.
    package var interest: Readiness = [] {
      didSet {
        guard interest != oldValue else { return }
        ev_io_stop(loop.handle, watcher)
        guard !interest.isEmpty else { return }
        tokamak_io_set(watcher, interest.rawValue)
        ev_io_start(loop.handle, watcher)
      }
    }

    package init(_ descriptor: Int32, on loop: EventLoop, onReady: @escaping (Readiness) -> Void) {
      (self.loop, self.onReady) = (loop, onReady)
      watcher.initialize(to: ev_io())
      tokamak_io_init(
        watcher,
        { _, watcher, events in
          let owner: DescriptorWatcher = Unmanaged.fromOpaque(watcher!.pointee.data)
            .takeUnretainedValue()
          withExtendedLifetime(owner) { owner.onReady(Readiness(rawValue: events)) }
        }, descriptor)
      watcher.pointee.data = Unmanaged.passUnretained(self).toOpaque()
    }

    deinit { watcher.deallocate() }
  }

  /// Calls a closure on the I/O thread after a delay. Timers are kept in a heap, so each
  /// connection can afford one.
  ///
  /// The loop points to it without owning it, so stop it before releasing it.
  package final class LoopTimer {
    private let loop: EventLoop
    private let timer: UnsafeMutablePointer<ev_timer> = .allocate(capacity: 1)
    private let onTime: () -> Void

    package init(on loop: EventLoop, onTime: @escaping () -> Void) {
      (self.loop, self.onTime) = (loop, onTime)
      timer.initialize(to: ev_timer())
      tokamak_timer_init(timer) { _, timer, _ in
        let owner: LoopTimer = Unmanaged.fromOpaque(timer!.pointee.data).takeUnretainedValue()
        withExtendedLifetime(owner) { owner.onTime() }
      }
      timer.pointee.data = Unmanaged.passUnretained(self).toOpaque()
    }

    deinit { timer.deallocate() }

    /// Replaces the time that was set before. With 0, it fires in the loop's next turn.
    package func start(after seconds: Double) {
      stop()
      tokamak_timer_set(timer, seconds)
      ev_timer_start(loop.handle, timer)
    }

    func stop() { ev_timer_stop(loop.handle, timer) }
  }
#endif
