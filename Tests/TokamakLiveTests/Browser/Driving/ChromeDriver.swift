#if LiveServer
  import Foundation
  import Testing

  /// One headless Chromium, behind the HTTP interface of its driver.
  @MainActor final class ChromeDriver: Driver {
    private let process: DriverProcess
    private var base = "/session"

    init(program: String) throws {
      process = try DriverProcess(
        [program, "--port=0"], announcement: /successfully on port (\d+)\./)
      let arguments = [
        "--headless", "--no-sandbox", "--disable-background-networking", "--window-size=900,700",
      ]
      let session = try call(
        "", ["capabilities": ["alwaysMatch": ["goog:chromeOptions": ["args": arguments]]]])
      base += "/" + (try #require((session as? [String: Any])?["sessionId"] as? String))
    }

    func quit() {
      _ = try? request("DELETE", "", [:])
      process.terminate()
    }

    func call(_ path: String, _ body: [String: Any]) throws -> Any {
      try request("POST", path, body)
    }

    /// URLSession fails on the driver's headers, which have no space after their colons.
    private func request(_ method: String, _ path: String, _ body: [String: Any]) throws -> Any {
      let json = try JSONSerialization.data(withJSONObject: body)
      try process.write(
        "\(method) \(base)\(path) HTTP/1.1\r\nHost: localhost\r\nContent-Length: \(json.count)\r\n\r\n",
        json)
      let (head, answer) = try process.read(upTo: "\r\n\r\n") {
        $0.firstMatch(of: /(?i)content-length: ?(\d+)/).flatMap { Int($0.1) }
      }
      let value = (answer as? [String: Any])?["value"] ?? ()
      guard head.hasPrefix("HTTP/1.1 200") else {
        throw Browser.Failure(
          description: "\(path): \((value as? [String: Any])?["message"] ?? value)")
      }
      return value
    }
  }
#endif
