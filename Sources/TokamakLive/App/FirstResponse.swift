import Synchronization
@_spi(Adoption) import TokamakHTML

extension Site {
  /// The page for `request` as plain HTML with its data, or the status that says why there is none.
  func firstResponse(to request: LiveRequest) async -> LiveResponse {
    guard renders.take() else {
      report(
        .refusal,
        "More pages were asked for at once than LiveOptions.maximumPendingResponses allows.")
      return LiveResponse(503, "The server is busy.", headers: ["Retry-After": "1"])
    }
    defer { renders.giveBack() }
    let request: LiveRequest = LiveRequest(target: request.target, headers: request.headers)
    guard let node = page(request) else { return PageStatus.notFound.response }
    let (nonce, statuses): (String, Statuses) = (unguessableText(), Statuses())
    do {
      let body: [UInt8] = try await renderAdoptablePage(
        PageFrame.html(node, in: document(request), navigator: statuses.navigator, nonce: nonce),
        options: HTMLOptions(
          nonce: nonce, deadline: options.loadingDeadline,
          onWarning: { self.report(.warning, $0.description) }),
        maximumSize: options.maximumPageSize)
      if let redirect = statuses.redirect { return redirect.response }
      var response: LiveResponse = LiveResponse(
        statuses.first?.code ?? 200, type: "text/html", body,
        headers: ["Content-Security-Policy": options.contentSecurityPolicy(nonce)])
      response.isLivePage = true
      return response
    } catch  where statuses.redirect != nil || error is PageStatus {
      // Content that is not meant for this visitor may well fail beside a redirect.
      return (statuses.redirect ?? error as! PageStatus).response
    } catch is PageTooLarge {
      report(.error, "The page \(request.quotedPath) is larger than LiveOptions.maximumPageSize.")
    } catch {
      // A load may throw `CancellationError` although the visitor is still there.
      if !Task.isCancelled { report(.error, "\(error)") }
    }
    return LiveResponse(500, "The page failed.")
  }

  /// Nil if the responder leaves the request to the pages.
  func response(to request: LiveRequest, from responder: LiveApp.Responder) async -> LiveResponse? {
    do {
      var response: LiveResponse? = try await responder(request)
      if let status = response?.status, !(200..<600).contains(status) {
        report(.error, "The answer to \(request.quotedPath) has the impossible status \(status).")
        return LiveResponse(500, "The request failed.")
      }
      response?.addDefaults(isHTTPS: origins.isSecure(request))
      return response
    } catch let status as PageStatus {
      return status.response
    } catch let errors as FormErrors {
      return PageStatus(errors).response
    } catch {
      if !Task.isCancelled { report(.error, "\(error)") }
      return LiveResponse(500, "The request failed.")
    }
  }
}

/// What the components of one first response have said.
private final class Statuses: Sendable {
  private let said: Mutex<[PageStatus]> = Mutex([])

  var first: PageStatus? { said.withLock { $0.first } }
  var redirect: PageStatus? { said.withLock { $0.first { $0.destination != nil } } }

  var navigator: Navigator {
    Navigator(
      request: { _ in },
      decide: { [self] status, _ in
        said.withLock { $0.append(status) }
        return false
      })
  }
}
