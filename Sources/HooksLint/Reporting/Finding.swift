#if Lint
  import Foundation

  struct Finding: Hashable {
    enum Format: String {
      case compiler, github
    }

    let path: String
    /// Nil for a file that cannot be read. A column counts bytes of UTF-8, as the compiler's does.
    var line: Int?
    var column: Int?
    /// Nil for a file that cannot be checked.
    var rule: Rule?
    let message: String

    /// One line, whatever is in the path or in the code that it quotes.
    func text(as format: Format) -> String {
      let severity: String = rule == nil ? "error" : "warning"
      guard format == .github else {
        let place: String = ([path] + [line, column].compactMap { $0?.description }).joined(
          separator: ":")
        return "\(place): \(severity): \(message)\(rule.map { " [\($0.rawValue)]" } ?? "")"
          .withoutControls
      }
      let properties: KeyValuePairs<String, String?> = [
        "file": path, "line": line?.description, "col": column?.description,
        "title": rule?.rawValue,
      ]
      let list: [String] = properties.compactMap { name, value in
        value.map { "\(name)=\($0.escaping("%\r\n:,"))" }
      }
      return "::\(severity) \(list.joined(separator: ","))::\(message.escaping("%\r\n"))"
    }
  }

  extension String {
    fileprivate var withoutControls: String {
      unicodeScalars.map {
        $0.properties.generalCategory == .control ? $0.escaped(asASCII: true) : String($0)
      }.joined()
    }

    /// As GitHub's workflow commands do.
    fileprivate func escaping(_ signs: String) -> String {
      unicodeScalars.map {
        signs.unicodeScalars.contains($0) ? String(format: "%%%02X", $0.value) : String($0)
      }.joined()
    }
  }
#endif
