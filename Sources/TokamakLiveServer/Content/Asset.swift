#if LiveServer
  import Foundation

  /// A file that a request has named. It answers with its validators and ranges by RFC 9110,
  /// sections 13 and 14.
  struct Asset {
    /// A larger file is streamed as it is, since compressing reads a file whole.
    private static var largestCompressedSize: Int { 8 << 20 }
    private static var unreadable: Refusal { Refusal(500, "The file cannot be read.") }

    private let name: String
    private let file: OpenFile
    private let now: Int = Int(Date().timeIntervalSince1970)

    init(name: String, file: OpenFile) { (self.name, self.file) = (name, file) }

    /// A response may not claim a time later than its own.
    private var modified: Int { min(file.modified, now) }

    func response(to request: HTTPRequest, cache: GzipCache<String>) throws(Refusal) -> HTTPResponse
    {
      let type: String = MediaType.of(name)
      let range: String? = request.method == "GET" ? request.headers["range"] : nil
      let isCompressible: Bool =
        Gzip.isWorthwhile(type: type, size: file.size) && file.size <= Self.largestCompressedSize
      // A range always counts the bytes of the file itself.
      let usesGzip: Bool = isCompressible && range == nil && Gzip.isAccepted(by: request)
      let tag: String = "\"\(file.version)\(usesGzip ? Gzip.tagSuffix : "")\""
      guard meetsExpectations(of: request, tag: tag) else {
        throw Refusal(412, "The file has changed.")
      }

      var response: HTTPResponse = HTTPResponse(
        status: 200, headers: ["ETag": tag, "Cache-Control": "no-cache"],
        body: usesGzip ? .bytes(try compressed(in: cache)) : .file(file, 0..<file.size))
      if isCompressible { response.headers["Vary"] = "Accept-Encoding" }
      if isCached(by: request, tag: tag) {
        (response.status, response.body) = (304, .omitted(size: response.body.size))
        return response
      }
      response.headers["Content-Type"] = type
      response.headers["X-Content-Type-Options"] = "nosniff"
      response.headers["Last-Modified"] = HTTPDate.text(for: modified)
      response.headers["Accept-Ranges"] = "bytes"
      if usesGzip { response.headers["Content-Encoding"] = "gzip" }
      if let range, allowsRange(request, tag: tag), let part = try part(for: range) {
        (response.status, response.body) = (206, .file(file, part))
        response.headers["Content-Range"] =
          "bytes \(part.lowerBound)-\(part.upperBound - 1)/\(file.size)"
      }
      // A small body is read now, which saves the I/O thread from asking for it.
      if case .file(_, let part) = response.body, part.count <= HTTPResponse.pieceSize {
        guard let bytes = file.read(part) else { throw Self.unreadable }
        response.body = .bytes(bytes)
      }
      return response
    }

    private func compressed(in cache: GzipCache<String>) throws(Refusal) -> [UInt8] {
      let bytes: [UInt8]? = cache.gzip(for: file.version + " " + name, keySize: name.utf8.count) {
        file.read(0..<file.size)
      }
      guard let bytes else { throw Self.unreadable }
      return bytes
    }

    // MARK: Conditions. Where a request has both a tag and a date, the tag alone counts.

    private func meetsExpectations(of request: HTTPRequest, tag: String) -> Bool {
      if let tags = request.headers["if-match"] {
        return tags == "*" || tags.members(partedBy: ",").contains(tag)
      }
      return modified <= request.headers["if-unmodified-since"].flatMap(HTTPDate.seconds) ?? .max
    }

    private func isCached(by request: HTTPRequest, tag: String) -> Bool {
      if let tags = request.headers["if-none-match"] {
        return tags == "*" || tags.members(partedBy: ",").contains { $0 == tag || $0 == "W/" + tag }
      }
      return modified <= request.headers["if-modified-since"].flatMap(HTTPDate.seconds) ?? .min
    }

    /// A date from the current second proves nothing, as the file may change again within it.
    private func allowsRange(_ request: HTTPRequest, tag: String) -> Bool {
      guard let validator = request.headers["if-range"] else { return true }
      return validator == tag || (modified < now && HTTPDate.seconds(in: validator) == modified)
    }

    // MARK: Ranges

    /// Of 10 bytes, `bytes=2-4` gives `2..<5`, `bytes=7-` gives `7..<10`, and so does `bytes=-3`.
    ///
    /// - Returns: Nil for several ranges or a malformed one, which a server may ignore.
    private func part(for header: String) throws(Refusal) -> Range<Int>? {
      guard header.lowercased().hasPrefix("bytes=") else { return nil }
      let ranges: [String] = String(header.dropFirst(6)).members(partedBy: ",")
      guard ranges.count == 1 else { return nil }
      let ends: [Substring] = ranges[0].split(separator: "-", omittingEmptySubsequences: false)
      guard ends.count == 2 else { return nil }
      if ends[0].isEmpty {
        guard let count = Int(digits: ends[1]) else { return nil }
        if count > 0 { return file.size == 0 ? nil : (0..<file.size).suffix(count) }
      } else {
        guard let first = Int(digits: ends[0]),
          let last = ends[1].isEmpty ? Int.max : Int(digits: ends[1]), first <= last
        else { return nil }
        if first < file.size { return first..<min(last, file.size - 1) + 1 }
      }
      throw Refusal(
        416, "The range is outside the file.", headers: ["Content-Range": "bytes */\(file.size)"])
    }
  }
#endif
