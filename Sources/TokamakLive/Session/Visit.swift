import TokamakHTML

/// What one visitor sees: a root, and the address whose page it shows. It is used on the session's
/// scheduler only.
///
/// A link starts a transition, so the old page stays and works until the new one has its data:
///
///     navigate(to: "/b")    shown: /a    next: /b
///     its data comes        shown: /b    next: nil    `takeAddress()` gives /b
///
/// If the deadline comes first, the new page is rendered urgently, so that the app's fallbacks
/// show. If it has none, the page is an error, and the browser is sent to get that from the server.
final class Visit {
  /// A page that has been given to the root, and is not committed yet.
  private struct NextPage {
    let request: LiveRequest
    /// What the browser is to be told when it is.
    let address: Address?
    /// What the app's closure has given for it. To ask again would start a closure that awaits afresh.
    var node: AnyNode?
  }

  /// As many as a browser follows.
  private static var mostRedirects: Int { 20 }

  let renderer: LiveRenderer
  /// The address of the page that shows, with the headers of the latest connection.
  private(set) var request: LiveRequest
  private let site: Site
  private let root: Root<LiveRenderer>
  private let navigator: Unique<Navigator>
  private let nonce: String?
  private let assetsPath: String?
  private let onError: (any Error) -> Void
  /// That of the node that the root was last given.
  private(set) var pageNumber: Int = 0
  /// Nil if the app has not given the page that shows for the latest headers.
  private var shownNode: AnyNode?
  /// How often the whole page has had to be mounted afresh.
  private var restarts: Int = 0
  /// Since a page last showed.
  private var redirects: Int = 0
  private var next: NextPage?
  private var address: Address?

  /// - Parameter onError: Gets what no boundary caught.
  init(
    _ greeting: Greeting, of site: Site, on scheduler: any Scheduler, navigator: Navigator,
    onError: @escaping (any Error) -> Void
  ) {
    (request, nonce, assetsPath) = (greeting.request, greeting.nonce, greeting.assetsPath)
    (self.site, self.navigator, self.onError) = (site, Unique(navigator), onError)
    renderer = LiveRenderer(
      head: LiveHead(site.document(request), nonce: nonce), uploads: site.uploads)
    root = Root(
      renderer: renderer, scheduler: scheduler, onError: onError,
      onWarning: { site.report(.warning, $0.description) })
  }

  /// Whether a component waits for data with no `Suspense` of the app's above it. The document then
  /// is as before the update that made it wait.
  var isSuspended: Bool { renderer.shownPage == nil }

  /// Whether the root has a page, shown or waiting. An error that no boundary catches removes it.
  var hasPage: Bool { renderer.hasPage }

  /// Whether a page other than the one that shows is on its way.
  var hasNextPage: Bool { next != nil }

  var showsFallback: Bool { root.showsFallback }

  func componentPath(to host: HostID) -> String { root.componentPath(to: host) ?? "the root" }

  /// Renders the latest address at once, for a connection that came with `headers`.
  ///
  /// - Returns: False if the app has no such page for that visitor.
  func render(withHeaders headers: [String: String]) -> Bool {
    // The page may have to wait, and a navigation in that time must not go by the old headers.
    (request, shownNode) = (LiveRequest(target: request.target, headers: headers), nil)
    let target: String = (next?.request ?? request).target
    return show(
      NextPage(request: LiveRequest(target: target, headers: headers), address: next?.address),
      in: .normal)
  }

  func navigate(to destination: Address) {
    guard destination.change != .load else { return leave(for: destination.text) }
    let isLink: Bool = destination.change != .traverse
    guard
      let moved = isLink
        ? request.following(link: destination.text) : request.moved(to: destination.text)
    else {
      return site.report(
        .warning,
        "\(quoted(destination.text)) is not an address on this site. Start it with one slash, or give an http URL."
      )
    }
    let isAsset: Bool = assetsPath.map { moved.path.utf8.starts(with: $0.utf8) } == true
    let page: NextPage = NextPage(request: moved, address: destination.following(next?.address))
    if isAsset || !show(page, in: .transition) { leave(for: destination.text) }
  }

  /// For a status that takes the place of the latest page.
  ///
  /// - Returns: Where to navigate. For any status but a redirect, the browser gets it from the server.
  func destination(for status: PageStatus) -> Address {
    redirects += 1
    guard let moved = status.destination, redirects <= Self.mostRedirects else {
      redirects = 0
      return Address(text: next?.address?.text ?? request.target, change: .load)
    }
    // The address that a link asked for never enters the history. After an event, the page stays in it.
    guard next == nil, moved.change == .replace else { return moved }
    // A component whose action or task has thrown does so for as long as it is mounted.
    restarts += 1
    return Address(text: moved.text, change: .push)
  }

  /// Ends a navigation that has missed its deadline, if there is one.
  func stopWaiting() {
    guard let late = next, let destination = late.address else { return }
    if show(late, in: .normal) {
      guard next != nil else { return }
      site.report(.error, Self.lateness(of: late.request))
    }
    leave(for: destination.text)
  }

  static func lateness(of request: LiveRequest) -> String {
    """
    The page \(request.quotedPath) was still waiting for data after LiveOptions.loadingDeadline. \
    Allow more time, or put a Suspense around the part that is slow.
    """
  }

  /// Commits the urgent updates, and completes the patch.
  func flush() {
    do { try root.flushUrgent() } catch { onError(error) }
    renderer.settle()
  }

  /// Call it after each commit, before the renderer completes the patch.
  func noteCommit() {
    guard renderer.shownPage == pageNumber, let arrived = next.take() else { return }
    (request, shownNode, redirects) = (arrived.request, arrived.node, 0)
    renderer.setDocument(site.document(request))
    address = arrived.address?.following(address) ?? address
  }

  /// What the browser has yet to be told of its address.
  func takeAddress() -> Address? { address.take() }

  func unmount() {
    (renderer.willSettle, renderer.didCommit) = ({}, {})
    renderer.document.stopSharing()
    root.unmount()
    site.lastActions.enter()
    root.whenActionsEnd { [site] in site.lastActions.leave() }
  }

  /// - Returns: False, having done nothing, if the app has no such page.
  private func show(_ page: NextPage, in lane: Lane) -> Bool {
    guard let node = page.node ?? site.page(page.request) else { return false }
    (pageNumber, next) = (pageNumber + 1, page)
    next?.node = node
    withLane(lane) {
      // With no key at first, it has the ids of the first HTML.
      let content: AnyNode = restarts == 0 ? node : Fragment.node([node]).key(restarts)
      root.render(PageFrame.live(content, number: pageNumber, navigator: navigator, nonce: nonce))
    }
    // A page that needs no data comes in the answer to the event that asked for it.
    do { try lane == .transition ? root.flush() : root.flushUrgent() } catch { onError(error) }
    return true
  }

  /// Has the browser load an address as it would with no script. The page that shows stays, since
  /// the address may be that of a download.
  private func leave(for destination: String) {
    if next != nil {
      _ = show(NextPage(request: request, address: nil, node: shownNode), in: .normal)
    }
    address = Address(text: destination, change: .load)
  }
}
