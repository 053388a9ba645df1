#if LiveServer
  import TokamakLive

  /// Compresses the app's responses for clients that accept it.
  struct ResponseCompressor: Sendable {
    /// For what is the same for every visitor, such as the script. The key is the plain content.
    private let shared: GzipCache<[UInt8]> = GzipCache(limit: 4 << 20)

    /// It may take as long as a render, so it does not belong on the I/O thread.
    func encode(_ plain: LiveResponse, for request: HTTPRequest) -> HTTPResponse {
      var response: HTTPResponse = HTTPResponse(plain)
      let directives: [String] =
        response[header: "Cache-Control"]?.lowercased().members(partedBy: ",") ?? []
      guard Gzip.isWorthwhile(type: response[header: "Content-Type"] ?? "", size: plain.body.count),
        response[header: "Content-Encoding"] == nil, response[header: "Content-Range"] == nil
      else { return response }
      response[header: "Vary"] =
        (response[header: "Vary"].map { $0 + ", " } ?? "") + "Accept-Encoding"
      guard Gzip.isAccepted(by: request), !Task.isCancelled else { return response }

      // A page may hold both a secret and text that another site chose, and its compressed length
      // then tells how alike they are (BREACH). Random padding makes that take far more requests.
      let compressed: [UInt8]? =
        directives.contains("public")
        ? shared.gzip(for: plain.body, keySize: plain.body.count) { plain.body }
        : Gzip.compress(plain.body, level: 4, padding: .random(in: 1...128))
      guard let compressed else { return response }
      response.body = .bytes(compressed)
      response[header: "Content-Encoding"] = "gzip"
      if let tag = response[header: "ETag"], tag.hasSuffix("\"") {
        response[header: "ETag"] = tag.dropLast() + Gzip.tagSuffix + "\""
      }
      return response
    }
  }
#endif
