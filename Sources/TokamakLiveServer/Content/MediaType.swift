#if LiveServer
  /// The `Content-Type` of files.
  enum MediaType {
    private static let text: [String: String] = [
      "css": "text/css", "csv": "text/csv", "htm": "text/html", "html": "text/html",
      "ics": "text/calendar", "js": "text/javascript", "cjs": "text/javascript",
      "mjs": "text/javascript", "md": "text/markdown", "tsv": "text/tab-separated-values",
      "txt": "text/plain", "vtt": "text/vtt",
    ]

    /// JSON is always UTF-8 and XML names its own encoding, so neither gets a charset.
    private static let others: [String: String] = [
      "json": "application/json", "map": "application/json", "jsonld": "application/ld+json",
      "geojson": "application/geo+json", "webmanifest": "application/manifest+json",
      "xml": "application/xml", "atom": "application/atom+xml", "rss": "application/rss+xml",
      "xhtml": "application/xhtml+xml", "yaml": "application/yaml", "yml": "application/yaml",
      "wasm": "application/wasm", "pdf": "application/pdf", "epub": "application/epub+zip",
      "zip": "application/zip", "gz": "application/gzip", "tar": "application/x-tar",
      "apng": "image/apng", "avif": "image/avif", "bmp": "image/bmp", "gif": "image/gif",
      "heic": "image/heic", "ico": "image/vnd.microsoft.icon", "jpeg": "image/jpeg",
      "jpg": "image/jpeg", "jxl": "image/jxl", "png": "image/png", "svg": "image/svg+xml",
      "tif": "image/tiff", "tiff": "image/tiff", "webp": "image/webp",
      "otf": "font/otf", "ttf": "font/ttf", "woff": "font/woff", "woff2": "font/woff2",
      "aac": "audio/aac", "flac": "audio/flac", "m4a": "audio/mp4", "mp3": "audio/mpeg",
      "oga": "audio/ogg", "ogg": "audio/ogg", "opus": "audio/ogg", "wav": "audio/wav",
      "m4v": "video/mp4", "mov": "video/quicktime", "mp4": "video/mp4", "ogv": "video/ogg",
      "webm": "video/webm", "m3u8": "application/vnd.apple.mpegurl",
      "glb": "model/gltf-binary", "gltf": "model/gltf+json",
    ]

    static func of(_ path: String) -> String {
      let suffix: String =
        path.lastIndex(of: ".").map { path[$0...].dropFirst().lowercased() } ?? ""
      return text[suffix].map { $0 + "; charset=utf-8" } ?? others[suffix]
        ?? "application/octet-stream"
    }

    /// Whether content of this type has no compression of its own.
    static func isCompressible(_ contentType: String) -> Bool {
      guard let type = contentType.lowercased().members(partedBy: ";").first else { return false }
      return type.hasPrefix("text/")
        || ["json", "xml", "/yaml", "/wasm", "/otf", "/ttf"].contains(where: type.hasSuffix)
    }
  }
#endif
