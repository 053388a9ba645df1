/// Text with no element around it. It never becomes markup.
public struct TextNode: HTMLHost {
  /// The text.
  public typealias Props = String
  public typealias Children = Null

  public static func writeHTML(props: String, children: Null, to html: HTMLWriter) throws {
    try html.writeInPieces(props, from: 0, escaping: true)
  }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static var _writesItself: Bool { true }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static func _writeStart(props: _RawAddress, with pen: _Pen) -> _Pen {
    pen.appending(textAt: props)
  }
}

/// Markup that is written as it is, with no check or escaping. Never give it users' text.
public struct UnsafeRawHTML: HTMLHost {
  /// The markup.
  public typealias Props = String
  public typealias Children = Null

  public static func writeHTML(props: String, children: Null, to html: HTMLWriter) throws {
    try html.writeInPieces(props, from: 0, escaping: false)
  }
}

/// The rest of a long text.
private struct Remainder: HTMLHost {
  struct Props: Equatable {
    let text: String
    let offset: Int
    let isEscaped: Bool
  }

  typealias Children = Null

  static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.writeInPieces(props.text, from: props.offset, escaping: props.isEscaped)
  }
}

extension HTMLWriter {
  /// Writes one chunk's worth and leaves the rest to a child, so that a stream can send in between.
  fileprivate func writeInPieces(_ text: String, from offset: Int, escaping: Bool) throws {
    if _slowPath(state.contains(.recording)) {
      return try text.withBytes { try write($0, escaping: escaping) }
    }
    var contiguous: String = text
    let end: Int? = try contiguous.withContiguousBytes { bytes in
      var end: Int = min(bytes.count, offset &+ ByteBuffer.chunkSize)
      // XML refuses two characters of several bytes.
      while let byte = bytes.byte(at: end), byte & 0xC0 == 0x80 { end &+= 1 }
      try write(bytes.extracting(offset..<end), escaping: escaping)
      return end < bytes.count ? end : nil
    }
    guard let end else { return }
    let rest: AnyNode = Remainder.node(.init(text: contiguous, offset: end, isEscaped: escaping))
    changeFollowUp { $0.children = [rest] }
  }
}
