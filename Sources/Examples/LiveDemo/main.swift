#if LiveServer
  import TokamakLiveServer

  let arguments: [String] = Array(CommandLine.arguments.dropFirst())
  guard arguments.count <= 1, let port = UInt16(arguments.first ?? "8080") else {
    print("usage: tokamak-live [PORT]")
    exit(2)
  }
  do {
    let server: LiveServer = try LiveServer(Demo.app, port: port)
    try FileHandle.standardOutput.write(contentsOf: Data("Serving \(server.url)\n".utf8))
    await server.run()
  } catch {
    try? FileHandle.standardError.write(contentsOf: Data("\(error)\n".utf8))
    exit(1)
  }
#else
  print("Build with `--traits LiveServer`, as `make serve` does.")
#endif
