@_spi(Adoption) import TokamakCore
import TokamakHTML

/// An answer other than 200: a status, or a redirect.
///
/// Throw it from a page's closure, a render, a load or an action. If an `ErrorBoundary` takes it, the
/// response has this status and the boundary's page. To give a status to a page that shows its own
/// content, render `PageStatus.node(.notFound)` in it. Of several, a redirect or else the first counts.
public struct PageStatus: Error, Equatable, Sendable {
  /// 404.
  public static let notFound: PageStatus = PageStatus(404)
  /// 403.
  public static let forbidden: PageStatus = PageStatus(403)

  /// The HTTP status.
  public let code: Int
  /// Where a redirect leads.
  let destination: Address?
  private let message: String

  /// Creates a status from 400 to 599. Any other is the app's mistake, and becomes 500.
  public init(_ code: Int) {
    let texts: [Int: String] = [403: "You may not see this page.", 404: "There is no such page."]
    let isError: Bool = (400..<600).contains(code)
    self.init(
      code: isError ? code : 500, destination: nil,
      message: isError ? texts[code] ?? "The page is not available." : "\(code) is no error status."
    )
  }

  /// For a query, a path or a posted form that does not decode.
  init(_ errors: FormErrors) { self.init(code: 400, destination: nil, message: errors.description) }

  private init(code: Int, destination: Address?, message: String) {
    (self.code, self.destination, self.message) = (code, destination, message)
  }

  /// To an address on this site. For any other text, which may be a visitor's, it is a 400.
  public static func redirect(to address: String) -> PageStatus {
    redirect(
      to: address.isPathOnThisSite ? Address(text: address, change: .replace) : nil,
      otherwise: "A redirect to a text must start with one slash. To leave the site, give a URL.")
  }

  /// To another site, by `http`, `https` or `mailto`. For any other scheme it is a 400.
  public static func redirect(to url: URL) -> PageStatus {
    redirect(to: Address(leavingFor: url), otherwise: "A redirect cannot lead to that kind of URL.")
  }

  private static func redirect(to address: Address?, otherwise problem: String) -> PageStatus {
    address == nil
      ? PageStatus(code: 400, destination: nil, message: problem)
      : PageStatus(code: 303, destination: address, message: "The page is elsewhere.")
  }

  /// For when no page stands for it.
  var response: LiveResponse {
    let location: String? = destination?.text.percentEncoded(keeping: "-._~:/?#[]@!$&'()*+,;=%")
    return LiveResponse(code, message, headers: location.map { ["Location": $0] } ?? [:])
  }
}

extension PageStatus {
  /// Gives its status to the page that renders it, and shows nothing.
  public static func node(_ status: PageStatus) -> AnyNode {
    Verdict.node(Verdict.Props(status: status, hasPage: true))
  }
}

@_spi(Adoption) extension PageStatus: AnnouncedError {
  public var announcement: AnyNode { PageStatus.node(self) }
}

/// Tells the first response, or the session, of a status.
///
/// In a session, one that replaces the page never finishes rendering. So the page that shows stays, with
/// its state, until the browser has gone where the status leads.
enum Verdict: LeafComponent {
  struct Props: Equatable {
    let status: PageStatus
    /// Whether the app shows something for it.
    let hasPage: Bool
  }

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    let replacesPage: Bool = !props.hasPage || props.status.destination != nil
    if hooks.navigator().decide(props.status, replacesPage) { _ = try hooks.use(Resource<Int>()) }
    return Null.node()
  }
}
