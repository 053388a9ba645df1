#if GTK
  /// How to turn the text of a control into another, and where its caret goes. It counts Unicode
  /// scalars, as GTK does.
  struct TextEdit {
    /// The least that has to go, so that the rest keeps its place on the screen.
    let removed: Range<Int32>
    let inserted: String
    let caret: Int32

    /// Nil if there is nothing to do.
    init?(from oldText: String, caret oldCaret: Int32, to newText: String) {
      guard !oldText.utf8.elementsEqual(newText.utf8) else { return nil }
      let (old, new): ([Unicode.Scalar], [Unicode.Scalar]) = (
        Array(oldText.unicodeScalars), Array(newText.unicodeScalars)
      )
      let head: Int = zip(old, new).prefix { $0 == $1 }.count
      let sameEnd: Int = zip(old.reversed(), new.reversed()).prefix { $0 == $1 }.count
      let tail: Int = min(sameEnd, min(old.count, new.count) - head)
      removed = Int32(head)..<Int32(old.count - tail)
      inserted = String(String.UnicodeScalarView(new[head..<new.count - tail]))

      let before: Int = min(Int(oldCaret), old.count)
      let after: Int = old.count - before
      if after > 0, before <= head {
        caret = Int32(before)
      } else if after <= sameEnd {
        caret = Int32(new.count - after)
      } else {
        // Both sides have changed, as when digits are grouped anew. Letters and digits are the
        // measure.
        func counts(_ scalar: Unicode.Scalar) -> Bool {
          scalar.properties.isAlphabetic || scalar.properties.numericType != nil
        }
        let passed: ArraySlice<Int> = new.indices.filter { counts(new[$0]) }.prefix(
          old[..<before].count(where: counts))
        caret = Int32(passed.last.map { $0 + 1 } ?? 0)
      }
    }
  }
#endif
