/// What ancestors give to the elements inside them, beyond the ``ParserState``.
struct Enclosing {
  /// The value of the `select`.
  var selection: String?
  var tabs: TabGroup?
}

/// A place in a page, for a writer that is to go on from there.
struct Spot {
  let state: ParserState
  var enclosing: Enclosing = Enclosing()
}

/// An open element with something to do at its end.
struct SpecialElement {
  let role: ElementKind.Role
  let name: String
  /// Where its start tag begins.
  let start: Int
  let outer: Enclosing
  var attributes: HTMLAttributes = [:]
}

extension HTMLWriter {
  var spot: Spot { Spot(state: state, enclosing: enclosing) }

  @inline(never)
  func open(_ tag: String, carefully kind: ElementKind) throws {
    guard !state.contains(.holdsNoElements) else {
      throw misplaced("the element \(String(reflecting: tag))")
    }
    let role: ElementKind.Role = state.role(of: kind)
    guard role != .refused else { throw HostError.badName(tag, of: "tag") }
    if let recorder {
      tag.withBytes { writeStartTag($0, inner: state) }
      elements[elements.count - 1].isSpecial = true
      return recorder.open(tag)
    }
    let (inner, conflicts): (ParserState, ParserState) = state.entering(kind)
    if !conflicts.isEmpty { warnOfMoving("<\(tag)>", for: conflicts) }

    switch role {
    case .document, .head, .body:
      try postponer?.noteDocument(in: &checkpoints)
      add(role == .body ? .headEnd : .documentStart)
    case .metadata, .option, .rawText:
      add(.spanStart)
    case .row, .column:
      // With one that a parser adds, the ends of a boundary would have different parents.
      add(.needsLastScript)
      output.append(
        role == .row ? StreamScript.impliedSectionStart : StreamScript.impliedColumnsStart)
    default:
      break
    }
    let start: Int = output.end
    tag.withBytes { writeStartTag($0, inner: inner) }
    guard role != .none else { return }
    makeSpecial(role, name: tag.inLowerCase, start: start)
    if role == .metadata || role == .select || role == .option || role == .textArea {
      state.insert(.hasSpecialAttributes)
    }
  }

  /// For the element just opened.
  func makeSpecial(_ role: ElementKind.Role, name: String, start: Int) {
    elements[elements.count - 1].isSpecial = true
    specialElements.append(SpecialElement(role: role, name: name, start: start, outer: enclosing))
  }

  /// - Returns: Whether the attribute is to be left out of the start tag.
  @inline(never)
  func takesSpecially(_ name: String, _ value: String) -> Bool {
    if let recorder {
      recorder.add(attribute: name, value)
      return false
    }
    let (index, name): (Int, String) = (specialElements.count - 1, name.inLowerCase)
    // A parser keeps the first of a name.
    let isFirst: Bool = specialElements[index].attributes[name] == nil
    if isFirst { specialElements[index].attributes[name] = value }
    switch (specialElements[index].role, name) {
    case (.select, "value"):
      if isFirst { enclosing.selection = value }
      state.insert(.choosing)
    case (.textArea, "value"):
      if isFirst { marks.add(.spanStart, at: specialElements[index].start) }
    case (.option, "selected"):
      break
    default:
      return false
    }
    return true
  }

  @inline(never)
  func closeSpecial(_ open: OpenElement) {
    if let recorder {
      recorder.close()
      return writeEndTag(of: open)
    }
    let element: SpecialElement = specialElements.removeLast()
    let value: String? = element.attributes["value"]
    switch element.role {
    case .head: add(.headEnd)
    case .body: add(.bodyEnd)
    case .rawText: add(.spanEnd(.rawText(isScript: state.content == .script)))
    case .option: add(.spanEnd(.option(value: value, selection: enclosing.selection ?? "")))
    case .textArea: if let value { add(.spanEnd(.textArea(value: value))) }
    case .none: if let tabs = enclosing.tabs { add(.late(tabs.writeBar, at: spot)) }
    default: break
    }
    writeEndTag(of: open)
    enclosing = element.outer
    if element.role == .row { output.append("</tbody>") }
    if element.role == .column { output.append("</colgroup>") }
    if element.role == .metadata {
      add(.spanEnd(.metadata(key: HeadElement.key(of: element.name, element.attributes))))
    }
  }
}
