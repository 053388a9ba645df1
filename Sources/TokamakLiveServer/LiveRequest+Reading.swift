#if LiveServer
  import CWebSockets
  import TokamakLive

  extension LiveRequest {
    /// The library has decoded the target, so it is encoded again. Of the headers it keeps those
    /// that it knows by name.
    init(readFrom socket: OpaquePointer) {
      func read(_ token: lws_token_indexes, fragment: Int32? = nil) -> [UInt8]? {
        let length: Int32 = lws_hdr_total_length(socket, token)
        guard length > 0 else { return nil }
        var bytes: [CChar] = Array(repeating: 0, count: Int(length) + 2)
        let count: Int32 =
          fragment.map { lws_hdr_copy_fragment(socket, &bytes, length + 2, token, $0) }
          ?? lws_hdr_copy(socket, &bytes, length + 2, token)
        return count < 0 ? nil : bytes.prefix(Int(count)).map(UInt8.init(truncatingIfNeeded:))
      }
      var headers: [String: String] = [:]
      for token in (0..<WSI_TOKEN_COUNT.rawValue).map(lws_token_indexes.init(_:)) {
        guard let value = read(token),
          let name = lws_token_to_string(token).map(String.init(cString:)),
          name.hasSuffix(":") || name == "x-forwarded-for"
        else { continue }
        headers[String(name.prefix { $0 != ":" })] = String(decoding: value, as: UTF8.self)
      }
      var fields: [String] = []
      while let field = read(WSI_TOKEN_HTTP_URI_ARGS, fragment: Int32(fields.count)) {
        fields.append(field.percentEncoded(keeping: "="))
      }
      let path: [UInt8] = read(WSI_TOKEN_GET_URI) ?? read(WSI_TOKEN_HEAD_URI) ?? []
      let query: String = fields.isEmpty ? "" : "?" + fields.joined(separator: "&")
      self.init(target: path.percentEncoded(keeping: "/:@") + query, headers: headers)
    }
  }

  extension [UInt8] {
    fileprivate func percentEncoded(keeping signs: String) -> String {
      let kept: CharacterSet = CharacterSet(charactersIn: "a"..."z").union(
        .init(charactersIn: "A"..."Z")
      )
      .union(.init(charactersIn: "0123456789-._~" + signs))
      return String(decoding: self, as: UTF8.self).addingPercentEncoding(
        withAllowedCharacters: kept) ?? ""
    }
  }
#endif
