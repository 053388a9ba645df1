import Synchronization
import TokamakLive

/// Where a page has told its ``TestBrowser`` to go. Any thread may tell it, and the last counts.
final class Errands: Sendable {
  struct Errand {
    /// Its target may be relative, or of another site.
    let request: LiveRequest
    /// Whether a session would follow it, and not the browser.
    let keepsState: Bool
  }

  private let latest: Mutex<Errand?> = Mutex(nil)

  func add(_ errand: Errand) { latest.withLock { $0 = errand } }
  func take() -> Errand? { latest.withLock { $0.take() } }
}
