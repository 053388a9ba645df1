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
  case nil, "--quick":
    print(report(plan, arguments: arguments))
    print("\n" + largePagesReport(arguments: arguments))
  case "--large": print(largePagesReport(arguments: []))
  case "measure-table", "measure-list":
    let isList: Bool = arguments[0] == "measure-list"
    print(await measureLargePage(isList: isList, sessions: plan.largeSessions, hello: hello))
  case "measure-upload": print("\n" + measureUpload(megabytes: plan.uploadMegabytes, hello: hello))
  case "measure-sessions": try finish(with: measureSessions(plan, app: app, hello: hello))
  case "measure-echo": try finish(with: measureLoopback(plan, server: "serve-echo", hello: hello))
  case "measure-live": try finish(with: measureLoopback(plan, server: "serve-live", hello: hello))
  case "serve-echo": serve(app, echoes: true)
  case "serve-live": serve(app, echoes: false)
  default:
    print("usage: tokamak-live-load [--quick | --large]")
    exit(2)
  }
#else
  print("Build with `--traits LiveServer`, as `make bench-live` does.")
#endif
