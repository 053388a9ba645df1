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
    guard let node = page(request) else { return LiveResponse(404, "There is no such page.") }
    let nonce: String = unguessableText()
    do {
      let body: [UInt8] = try await renderAdoptablePage(
        PageFrame.html(node, in: document(request), nonce: nonce),
        options: HTMLOptions(
          nonce: nonce, deadline: options.loadingDeadline,
          onWarning: { self.report(.warning, $0.description) }),
        maximumSize: options.maximumPageSize)
      return LiveResponse(
        200, type: "text/html", body,
        headers: ["Content-Security-Policy": options.contentSecurityPolicy(nonce)])
    } catch is PageTooLarge {
      report(.error, "The page \(request.quotedPath) is larger than LiveOptions.maximumPageSize.")
    } catch {
      // A load may throw `CancellationError` although the visitor is still there.
      if !Task.isCancelled { report(.error, "\(error)") }
    }
    return LiveResponse(500, "The page failed.")
  }
}
