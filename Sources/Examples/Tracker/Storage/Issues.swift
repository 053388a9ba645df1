#if LiveServer
  import TokamakLive

  struct Issue: Equatable, Identifiable, Sendable {
    enum Priority: Int, CaseIterable, Decodable, Sendable {
      case low, normal, high

      var name: String { ["Low", "Normal", "High"][rawValue] }
    }

    /// What the form for a new one has.
    struct Draft: Decodable, Sendable {
      let title: String
      let priority: Priority
      let hours: Int?
      let details: String?
    }

    let id: Int
    let title: String
    let priority: Priority
    let hours: Int
    let details: String
    let author: String
    let isOpen: Bool
  }

  /// The issues and their files. Each change raises ``revision``, which every visitor's page reads.
  final class Issues: Equatable, Sendable {
    static let schema: String = """
      CREATE TABLE IF NOT EXISTS issues (id INTEGER PRIMARY KEY, title TEXT, priority INTEGER, hours INTEGER,
        details TEXT, author TEXT, is_open INTEGER DEFAULT 1);
      CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY, issue INTEGER, name TEXT, content BLOB);
      CREATE INDEX IF NOT EXISTS files_by_issue ON files (issue);
      """

    let revision: Store<Int> = Store(0)
    private let database: Database

    init(in database: Database) { self.database = database }

    func all(containing text: String = "") async throws -> [Issue] {
      try await issues("SELECT * FROM issues WHERE instr(lower(title), lower(\(text))) ORDER BY id")
    }

    func issue(_ id: Int) async throws -> Issue? {
      try await issues("SELECT * FROM issues WHERE id = \(id)").first
    }

    /// - Returns: Its id.
    func add(_ draft: Issue.Draft, by author: String) async throws -> Int {
      try await change(
        """
        INSERT INTO issues (title, priority, hours, details, author)
        VALUES (\(draft.title), \(draft.priority.rawValue), \(draft.hours ?? 0), \(draft.details ?? ""), \(author))
        RETURNING id
        """)[0][0].number
    }

    func set(_ id: Int, isOpen: Bool) async throws {
      try await change("UPDATE issues SET is_open = \(isOpen ? 1 : 0) WHERE id = \(id)")
    }

    func attach(_ content: [UInt8], name: String, to id: Int) async throws {
      try await change(
        "INSERT INTO files (issue, name, content) VALUES (\(id), \(name), \(content))")
    }

    func files(of id: Int) async throws -> [(id: Int, name: String)] {
      try await database.run("SELECT id, name FROM files WHERE issue = \(id)").map {
        ($0[0].number, $0[1].text)
      }
    }

    func file(_ id: Int) async throws -> (name: String, content: [UInt8])? {
      try await database.run("SELECT name, content FROM files WHERE id = \(id)").first.map {
        ($0[0].text, $0[1].bytes)
      }
    }

    static func == (lhs: Issues, rhs: Issues) -> Bool { lhs === rhs }

    @discardableResult
    private func change(_ query: Database.Query) async throws -> [[Database.Value]] {
      defer { revision.update { $0 += 1 } }
      return try await database.run(query)
    }

    private func issues(_ query: Database.Query) async throws -> [Issue] {
      try await database.run(query).map {
        Issue(
          id: $0[0].number, title: $0[1].text,
          priority: Issue.Priority(rawValue: $0[2].number) ?? .normal,
          hours: $0[3].number, details: $0[4].text, author: $0[5].text, isOpen: $0[6].number != 0)
      }
    }
  }

  extension Hooks {
    /// It is deferred, so that a load which goes by it keeps the old result on the page meanwhile.
    func revision(of issues: Issues) -> Int { deferred(select(issues.revision) { $0 }) }
  }
#endif
