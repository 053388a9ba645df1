#if LiveServer
  import TokamakLiveServer

  /// Visitors with a WebSocket each, on one thread.
  ///
  /// Sendable is sound because its state is used on the loop's thread, or while that is idle and
  /// after it has signalled.
  final class Crowd: @unchecked Sendable {
    private final class Member {
      let socket: ClientSocket
      var visitor: Visitor = Visitor()
      /// When its clicks were due, for those that have no answer yet.
      var due: [Int] = []
      var isWelcome: Bool = false

      init(socket: ClientSocket) { self.socket = socket }
    }

    private struct Schedule {
      var (start, rate, members): (Int, Int, Int)
      var left: Range<Int>

      func due(_ number: Int) -> Int { start + number * 1_000_000_000 / rate }
    }

    private let port: Int
    private let hello: String
    private let loop: EventLoop
    private let finished: DispatchSemaphore = DispatchSemaphore(value: 0)
    /// In the order in which they were welcomed.
    private var members: [Member] = []
    private var (toOpen, awaited): (Int, Int) = (0, 0)
    /// Until then, an answer is followed by another click at once.
    private var end: Int = 0
    private var schedule: Schedule = Schedule(start: 0, rate: 1, members: 1, left: 0..<0)
    private lazy var timer: LoopTimer = LoopTimer(on: loop) { [unowned self] in clickWhatIsDue() }
    private var latencies: [Int] = []

    init(port: Int, hello: String, capacity: Int) {
      Socket.allowDescriptors(capacity + 1_024)
      guard let loop = try? EventLoop() else { fail("The client cannot start.") }
      (self.port, self.hello, self.loop) = (port, hello, loop)
      loop.start(for: self)
    }

    func open(_ count: Int) {
      loop.perform { [self] in
        (toOpen, awaited) = (count, count)
        for _ in 0..<min(count, 16) { openNext() }
      }
      finished.wait()
    }

    /// Each clicks again as soon as it is answered.
    ///
    /// - Returns: The latencies, in nanoseconds.
    func saturate(_ count: Int, for duration: Int) -> [Int] {
      loop.perform { [self] in
        (latencies, end) = ([], nanoseconds + duration)
        for member in members.prefix(count) { click(member, due: nanoseconds) }
      }
      finished.wait()
      return latencies
    }

    /// They take turns at a fixed rate. A latency counts from when its click was due, so a stall of
    /// either side shows in all the clicks that it holds up.
    func pace(_ count: Int, at rate: Int, for duration: Int) -> [Int] {
      loop.perform { [self] in
        (latencies, end, awaited) = ([], 0, 1)
        schedule = Schedule(
          start: nanoseconds, rate: rate, members: count, left: 0..<rate * duration / 1_000_000_000)
        clickWhatIsDue()
      }
      finished.wait()
      return latencies
    }

    /// The loop's timers are good to a millisecond, and the wait for one counts as latency.
    private func clickWhatIsDue() {
      let now: Int = nanoseconds
      while let number = schedule.left.first, schedule.due(number) <= now {
        schedule.left.removeFirst()
        click(members[number % schedule.members], due: schedule.due(number))
      }
      guard !schedule.left.isEmpty else { return noteDone() }
      timer.start(after: 0.000_5)
    }

    private func openNext() {
      guard toOpen > 0 else { return }
      toOpen -= 1
      let member: Member = Member(socket: ClientSocket(port: port, on: loop))
      member.socket.start(greeting: hello) { [unowned self] in didReceive($0, for: member) }
    }

    private func click(_ member: Member, due: Int) {
      awaited += 1
      member.due.append(due)
      if member.due.count == 1 { member.socket.send(member.visitor.click()) }
    }

    private func noteDone() {
      awaited -= 1
      if awaited == 0 { finished.signal() }
    }

    private func didReceive(_ answer: String, for member: Member) {
      defer { noteDone() }
      guard member.isWelcome else {
        member.isWelcome = true
        members.append(member)
        return openNext()
      }
      let now: Int = nanoseconds
      member.visitor.check(answer.utf8)
      latencies.append(now - member.due.removeFirst())
      if !member.due.isEmpty { member.socket.send(member.visitor.click()) }
      if now < end { click(member, due: now) }
    }
  }
#endif
