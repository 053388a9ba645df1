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
  /// are reordered without keys, and of a handler whose new identity alone causes render after
  /// render.
  public var isStrict: Bool {
    get { gate.instruments.settings.isStrict }
    set { gate.instruments.change { $0.isStrict = newValue } }
  }

  /// Whether a `Suspense` shows its fallback. Read it on the scheduler, as in a renderer's
  /// `endCommit()`. It walks the tree.
  public var showsFallback: Bool {
    firstFiber(for: "showsFallback", skipping: \.isDormant) {
      $0.kind == .suspense && $0.wait != nil
    }
      != nil
  }

  /// The components from the root down to a host, as errors name them, or nil if it is not mounted.
  /// Call it on the scheduler. It walks the tree.
  public func componentPath(to host: HostID) -> String? {
    let owner: Fiber? = firstFiber(for: "componentPath(to:)") { fiber in
      guard let ids = fiber.hostList else { return fiber.hasHost && fiber.host == host }
      return (0..<ids.count).contains { ids[$0] == host }
    }
    guard let owner else { return nil }
    let way: [Fiber] = sequence(first: owner, next: \.parent).dropLast().reversed()
    // A host at the end may be one above `host`, which then has no fiber.
    return ComponentPath(way.filter { $0.kind != .host }.map(\.node)).description
  }

  private func firstFiber(
    for member: StaticString, skipping isSkipped: (Fiber) -> Bool = { _ in false },
    where isWanted: (Fiber) -> Bool
  ) -> Fiber? {
    gate.withAccess(for: member) {
      precondition(
        !gate.cursor.tree.isBeingEdited,
        "Root.\(member) was used while a commit changes the tree, as in a layout effect's cleanup.")
      var found: Fiber?
      gate.top.fiber.walk { fiber in
        if found == nil, fiber.parent != nil, isWanted(fiber) { found = fiber }
        return found == nil && !isSkipped(fiber)
      }
      return found
    }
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
