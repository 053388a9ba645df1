extension Root {
  /// Records each render from the next on. Any thread may set it.
  public var profiler: Profiler? {
    get { gate.instruments.settings.profiler }
    set { gate.instruments.change { $0.profiler = newValue } }
  }

  /// Whether to look for mistakes, from the next render on. It is for tests and debug builds. Any
  /// thread may set it.
  ///
  /// Each component then renders twice, and each effect's first run is cleaned up and done again.
  /// The root warns of a render that gives another output the second time, of rows with state that
  /// are reordered without keys, and of a handler whose new identity alone causes render after render.
  public var isStrict: Bool {
    get { gate.instruments.settings.isStrict }
    set { gate.instruments.change { $0.isStrict = newValue } }
  }

  /// The committed tree as indented text, with keys, props and the values of hooks. Read it on the
  /// scheduler. The text is for people, and may change between releases.
  public var treeDescription: String {
    gate.withAccess(for: "treeDescription") {
      gate.cursor.tree.isBeingEdited
        ? "The tree cannot be shown while a commit changes it, as in a layout effect's cleanup."
        : TreeText(below: gate.top.fiber, sites: gate.cursor.sites).text
    }
  }
}
