#if LiveServer
  import Foundation
  import FoundationNetworking
  import Testing
  import TokamakLiveServer

  /// The one that `make test-balanced` names.
  private let nginx = ProcessInfo.processInfo.environment["NGINX"]

  private func launch(_ path: String, _ arguments: [String]) throws -> (
    process: Process, output: FileHandle
  ) {
    let (process, output) = (Process(), Pipe())
    (process.executableURL, process.arguments, process.standardOutput) = (
      URL(filePath: path), arguments, output
    )
    try process.run()
    return (process, output.fileHandleForReading)
  }

  /// The `nginx` block of docs/live.md, with these ports.
  private func configuration(front: Int, servers: [String]) throws -> String {
    let page = URL(filePath: #filePath).appending(path: "../../../../docs/live.md").standardized
    let block = try #require(
      String(contentsOf: page, encoding: .utf8).firstMatch(of: /(?s)```nginx\n(.*?)```/)
    ).1
    let http = block.replacing("8081", with: servers[0]).replacing("8082", with: servers[1])
      .replacing("listen 80;", with: "listen 127.0.0.1:\(front);")
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map {
      "\($0)_temp_path \($0);"
    }.joined()
    return
      "daemon off; master_process off; pid pid; events {} http { access_log off; \(folders) \(http) }"
  }

  extension LiveBrowserTests {
    @Test(.enabled(if: nginx != nil, "Run `make test-balanced`."))
    func behindNginxAVisitorStaysWithOneProcessUntilThatGoes() async throws {
      let demo = URL(filePath: CommandLine.arguments[0]).deletingLastPathComponent().appending(
        path: "tokamak-live")
      let servers = try (0..<2).map { _ in try launch(demo.path, ["0"]) }
      defer { for server in servers { kill(server.process.processIdentifier, SIGKILL) } }
      let ports = try servers.map {
        String(
          try #require(
            String(decoding: $0.output.availableData, as: UTF8.self).firstMatch(of: /:(\d+)\//)
          ).1)
      }
      let spare = try start { _ in nil }
      await spare.stop()
      let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      defer { try? FileManager.default.removeItem(at: folder) }
      try configuration(front: try #require(spare.url.port), servers: ports)
        .write(to: folder.appending(path: "nginx.conf"), atomically: true, encoding: .utf8)
      let proxy = try launch(
        try #require(nginx), ["-p", folder.path, "-c", "nginx.conf", "-e", "errors"])
      defer { kill(proxy.process.processIdentifier, SIGKILL) }
      let ready = try launch(
        "/usr/bin/curl",
        [
          "-so", "/dev/null", "--noproxy", "*", "--retry", "9", "--retry-connrefused",
          spare.url.absoluteString,
        ])
      _ = try ready.output.readToEnd()

      // Each process has its own count of cheers, which tells them apart.
      try await browser.open(spare)
      try await browser.click("button")
      try await browser.click("input")
      try await browser.type("Ada")
      for round in 2...7 {
        try await browser.run("net.sockets.at(-1).close()")
        try await browser.click("button")
        try await browser.expect(
          "[$('h1').textContent, $('button').textContent]", is: "Hello, Ada,Cheers: \(round)")
      }
      var counts: [String] = []
      for (server, port) in zip(servers, ports) {
        let (page, _) = try await URLSession.shared.data(
          from: try #require(URL(string: "http://127.0.0.1:\(port)/")))
        counts.append(
          String(
            try #require(String(decoding: page, as: UTF8.self).firstMatch(of: /Cheers: (\d+)/)).1))
        if counts.last != "0" { kill(server.process.processIdentifier, SIGKILL) }
      }
      #expect(counts.sorted() == ["0", "7"])
      try await browser.expect(
        "[$('#tk-notice').textContent, $('button').textContent]",
        is: "The page had to start afresh.,Cheers: 0")
    }
  }
#endif
