#if LiveServer
  @_exported import TokamakLive

  /// An issue tracker: its pages, and the plain HTTP beside them.
  public final class Tracker: Sendable {
    private struct Credentials: Decodable {
      let name: String
      let password: String
      let isNew: Bool
    }

    private static let cookie: String = "sid"

    public let app: LiveApp
    private let accounts: Accounts
    private let issues: Issues

    /// - Parameter path: That of an SQLite file, which is made if there is none.
    public init(path: String, options: LiveOptions = LiveOptions()) throws {
      let database: Database = try Database(path: path, schema: Accounts.schema + Issues.schema)
      (accounts, issues) = (Accounts(in: database), Issues(in: database))
      app = LiveApp(title: "Tracker", options: options) { [accounts, issues] request -> AnyNode? in
        if request.path == "/sign-in" {
          return Frame.node(
            nil, SignInPage.node(request.query["problem"].flatMap(SignInProblem.init)))
        }
        guard let user = try await accounts.user(for: request.cookies[Self.cookie]) else {
          throw PageStatus.redirect(to: "/sign-in")
        }
        return Self.page(for: request, of: issues, user: user).map { Frame.node(user, $0) }
      }
    }

    /// Answers what is not a page.
    public func respond(to request: LiveRequest) async throws -> LiveResponse? {
      let token: String? = request.cookies[Self.cookie]
      switch (request.method, request.path) {
      case ("POST", "/sign-in"): return try await signIn(with: request.form)
      case ("POST", "/sign-out"):
        if let token {
          try await accounts.signOut(token)
          await app.endSessions { $0.cookies[Self.cookie] == token }
        }
        return .redirect(to: "/sign-in").setting(Cookie(Self.cookie, "", maxAge: .zero))
      case ("GET", "/issues.csv"):
        guard try await accounts.user(for: token) != nil else { return .redirect(to: "/sign-in") }
        return .download(
          Array(csv(of: try await issues.all()).utf8), name: "issues.csv", type: "text/csv")
      default:
        guard let id = request.match("/files/:id")?["id"].flatMap({ Int($0) }) else { return nil }
        guard try await accounts.user(for: token) != nil else { return .redirect(to: "/sign-in") }
        return try await issues.file(id).map { .download($0.content, name: $0.name) }
      }
    }

    private static func page(for request: LiveRequest, of issues: Issues, user: String) -> AnyNode?
    {
      if let id = request.match("/issues/:id")?["id"].flatMap({ Int($0) }) {
        return IssuePage.node(.init(issues: issues, id: id)).key(id)
      }
      switch request.path {
      case "/":
        return ListPage.node(.init(issues: issues, order: (try? request.query.decode()) ?? Order()))
      case "/new": return NewIssuePage.node(.init(issues: issues, author: user))
      default: return nil
      }
    }

    private func signIn(with form: FormFields) async throws -> LiveResponse {
      func again(_ problem: SignInProblem) -> LiveResponse {
        .redirect(to: "/sign-in?problem=\(problem)")
      }
      guard let given: Credentials = try? form.decode() else { return again(.wrong) }
      let name: String = given.name.trimmingCharacters(in: .whitespacesAndNewlines)
      if given.isNew {
        guard name.unicodeScalars.count <= 40, given.password.count >= 8 else {
          return again(.weak)
        }
        guard try await accounts.create(name, password: given.password) else {
          return again(.taken)
        }
      }
      guard let token = try await accounts.signIn(name, password: given.password) else {
        return again(.wrong)
      }
      return .redirect(to: "/").setting(Cookie(Self.cookie, token, maxAge: Accounts.lifetime))
    }
  }
#endif
