extension HTMLWriter {
  /// Starts an element. A void one, such as `img`, gets no end tag and can hold nothing.
  public func open(_ tag: String) throws {
    guard content.holdsElements else { throw misplaced(element: tag) }
    try tag.withBytes { name in
      guard let inner = TagName.content(of: name, in: content) else {
        throw badName(tag, of: "tag")
      }
      elements.append(OpenElement(outer: content, endTag: endTags.end))
      content = inner
      output.append("<", name, ">")
      contentStart = output.end
      endTags.append("</", name, ">")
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
    try name.withBytes { nameBytes in
      guard AttributeName.isValid(nameBytes) else { throw badName(name, of: "attribute") }
      output.truncate(to: contentStart &- 1)
      output.append(" ", nameBytes, "=\"")
      value.withBytes { bytes in
        if AttributeName.wouldRun(bytes, in: nameBytes) {
          output.append("about:blank#blocked")
        } else {
          output.appendEscaped(bytes)
        }
      }
      output.append("\">")
      contentStart = output.end
    }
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

  func write(_ bytes: Bytes, escaping: Bool) throws {
    if _slowPath(content != .html) {
      guard content != .void else { throw misplaced(element: nil) }
      if content.dropsFirstLineFeed, output.end == contentStart, bytes.first == .ascii("\n") {
        output.append(.ascii("\n"))
      }
    }
    if escaping, !content.isRaw { output.appendEscaped(bytes) } else { output.append(bytes) }
  }

  func open(_ tag: String, _ attributes: HTMLAttributes) throws {
    try open(tag)
    for (name, value) in attributes.pairs { if let value { try attribute(name, value) } }
  }

  @inline(__always)
  func closeInnermost() {
    let element: OpenElement = elements.removeLast()
    if _slowPath(content.isRaw) {
      output.defuseRawText(from: contentStart, isScript: content == .script)
    }
    if content != .void { endTags.withBytes(from: element.endTag) { output.append($0) } }
    endTags.truncate(to: element.endTag)
    content = element.outer
    contentStart = -1
  }

  @inline(never)
  private func misplaced(element: String?) -> HostError {
    let what: String = element.map { "the element \(String(reflecting: $0))" } ?? "text"
    let name: String = endTags.withBytes(from: elements.last?.endTag) {
      String(decoding: $0.extracting(droppingFirst: 2).extracting(droppingLast: 1))
    }
    return HostError(
      content == .void
        ? "<\(name)> is a void element, but was given \(what)."
        : "<\(name)> can hold only text, but was given \(what).",
      advice: "Put the child beside the element, not inside it.")
  }

  @inline(never)
  private func badName(_ name: String, of kind: String) -> HostError {
    HostError(
      "\(String(reflecting: String(name.prefix(80)))) is not a usable \(kind) name.",
      advice: """
        Start it with a letter, and go on with ASCII letters, digits and - _ : . only. \
        Do not use plaintext, or col directly in a template.
        """)
  }
}
