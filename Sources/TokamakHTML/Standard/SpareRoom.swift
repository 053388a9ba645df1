// An element does not know the axis of its parent, so the style sheet decides who takes spare room.

extension Declarations {
  /// What the sheet must know of a style that has been added: the dimensions that it fixes, and its
  /// choice.
  ///
  /// - Parameter hasClass: An element with none takes no room by its type.
  func room(for style: Style, hasClass: Bool) -> String? {
    guard style.takesSpareRoom != nil || (hasClass && style.layout != nil) else { return nil }
    let fixed: [String] = ["width", "height"].filter {
      self[$0] != nil || self["aspect-ratio"] != nil
    }
    let words: [String] = fixed + (style.takesSpareRoom.map { [$0 ? "yes" : "no"] } ?? [])
    return words.isEmpty ? nil : words.joined(separator: " ")
  }
}

extension HTMLDocument {
  static var spareRoomRules: String {
    let tall: String = ".tk-view,.tk-list,.tk-grid,textarea.tk-field"
    let wide: String =
      tall + ",input.tk-field:not([type=number],[type=datetime-local]),.tk-slider,.tk-progress"
    return rule(in: ".tk-row", along: "width", types: wide) + "\n"
      + rule(in: ".tk-column", along: "height", types: tall)
  }

  /// The outer selector finds the takers, and the inner one passes their claims up through stacks. CSS
  /// has no recursion, so below three of those any taker counts.
  private static func rule(in stack: String, along dimension: String, types: String) -> String {
    let willing: String = ":not([hidden],[data-tk-room~=\(dimension)],\(stack)>[data-tk-room~=no])"
    let inner: String = ":is(.tk-row,.tk-column,.tk-stack)" + willing
    return """
      :is(\(types),\(stack)>:is(.tk-spacer,[data-tk-room~=yes]))\(willing){\
      \(stack)>:is(&,\(inner):has(>&,>\(inner)>&,>\(inner)>\(inner) &)){flex-grow:1}}
      """
  }
}
