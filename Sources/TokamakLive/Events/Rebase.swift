/// Applies the edit that made `edited` from `original` to `current`.
///
/// Under latency a person types on in a text that state has already changed. With "milk" cleared by
/// Enter, the edit from "milk" to "milke" gives "e".
func rebase(edit edited: String, of original: String, onto current: String) -> String {
  guard !original.utf8.elementsEqual(current.utf8) else { return edited }
  let (old, mine): ([Unicode.Scalar], [Unicode.Scalar]) = (
    Array(original.unicodeScalars), Array(edited.unicodeScalars)
  )
  var theirs: [Unicode.Scalar] = Array(current.unicodeScalars)
  let (edit, change): (Splice, Splice) = (
    Splice(from: old, to: mine), Splice(from: old, to: theirs)
  )
  // With no edit, as in the `change` that follows an `input`, there is nothing to carry over.
  guard edit.start < edit.oldEnd || edit.start < edit.newEnd else { return current }
  // A text that replaces everything does so whatever was there.
  if edit.start == 0, edit.oldEnd == old.count, !old.isEmpty { return edited }
  let range: Range<Int> = change.follow(edit.start)..<change.follow(edit.oldEnd)
  theirs.replaceSubrange(range, with: mine[edit.start..<edit.newEnd])
  return String(String.UnicodeScalarView(theirs))
}

/// The one range that differs between two texts.
private struct Splice {
  /// A comparison may take the square of this.
  private static var longestAligned: Int { 200 }

  private let removed: ArraySlice<Unicode.Scalar>
  private let inserted: ArraySlice<Unicode.Scalar>

  var start: Int { removed.startIndex }
  var oldEnd: Int { removed.endIndex }
  var newEnd: Int { inserted.endIndex }

  init(from old: [Unicode.Scalar], to new: [Unicode.Scalar]) {
    let start: Int = zip(old, new).prefix { $0 == $1 }.count
    let suffix: Int = zip(old[start...].reversed(), new[start...].reversed()).prefix { $0 == $1 }
      .count
    (removed, inserted) = (old[start..<old.count - suffix], new[start..<new.count - suffix])
  }

  /// Where a position in the old text is in the new. Positions keep their order.
  func follow(_ position: Int) -> Int {
    if position >= oldEnd { return position - oldEnd + newEnd }
    if position <= start || removed.count == inserted.count { return position }
    guard max(removed.count, inserted.count) <= Self.longestAligned else {
      return max(start, position - oldEnd + newEnd)
    }
    // State often changes the case, and adds or drops a few characters as well.
    let changes: CollectionDifference<String> = inserted.map(\.properties.lowercaseMapping)
      .difference(from: removed.map(\.properties.lowercaseMapping))
    var offset: Int = position - start
    // Removals come first, from the last one on.
    for change in changes {
      switch change {
      case .remove(let index, _, _): if index < offset { offset -= 1 }
      case .insert(let index, _, _): if index <= offset { offset += 1 }
      }
    }
    return start + offset
  }
}
