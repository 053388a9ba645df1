#if LiveServer
  import CLiveServer
  import Foundation

  /// The server's side of the opening handshake, by RFC 6455 section 4.2.
  enum Handshake {
    /// An offer of any other protocol, such as HTTP/2, is ignored.
    static func isOffered(by request: HTTPRequest) -> Bool {
      request.version != "HTTP/1.0" && request.list("upgrade").contains("websocket")
    }

    /// - Returns: The headers of the 101 response.
    static func accept(_ request: HTTPRequest) throws(Refusal) -> [String: String] {
      guard request.method == "GET", !request.hasBody,
        request.list("connection").contains("upgrade"),
        let key = request.headers["sec-websocket-key"], Data(base64Encoded: key)?.count == 16
      else { throw Refusal(400, "The WebSocket handshake is malformed.") }
      guard request.headers["sec-websocket-version"] == "13" else {
        throw Refusal(
          426, "Only version 13 of WebSocket is spoken.",
          headers: ["Sec-WebSocket-Version": "13", "Upgrade": "websocket", "Connection": "Upgrade"])
      }
      let challenge: [UInt8] = Array((key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").utf8)
      var digest: [UInt8] = Array(repeating: 0, count: 20)
      tokamak_sha1(challenge, challenge.count, &digest)
      return ["Upgrade": "websocket", "Sec-WebSocket-Accept": Data(digest).base64EncodedString()]
    }
  }
#endif
