/// Where lines of text sit in their view. `natural` follows the writing direction.
public enum TextAlignment: CaseIterable, Sendable {
  case left, right, center, justified, natural
}

/// What happens to text that is too long for its line.
public enum LineBreakMode: Sendable {
  case wordWrap, charWrap, clip, truncateHead, truncateTail, truncateMiddle
}
