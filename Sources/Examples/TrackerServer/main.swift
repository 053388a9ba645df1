#if LiveServer
  import TokamakLiveServer
  import Tracker

  let arguments: [String] = Array(CommandLine.arguments.dropFirst())
  guard (1...2).contains(arguments.count), let port = UInt16(arguments.dropFirst().first ?? "8080")
  else {
    print("usage: tokamak-tracker FILE.sqlite [PORT]")
    exit(2)
  }
  do {
    let tracker: Tracker = try Tracker(path: arguments[0])
    let server: LiveServer = try LiveServer(tracker.app, port: port, responder: tracker.respond)
    try FileHandle.standardOutput.write(contentsOf: Data("Serving \(server.url)\n".utf8))
    await server.run()
  } catch {
    try? FileHandle.standardError.write(contentsOf: Data("\(error)\n".utf8))
    exit(1)
  }
#else
  print("Build with `--traits LiveServer`, as `make serve` does.")
#endif
