#if LiveServer
  import Foundation
  import Testing

  /// A program that takes commands at a port of this machine, and one connection to it.
  final class DriverProcess {
    private let process = Process()
    private let connection = FileHandle(
      fileDescriptor: socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0), closeOnDealloc: true)
    private var unread = Data()

    /// - Parameter announcement: Matches the line in which it prints its port.
    init(_ arguments: [String], announcement: Regex<(Substring, Substring)>) throws {
      let output = Pipe()
      (process.executableURL, process.arguments) = (URL(filePath: "/usr/bin/env"), arguments)
      (process.standardOutput, process.standardError) = (output, FileHandle.nullDevice)
      try process.run()
      var said = ""
      while !said.contains(announcement) {
        let data = output.fileHandleForReading.availableData
        guard !data.isEmpty else { throw Browser.Failure(description: "It ended: \(said)") }
        said += String(decoding: data, as: UTF8.self)
      }
      // A pipe that nobody reads would stop the program once it is full.
      Thread.detachNewThread { _ = try? output.fileHandleForReading.readToEnd() }
      var address = sockaddr_in()
      address.sin_family = sa_family_t(AF_INET)
      address.sin_addr.s_addr = inet_addr("127.0.0.1")
      address.sin_port = UInt16(said.firstMatch(of: announcement)!.1)!.bigEndian
      let status = withUnsafeBytes(of: address) {
        connect(
          connection.fileDescriptor, $0.baseAddress!.assumingMemoryBound(to: sockaddr.self),
          socklen_t($0.count))
      }
      try #require(status == 0)
    }

    /// It inherits the signals that the tests' threads block, SIGTERM among them.
    func terminate() { kill(process.processIdentifier, SIGKILL) }

    func write(_ head: String, _ body: Data) throws {
      try connection.write(contentsOf: Data(head.utf8) + body)
    }

    /// Reads a head that ends with `separator`, and the JSON after it.
    ///
    /// - Parameter length: Finds the size of the JSON in the head.
    func read(upTo separator: String, length: (String) -> Int?) throws -> (head: String, json: Any)
    {
      while true {
        if let end = unread.range(of: Data(separator.utf8)) {
          let head = String(decoding: unread[..<end.lowerBound], as: UTF8.self)
          let (size, rest) = (try #require(length(head)), unread[end.upperBound...])
          if rest.count >= size {
            unread = Data(rest.dropFirst(size))
            return (head, try JSONSerialization.jsonObject(with: Data(rest.prefix(size))))
          }
        }
        let data = connection.availableData
        guard !data.isEmpty else { throw Browser.Failure(description: "The driver hung up.") }
        unread += data
      }
    }
  }
#endif
