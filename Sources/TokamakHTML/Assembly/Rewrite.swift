/// A change to an element that has to wait until it is whole, as several parts may write it.
enum Rewrite {
  case rawText(isScript: Bool)
  case option(value: String?, selection: String)
  case textArea(value: String)
  /// Only the start tag.
  case tab(TabItem.Props, in: TabGroup)
  /// With its end tag. It is not changed, but a `Head` may remove it.
  case metadata(key: String)

  /// - Parameter element: From its start tag to the end of its content.
  func append(_ element: [UInt8], to output: inout ByteBuffer) {
    // Values are escaped, so the first one ends the start tag.
    let bracket: Int = element.firstIndex(of: .ascii(">")) ?? element.count - 1
    let content: ArraySlice<UInt8> = element[(bracket + 1)...]
    var result: [UInt8] = element
    switch self {
    case .rawText(let isScript):
      return element.withBytes {
        output.append($0.extracting(first: bracket + 1))
        output.appendDefused($0.extracting(droppingFirst: bracket + 1), isScript: isScript)
      }
    case .option(let value, let selection):
      let text: [UInt8] = Array(
        content.split { " \t\n\u{C}".utf8.contains($0) }.joined(separator: [.ascii(" ")]))
      if (value?.escapedBytes ?? text) == selection.escapedBytes {
        result.insert(contentsOf: " selected=\"\"".utf8, at: bracket)
      }
    case .textArea(let value):
      result[(bracket + 1)...] =
        ((value.utf8.first == .ascii("\n") ? "\n" : "") + value).escapedBytes[...]
    case .tab(let item, let group):
      if !group.add(item), let role = element.firstRange(of: " role=\"".utf8) {
        result.insert(contentsOf: " hidden=\"\"".utf8, at: role.lowerBound)
      }
    case .metadata:
      break
    }
    output.append(contentsOf: result)
  }
}
