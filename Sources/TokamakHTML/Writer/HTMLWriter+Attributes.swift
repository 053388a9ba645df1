// How the attributes of a typed tag are written.

extension HTMLWriter {
  func open(_ tag: String, with attributes: HTMLAttribute) throws {
    try open(tag)
    guard _slowPath(state.has(anyOf: [.hasSpecialAttributes, .xml])) else {
      return try extendStartTag { try append(attributes, in: state) }
    }
    for (name, value) in attributes.singles.compactMap(\.pair) { try attribute(name, value) }
  }

  /// - Parameter inner: The state inside their element.
  func append(_ attributes: HTMLAttribute, in inner: ParserState) throws {
    if _slowPath(adoption != nil), let marked = adoption!.marking(attributes, in: inner) {
      for attribute in marked { try append(single: attribute, in: inner) }
    } else if case .list(let all) = attributes.storage {
      try all.lendEach {
        try append(single: $0, in: inner)
        return true
      }
    } else {
      try append(single: attributes, in: inner)
    }
  }

  private func append(single attribute: HTMLAttribute, in inner: ParserState) throws {
    switch attribute.storage {
    case .text(let value, let name) where adoption == nil || !name.withBytes(Adoption.changes):
      var cursor: ByteCursor = output.cursor()
      guard !cursor.append(plain: attribute) else { return output.advance(to: cursor) }
      name.withBytes { output.append(" ", $0, "=\"") }
      output.appendEscaped(value)
      output.append(.ascii("\""))
    case .style(let style) where adoption == nil:
      style.append(to: &output)
    case .rare(.custom(let name, let value)):
      try append(attribute: name, value, in: inner)
    case .absent:
      break
    default:
      if let (name, value) = attribute.pair { try append(attribute: name, value, in: inner) }
    }
  }
}

extension ByteCursor {
  /// - Returns: False, with nothing appended, unless it is one attribute with a known name, whose
  ///   value needs no escape and has room.
  @inline(__always)
  mutating func append(plain attribute: HTMLAttribute) -> Bool {
    guard case .text(let value, let name) = attribute.storage else { return false }
    var end: ByteCursor = self
    end.append(.ascii(" "))
    end.append(name)
    end.append(.ascii("="))
    end.append(.ascii("\""))
    guard _fastPath(end.append(plain: value)) else { return false }
    end.append(.ascii("\""))
    self = end
    return true
  }
}
