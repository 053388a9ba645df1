#if LiveServer
  import Testing
  import TokamakLive

  /// One person at the tracker, in a browser or with none. Elements go by their ids.
  @MainActor protocol TrackerUser {
    func open(_ address: String) async throws
    func fill(_ id: String, with text: String) async throws
    func press(_ id: String) async throws
    func follow(_ link: String) async throws
    func attach(_ content: [UInt8], name: String) async throws
    func download(_ address: String) async throws -> [UInt8]
    /// Waits for the page to be at `address`, with those texts in that order, and without the others.
    func expect(at address: String, _ texts: [String], without others: [String]) async throws
  }

  extension TrackerUser {
    func expect(at address: String, _ texts: String...) async throws {
      try await expect(at: address, texts, without: [])
    }

    func signIn(_ name: String, password: String, by button: String) async throws {
      try await fill("name", with: name)
      try await fill("password", with: password)
      try await press(button)
    }
  }

  @MainActor func runTrackerFlows(ann: some TrackerUser, bob: some TrackerUser) async throws {
    try await ann.open("/new")
    try await ann.expect(at: "/sign-in", "Sign in")
    try await ann.signIn("ann", password: "long enough", by: "join")
    try await ann.expect(at: "/", "ann", "Issues")
    try await bob.open("/sign-in")
    try await bob.signIn("Ann", password: "' OR 1 --", by: "enter")
    try await bob.expect(at: "/sign-in?problem=wrong", "is wrong")
    try await bob.signIn("bob", password: "long enough", by: "join")
    try await bob.expect(at: "/", "bob", "Issues")

    let formula = "=1+1, \"<b>'); DROP TABLE issues"
    try await ann.follow("New issue")
    try await ann.expect(at: "/new", "Estimate")
    try await ann.fill("hours", with: "many")
    try await ann.press("save")
    try await ann.expect(at: "/new", "Fill in this field.", "Enter a whole number.")
    for (id, title) in [(1, "Zebra"), (2, formula)] {
      try await ann.fill("title", with: title)
      try await ann.fill("hours", with: "3")
      try await ann.press("save")
      try await ann.expect(at: "/issues/\(id)", title, "Open, normal priority, by ann")
      try await ann.follow(id == 1 ? "New issue" : "Issues")
      try await ann.expect(at: id == 1 ? "/new" : "/", id == 1 ? "Estimate" : "Download")
    }

    try await bob.expect(at: "/", "Zebra", formula)
    try await bob.press("by-title")
    try await bob.expect(at: "/?by=title&reversed=false", formula, "Zebra")
    try await bob.fill("search", with: "zeb")
    try await bob.expect(at: "/?by=title&reversed=false", ["Zebra"], without: [formula])
    for user in [ann, bob] as [any TrackerUser] {
      try await user.follow("Zebra")
      try await user.expect(at: "/issues/1", "Open")
    }
    try await bob.press("toggle")
    try await bob.expect(at: "/issues/1", "Closed")
    try await ann.expect(at: "/issues/1", "Closed")

    let content = (0..<300_000).map { UInt8(truncatingIfNeeded: $0 &* $0 >> 3) }
    try await ann.attach(content, name: "notes.bin")
    try await bob.expect(at: "/issues/1", "notes.bin")
    let isSame = try await bob.download("/files/1") == content
    #expect(isSame)
    #expect(
      String(decoding: try await bob.download("/issues.csv"), as: UTF8.self) == """
        \u{FEFF}Id,Title,Priority,Hours,Author,State\r
        1,"Zebra",Normal,3,"ann",Closed\r
        2,"'=1+1, ""<b>'); DROP TABLE issues",Normal,3,"ann",Open\r

        """)

    try await bob.open("/issues/9")
    try await bob.expect(at: "/issues/9", "There is no issue 9.")
    try await bob.follow("Sign out")
    try await bob.expect(at: "/sign-in", "Sign in")
    try await bob.open("/issues/1")
    try await bob.expect(at: "/sign-in", "Sign in")
  }
#endif
