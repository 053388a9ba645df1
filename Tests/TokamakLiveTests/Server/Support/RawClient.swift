#if LiveServer
  import CLiveServer
  import Testing

  @testable import TokamakLiveServer

  /// Sends exactly the bytes that a test gives, and shares no parser with the server.
  final class RawClient {
    struct Response {
      let status: Int
      /// By their names in lower case.
      let headers: [String: String]
      let body: [UInt8]

      var text: String { String(decoding: body, as: UTF8.self) }

      func gunzipped() throws -> [UInt8] {
        var (input, output) = (body, [UInt8](repeating: 0, count: 1 << 20))
        let count: Int? = input.withUnsafeMutableBufferPointer { input in
          output.withUnsafeMutableBufferPointer { output in
            var stream = z_stream()
            (stream.next_in, stream.avail_in) = (input.baseAddress, UInt32(input.count))
            (stream.next_out, stream.avail_out) = (output.baseAddress, UInt32(output.count))
            return withUnsafeMutablePointer(to: &stream) { stream in
              inflateInit2_(stream, 31, zlibVersion(), Int32(MemoryLayout<z_stream>.size))
              defer { inflateEnd(stream) }
              return inflate(stream, Z_FINISH) == Z_STREAM_END ? Int(stream.pointee.total_out) : nil
            }
          }
        }
        return Array(output.prefix(try #require(count)))
      }
    }

    struct Frame: Equatable {
      let opcode: UInt8
      let payload: [UInt8]

      static func text(_ text: String) -> Frame { Frame(opcode: 1, payload: Array(text.utf8)) }

      static func close(_ code: UInt16, _ reason: String = "") -> Frame {
        Frame(opcode: 8, payload: [UInt8(code >> 8), UInt8(code & 255)] + reason.utf8)
      }

      var closeCode: Int? { opcode == 8 ? payload.prefix(2).reduce(0) { $0 << 8 + Int($1) } : nil }

      /// As a client sends it.
      func bytes(isFinal: Bool = true) -> [UInt8] {
        let (count, mask): (Int, [UInt8]) = (payload.count, [7, 200, 33, 90])
        let (code, width) = count < 126 ? (count, 0) : count < 65_536 ? (126, 2) : (127, 8)
        let length = (0..<width).reversed().map { UInt8(truncatingIfNeeded: count >> ($0 * 8)) }
        let start: [UInt8] = [(isFinal ? 0x80 : 0) | opcode, 0x80 | UInt8(code)]
        return start + length + mask + payload.enumerated().map { $1 ^ mask[$0 % 4] }
      }
    }

    struct Ended: Error {}

    static let handshake = [
      "Upgrade: WebSocket", "Connection: keep-alive, Upgrade", "Sec-WebSocket-Version: 13",
      "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
    ]

    let socket: Socket
    private var unread: [UInt8] = []
    private var isClosed = false

    init(host: String = "127.0.0.1", port: Int) throws {
      socket = try Socket.connected(host: host, port: UInt16(port))
    }

    deinit { close() }

    func close() {
      if !isClosed { socket.close() }
      isClosed = true
    }

    static func request(_ target: String, _ lines: [String] = [], method: String = "GET") -> String
    {
      (["\(method) \(target) HTTP/1.1", "Host: localhost"] + lines + ["", ""]).joined(
        separator: "\r\n")
    }

    // MARK: Writing

    /// - Returns: How many bytes the system took.
    func offer(_ bytes: ArraySlice<UInt8>) throws -> Int {
      guard !bytes.isEmpty else { return 0 }
      switch bytes.withUnsafeBytes(socket.write) {
      case .bytes(let count): return count
      case .wouldBlock: return 0
      case .ended: throw Ended()
      }
    }

    func send(_ bytes: [UInt8]) async throws {
      var rest = bytes[...]
      try await LiveServerTests.eventually {
        rest = rest.dropFirst(try offer(rest))
        return rest.isEmpty
      }
    }

    func send(_ text: String) async throws { try await send(Array(text.utf8)) }
    func send(_ frame: Frame) async throws { try await send(frame.bytes()) }

    // MARK: Reading

    func ask(_ target: String, _ lines: [String] = [], method: String = "GET") async throws
      -> Response
    {
      try await send(Self.request(target, lines, method: method))
      return try await response(hasBody: method != "HEAD")
    }

    func response(hasBody: Bool = true) async throws -> Response {
      var end: Int?
      try await read {
        end = unread.firstRange(of: [13, 10, 13, 10])?.upperBound
        return end != nil
      }
      let lines = String(decoding: try await take(end!), as: UTF8.self).split(separator: "\r\n")
      let status = try #require(Int(lines[0].split(separator: " ")[1]))
      let fields = lines.dropFirst().map { $0.split(separator: ": ", maxSplits: 1) }
      let headers = Dictionary(fields.map { ($0[0].lowercased(), String($0.last!)) }) {
        "\($0), \($1)"
      }
      let size = hasBody && status != 304 ? headers["content-length"].flatMap { Int($0) } ?? 0 : 0
      return Response(status: status, headers: headers, body: try await take(size))
    }

    func upgraded(_ lines: [String] = []) async throws -> RawClient {
      try #require(try await ask("/", Self.handshake + lines).status == 101)
      return self
    }

    func frame() async throws -> Frame {
      let start = try await take(2)
      try #require(start[0] & 0xF0 == 0x80 && start[1] < 0x80, "It is final, and has no mask.")
      var count = Int(start[1])
      if count >= 126 {
        count = try await take(count == 126 ? 2 : 8).reduce(0) { $0 << 8 + Int($1) }
      }
      return Frame(opcode: start[0] & 0x0F, payload: try await take(count))
    }

    /// All that comes until the server ends the connection.
    @discardableResult
    func rest() async throws -> [UInt8] {
      do { try await read { false } } catch is Ended {}
      return try await take(unread.count)
    }

    func take(_ count: Int) async throws -> [UInt8] {
      try await read { unread.count >= count }
      defer { unread.removeFirst(count) }
      return Array(unread.prefix(count))
    }

    /// Moves what has arrived out of the system's buffers.
    ///
    /// - Returns: Whether it stopped because it had enough.
    @discardableResult
    func collect(until isEnough: () -> Bool = { false }) throws -> Bool {
      let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: 64 << 10, alignment: 1)
      defer { buffer.deallocate() }
      while !isEnough() {
        switch socket.read(into: buffer) {
        case .bytes(let count): unread += UnsafeRawBufferPointer(rebasing: buffer[..<count])
        case .wouldBlock: return false
        case .ended: throw Ended()
        }
      }
      return true
    }

    private func read(until isEnough: () -> Bool) async throws {
      try await LiveServerTests.eventually { try collect(until: isEnough) }
    }
  }
#endif
