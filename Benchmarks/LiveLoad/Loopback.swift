#if LiveServer
  import TokamakLiveServer

  /// Runs this program again, with other arguments.
  func startSelf(_ arguments: [String]) -> (process: Process, output: FileHandle) {
    let (process, output): (Process, Pipe) = (Process(), Pipe())
    process.executableURL = Bundle.main.executableURL
    (process.arguments, process.standardOutput) = (arguments, output)
    // It stays open for as long as this process lives.
    process.standardInput = Pipe()
    do { try process.run() } catch { fail("\(error)") }
    return (process, output.fileHandleForReading)
  }

  /// Prints its port, and serves until its parent has gone.
  ///
  /// - Parameter echoes: Whether to answer with no session, which leaves the transport's share.
  func serve(_ app: LiveApp, echoes: Bool) -> Never {
    let port: Int? =
      echoes
      ? try? Listener(
        host: "127.0.0.1", port: 0, assets: nil, limits: ServerLimits(for: app.options),
        report: app.options.onProblem, respond: app.respond
      ) { socket, _ in ({ socket.send(Visitor.answer(to: $0)) {} }, {}) }.port
      : try? LiveServer(app, port: 0).url.port
    guard let port else { fail("The server cannot start.") }
    try? FileHandle.standardOutput.write(contentsOf: Data("\(port)".utf8))
    _ = readLine()
    exit(0)
  }

  /// A server in one process, and all its visitors in this one.
  func measureLoopback(_ plan: Plan, server mode: String, hello: String) -> Figures {
    let (server, output): (Process, FileHandle) = startSelf([mode])
    guard let port = Int(String(decoding: output.availableData, as: UTF8.self)) else {
      fail("The server gave no port.")
    }
    let crowd: Crowd = Crowd(port: port, hello: hello, capacity: plan.sessions)
    crowd.open(1)
    let before: Int = residentBytes(of: "\(server.processIdentifier)")
    crowd.open(plan.sessions - 1)
    let bytes: Int =
      (residentBytes(of: "\(server.processIdentifier)") - before) / (plan.sessions - 1)

    let (start, ticks): (Int, (all: Int, stolen: Int)) = (nanoseconds, processorTicks())
    let saturated: [Int] = crowd.saturate(plan.busy, for: plan.nanoseconds)
    var figures: Figures = Figures(
      bytes: bytes, rate: saturated.count * 1_000_000_000 / (nanoseconds - start))
    let runs: [[Int]] =
      Plan.rates.map { crowd.pace(plan.busy, at: $0 * plan.busy, for: plan.nanoseconds) } + [
        saturated
      ]
    figures.latencies = runs.map { $0.sorted() }.map {
      [$0[$0.count / 2], $0[$0.count * 99 / 100]]
    }
    let later: (all: Int, stolen: Int) = processorTicks()
    figures.stolen = Double(later.stolen - ticks.stolen) / Double(max(1, later.all - ticks.all))
    return figures
  }
#endif
