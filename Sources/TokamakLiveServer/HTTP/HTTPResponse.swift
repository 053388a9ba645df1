#if LiveServer
  import TokamakLive

  /// What is to be sent for a request.
  struct HTTPResponse: Sendable {
    enum Body: Sendable {
      case bytes([UInt8])
      /// Bytes that count against the budget of unread responses.
      case held(OutputBudget.Share)
      /// A part of a file, which is read piece by piece as the client takes it.
      case file(OpenFile, Range<Int>)
      /// For HEAD and 304, which state the length of a body and do not send it.
      case omitted(size: Int)

      var size: Int {
        switch self {
        case .bytes(let bytes): bytes.count
        case .held(let share): share.size
        case .file(_, let range): range.count
        case .omitted(let size): size
        }
      }
    }

    /// A body of this size goes out with the head. A larger one is sent in such pieces.
    static var pieceSize: Int { 32 << 10 }

    var status: Int
    /// All but the length and the date.
    var headers: [String: String]
    var body: Body
    /// The value of each `Set-Cookie`, which unlike other headers cannot share a line.
    var cookies: [String] = []

    /// A header, whatever the case of its name.
    subscript(header name: String) -> String? {
      get { headers.first { $0.key.lowercased() == name.lowercased() }?.value }
      set {
        headers = headers.filter { $0.key.lowercased() != name.lowercased() }
        headers[name] = newValue
      }
    }

    /// The library decides how a body is framed.
    var headerLines: [(name: String, value: String)] {
      headers.filter { !["transfer-encoding", "content-length"].contains($0.key.lowercased()) }
        .map { ($0, $1.trimmingBlanks) } + cookies.map { ("Set-Cookie", $0) }
    }
  }

  extension HTTPResponse {
    init(_ response: LiveResponse) {
      self.init(status: response.status, headers: response.headers, body: .bytes(response.body))
      cookies = response.headerLines.suffix(response.cookies.count).map(\.value)
    }
  }

  /// The server's own answer to a request that it will not serve.
  struct Refusal: Error {
    static var busy: Refusal {
      Refusal(503, "The server is busy. Try again.", headers: ["Retry-After": "1"])
    }

    let response: HTTPResponse

    init(_ status: Int, _ reason: String, headers: [String: String] = [:]) {
      let common: [String: String] = [
        "Content-Type": "text/plain; charset=utf-8", "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
      ]
      response = HTTPResponse(
        status: status, headers: common.merging(headers) { $1 },
        body: .bytes(Array((reason + "\n").utf8)))
    }
  }
#endif
