extension HTMLWriter {
  /// Starts an element. A void one, such as `img`, gets no end tag and can hold nothing.
  public func open(_ tag: String) throws {
    try tag.withBytes { name in
      guard let kind = ElementKind.named(name, inXML: state.contains(.xml)) else {
        throw HostError.badName(tag, of: "tag")
      }
      guard _fastPath(!state.has(anyOf: kind.needsCare)) else {
        return try open(tag, carefully: kind)
      }
      writeStartTag(name, inner: kind.state(inside: state))
    }
  }

  /// Adds an attribute to the element just opened. A `javascript:` URL is replaced by a blank one.
  // Saves about 90 instructions an attribute in html-elements-1k.
  @inline(__always)
  public func attribute(_ name: String, _ value: String) throws {
    guard output.end == contentStart, elements.count > inheritedElements else {
      throw HostError(
        "The attribute \(String(reflecting: name)) has no start tag to go in.",
        advice: "Write attributes directly after open(_:).")
    }
    if _slowPath(state.contains(.hasSpecialAttributes)), takesSpecially(name, value) { return }
    try extendStartTag { try append(attribute: name, value, in: state) }
  }

  /// Writes text, which never becomes markup.
  public func text(_ text: String) throws {
    try text.withBytes { try write($0, escaping: true) }
  }

  /// Ends the innermost element that this host opened.
  public func close() throws {
    guard elements.count > inheritedElements else {
      throw HostError(
        "A host closed an element that it had not opened.",
        advice: "Call close() at most once for each open(_:).")
    }
    closeInnermost()
  }

  func openElement(_ tag: String, _ attributes: HTMLAttributes) throws {
    try open(tag)
    try attributes.pairs.lendEach { pair in
      if let value = pair.1 { try attribute(pair.0, value) }
      return true
    }
  }

  @inline(__always)
  func writeStartTag(_ name: Bytes, inner: ParserState) {
    elements.append(OpenElement(outer: state, endTag: endTags.end))
    state = inner
    output.append("<", name, ">")
    contentStart = output.end
    endTags.append("</", name, ">")
  }

  @inline(__always)
  func extendStartTag(_ body: () throws -> Void) rethrows {
    output.truncate(to: contentStart &- 1)
    defer {
      output.append(.ascii(">"))
      contentStart = output.end
    }
    try body()
  }

  /// - Parameter inner: The state inside its element.
  @inline(__always)
  func append(attribute name: String, _ value: String, in inner: ParserState) throws {
    if _slowPath(adoption != nil), let adoption, name.withBytes(Adoption.changes) {
      return try appendStandIns(for: name, value, in: inner, of: adoption)
    }
    try appendAsGiven(attribute: name, value, in: inner)
  }

  @inline(__always)
  func appendAsGiven(attribute name: String, _ value: String, in inner: ParserState) throws {
    try name.withBytes { nameBytes in
      guard AttributeName.isValid(nameBytes, inXML: inner.contains(.xml)) else {
        throw HostError.badName(name, of: "attribute")
      }
      output.append(" ", nameBytes, "=\"")
      value.withBytes { bytes in
        // Where the state is uncertain, a parser may take an `object` of SVG for one of HTML.
        if AttributeName.wouldRun(
          bytes, in: nameBytes, ofObject: inner.has(anyOf: [.object, .xml, .uncertain]))
        {
          output.append(AttributeName.blockedURL)
        } else if _slowPath(inner.contains(.xml)) {
          output.appendEscapedForXML(bytes, inAttribute: true)
        } else {
          output.appendEscaped(bytes)
        }
      }
      output.append(.ascii("\""))
    }
  }

  @inline(__always)
  func write(_ bytes: Bytes, escaping: Bool) throws {
    if _slowPath(state.has(anyOf: [.content, .xml, .recording])) {
      return try writeCarefully(bytes, escaping: escaping)
    }
    if escaping { output.appendEscaped(bytes) } else { output.append(bytes) }
  }

  @inline(never)
  private func writeCarefully(_ bytes: Bytes, escaping: Bool) throws {
    if let recorder {
      let text: String = String(decoding: bytes)
      return recorder.add(escaping ? .text(text) : .unsafeMarkup(text))
    }
    let content: Content = state.content
    guard content != .void else { throw misplaced("text") }
    if content.dropsFirstLineFeed, output.end == contentStart, bytes.first == .ascii("\n") {
      output.append(.ascii("\n"))
    }
    guard escaping, !content.isRaw else { return output.append(bytes) }
    if state.contains(.xml) { return output.appendEscapedForXML(bytes, inAttribute: false) }
    if content == .tableParts, !bytes.allSatisfy({ $0 <= .ascii(" ") }) {
      warnOfMoving("Text", for: state.intersection(.ofParent))
    }
    guard content == .literal else { return output.appendEscaped(bytes) }
    let refused: String.UTF8View = (state.contains(.uncertain) ? "<\r\0&" : "<\r\0").utf8
    guard bytes.allSatisfy({ !refused.contains($0) }) else {
      throw HostError(
        "\(innermostName) takes text with no escapes, and was given a character that needs one.",
        advice: "Put such text in a pre, or leave out each <, & and carriage return.")
    }
    output.append(bytes)
  }

  @inline(__always)
  func closeInnermost() {
    let element: OpenElement = elements.removeLast()
    if _slowPath(element.isSpecial) { return closeSpecial(element) }
    writeEndTag(of: element)
  }

  @inline(__always)
  func writeEndTag(of element: OpenElement) {
    if state.intersection(.content) != ParserState(.void) {
      endTags.withBytes(from: element.endTag) { output.append($0) }
    }
    endTags.truncate(to: element.endTag)
    state = element.outer
    contentStart = -1
  }

  // MARK: Mistakes

  /// With its brackets. A part of a page that is written later does not know it.
  private var innermostName: String {
    guard let element = elements.last else { return "Its parent" }
    return "<"
      + endTags.withBytes(from: element.endTag) {
        String(decoding: $0.extracting(droppingFirst: 2))
      }
  }

  @inline(never)
  func misplaced(_ what: String) -> HostError {
    HostError(
      "\(innermostName) \(state.content == .void ? "is a void element" : "can hold only text"), but was given \(what).",
      advice: "Put the child beside the element, not inside it.")
  }

  func warnOfMoving(_ what: String, for conflicts: ParserState) {
    changeFollowUp {
      $0.warnings.append(
        HostError(
          "\(what) cannot stand \(conflicts.ancestorName). A browser will build another tree than this one.",
          advice: "Change one of the two elements, or move one."))
    }
  }
}

extension HostError {
  @inline(never)
  static func badName(_ name: String, of kind: String) -> HostError {
    HostError(
      "\(String(reflecting: String(name.prefix(80)))) is not a usable \(kind) name.",
      advice: """
        Start it with a letter, an ASCII one for a tag, and go on with letters, digits and - _ : . \
        only. Do not use plaintext, or col directly in a template.
        """)
  }
}
