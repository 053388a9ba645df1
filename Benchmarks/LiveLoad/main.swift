#if LiveServer
  import TokamakLiveServer

  let arguments: [String] = Array(CommandLine.arguments.dropFirst())
  let plan: Plan = arguments.last == "--quick" ? .quick : .full
  let app: LiveApp = Counter.app()
  let hello: String = await Visitor.hello(to: app)

  func finish(with figures: Figures) throws -> Never {
    try FileHandle.standardOutput.write(contentsOf: JSONEncoder().encode(figures))
    exit(0)
  }

  switch arguments.first {
  case nil, "--quick": print(report(plan, arguments: arguments))
  case "measure-sessions": try finish(with: measureSessions(plan, app: app, hello: hello))
  case "measure-echo": try finish(with: measureLoopback(plan, server: "serve-echo", hello: hello))
  case "measure-live": try finish(with: measureLoopback(plan, server: "serve-live", hello: hello))
  case "serve-echo": serve(app, echoes: true)
  case "serve-live": serve(app, echoes: false)
  default:
    print("usage: tokamak-live-load [--quick]")
    exit(2)
  }
#else
  print("Build with `--traits LiveServer`, as `make bench-live` does.")
#endif
