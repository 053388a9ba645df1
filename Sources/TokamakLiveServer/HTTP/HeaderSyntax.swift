#if LiveServer
  // The small pieces of RFC 9110's grammar that the values of several headers share. They go by
  // scalars, as a Swift character would join a separator with an accent that follows it.

  extension String {
    /// Without spaces and tabs at either end.
    var trimmingBlanks: String {
      var rest: Substring.UnicodeScalarView = unicodeScalars.drop { $0 == " " || $0 == "\t" }
      while rest.last == " " || rest.last == "\t" { rest.removeLast() }
      return String(rest)
    }

    /// `"a, b ,,c"` gives `a`, `b` and `c`.
    func members(partedBy separator: Unicode.Scalar) -> [String] {
      unicodeScalars.split(separator: separator).map { String($0).trimmingBlanks }
        .filter { !$0.isEmpty }
    }
  }

  extension Int {
    /// Nil unless there are decimal digits and nothing else. A number too large gives `Int.max`.
    init?(digits: some StringProtocol) {
      guard !digits.isEmpty, digits.utf8.allSatisfy({ (0x30...0x39).contains($0) }) else {
        return nil
      }
      self = Int(digits) ?? .max
    }
  }
#endif
