#if LiveServer
  import CTracker
  import Foundation

  /// Users and their sign-ins. The file has only hashes of passwords and of cookies.
  struct Accounts: Sendable {
    static let lifetime: Duration = .seconds(30 * 86_400)
    static let schema: String = """
      CREATE TABLE IF NOT EXISTS users (name TEXT PRIMARY KEY COLLATE NOCASE, password TEXT NOT NULL);
      CREATE TABLE IF NOT EXISTS sign_ins (hash BLOB PRIMARY KEY, name TEXT NOT NULL, expiry INTEGER NOT NULL);
      """

    private struct NoMemory: Error {}

    /// One at a time, as each hash takes 64 MB.
    private static let hashing: DispatchQueue = DispatchQueue(label: "passwords")

    private let database: Database

    init(in database: Database) {
      self.database = database
      precondition(sodium_init() >= 0, "libsodium cannot start.")
    }

    /// - Returns: False if the name is taken.
    func create(_ name: String, password: String) async throws -> Bool {
      let stored: String? = await Self.onHashingQueue {
        var text: [CChar] = Array(repeating: 0, count: crypto_pwhash_strbytes())
        let status: Int32 = crypto_pwhash_str(
          &text, password, UInt64(password.utf8.count),
          UInt64(crypto_pwhash_opslimit_interactive()),
          crypto_pwhash_memlimit_interactive())
        return status == 0 ? String(validating: text.prefix { $0 != 0 }, as: UTF8.self) : nil
      }
      guard let stored else { throw NoMemory() }
      return try await !database.run(
        "INSERT OR IGNORE INTO users VALUES (\(name), \(stored)) RETURNING name"
      ).isEmpty
    }

    /// - Returns: The cookie's value, or nil for a wrong name or password.
    func signIn(_ name: String, password: String) async throws -> String? {
      guard
        let user = try await database.run("SELECT name, password FROM users WHERE name = \(name)")
          .first,
        await Self.onHashingQueue({
          crypto_pwhash_str_verify(user[1].text, password, UInt64(password.utf8.count)) == 0
        })
      else { return nil }
      var secret: [UInt8] = Array(repeating: 0, count: 24)
      randombytes_buf(&secret, secret.count)
      let token: String = Data(secret).base64EncodedString()
      try await database.run("DELETE FROM sign_ins WHERE expiry < unixepoch()")
      try await database.run(
        "INSERT INTO sign_ins VALUES (\(Self.hash(token)), \(user[0].text), unixepoch() + \(Int(Self.lifetime.components.seconds)))"
      )
      return token
    }

    func signOut(_ token: String) async throws {
      try await database.run("DELETE FROM sign_ins WHERE hash = \(Self.hash(token))")
    }

    func user(for token: String?) async throws -> String? {
      guard let token else { return nil }
      return try await database.run(
        "SELECT name FROM sign_ins WHERE hash = \(Self.hash(token)) AND expiry > unixepoch()"
      ).first?[0].text
    }

    private static func hash(_ token: String) -> [UInt8] {
      var digest: [UInt8] = Array(repeating: 0, count: crypto_hash_sha256_bytes())
      crypto_hash_sha256(&digest, token, UInt64(token.utf8.count))
      return digest
    }

    private static func onHashingQueue<Result: Sendable>(_ work: @escaping @Sendable () -> Result)
      async -> Result
    {
      await withCheckedContinuation { answer in hashing.async { answer.resume(returning: work()) } }
    }
  }
#endif
