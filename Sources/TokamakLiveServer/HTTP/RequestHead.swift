#if LiveServer
  import CLiveServer
  import Foundation

  /// A request's first line and headers, copied unchecked from libmicrohttpd.
  ///
  /// The library parses in place, so its strings lie in one buffer in the order they were sent.
  /// Their addresses give away the two ways in which version 0.9.75 alters a request.
  struct RequestHead {
    let method: String
    let target: String
    let version: String
    private(set) var fields: [(name: String, value: String)] = []
    /// False if a NUL has cut the target short, or a header was continued on a second line.
    private(set) var isIntact: Bool

    /// The target as it was sent, which the library shows once, before it decodes it.
    struct Target {
      let text: String
      fileprivate let end: UnsafePointer<CChar>

      /// This also empties the query in the library's buffer. The library would spend 64 bytes of
      /// the connection's memory on each field, and gives no answer if that runs out.
      init(taking target: UnsafePointer<CChar>) {
        (text, end) = (String(cString: target), target + strlen(target))
        if let mark = strchr(target, Int32(UInt8(ascii: "?"))), mark[1] != 0 { mark[1] = 0 }
      }
    }

    init(
      of connection: OpaquePointer, method: UnsafePointer<CChar>, target: Target,
      version: UnsafePointer<CChar>
    ) {
      (self.method, self.target) = (String(cString: method), target.text)
      self.version = String(cString: version)
      isIntact = !(2..<HTTPDaemon.connectionMemory).contains(version - target.end)
      let addField: MHD_KeyValueIterator = { head, _, name, value in
        guard let head, let name, let value else { return tokamak_yes }
        head.assumingMemoryBound(to: RequestHead.self).pointee.add(name, value)
        return tokamak_yes
      }
      _ = withUnsafeMutablePointer(to: &self) {
        MHD_get_connection_values(connection, tokamak_headers, addField, $0)
      }
    }

    private mutating func add(_ name: UnsafePointer<CChar>, _ value: UnsafePointer<CChar>) {
      // The library appends a continuation line to a copy of the name, which lies past the value.
      if name > value, value.pointee != 0 { isIntact = false }
      fields.append((String(cString: name), String(cString: value)))
    }
  }
#endif
