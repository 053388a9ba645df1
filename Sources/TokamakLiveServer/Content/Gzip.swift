#if LiveServer
  import CLiveServer

  /// The gzip content coding, with zlib.
  enum Gzip {
    /// Sets the entity tag of compressed content apart from that of the plain one.
    static var tagSuffix: String { "-gzip" }

    /// Less than 256 bytes would gain no more than the gzip header costs.
    static func isWorthwhile(type: String, size: Int) -> Bool {
      size >= 256 && MediaType.isCompressible(type)
    }

    /// Whether `Accept-Encoding` allows gzip, and does not prefer no coding to it.
    static func isAccepted(by request: HTTPRequest) -> Bool {
      var weights: [String: Double] = [:]
      for member in request.list("accept-encoding") {
        let parts: [String] = member.members(partedBy: ";")
        guard let coding = parts.first else { continue }
        let weight: String? = parts.dropFirst().first { $0.hasPrefix("q=") }
        weights[coding] = weight.map { Double($0.dropFirst(2)) ?? 0 } ?? 1
      }
      let gzip: Double = weights["gzip"] ?? weights["x-gzip"] ?? weights["*"] ?? 0
      return gzip > 0 && gzip >= weights["identity"] ?? 0
    }

    /// - Parameter padding: The length of a file name to put in the header, which browsers ignore.
    /// - Returns: Nil if zlib has no memory.
    static func compress(_ bytes: [UInt8], level: Int32, padding: Int = 0) -> [UInt8]? {
      guard let count = UInt32(exactly: bytes.count) else { return nil }
      // zlib keeps the addresses of all these from one call to the next.
      let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)
      let header: UnsafeMutablePointer<gz_header> = .allocate(capacity: 1)
      let name: UnsafeMutablePointer<UInt8> = .allocate(capacity: padding + 1)
      let piece: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: 32 << 10)
      defer {
        stream.deallocate()
        header.deallocate()
        name.deallocate()
        piece.deallocate()
      }
      stream.initialize(to: z_stream())
      guard tokamak_start_gzip(stream, level) == Z_OK else { return nil }
      defer { deflateEnd(stream) }
      if padding > 0 {
        name.initialize(repeating: UInt8(ascii: "x"), count: padding + 1)
        name[padding] = 0
        header.initialize(to: gz_header())
        header.pointee.name = name
        deflateSetHeader(stream, header)
      }
      return bytes.withUnsafeBufferPointer { input in
        stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
        stream.pointee.avail_in = count
        var (output, status): ([UInt8], Int32) = ([], Z_OK)
        while status == Z_OK {
          (stream.pointee.next_out, stream.pointee.avail_out) = (
            piece.baseAddress, UInt32(piece.count)
          )
          status = deflate(stream, Z_FINISH)
          output.append(contentsOf: piece.dropLast(Int(stream.pointee.avail_out)))
        }
        return status == Z_STREAM_END ? output : nil
      }
    }
  }
#endif
