import Foundation

/// An address, and what the browser is to do with it.
struct Address: Equatable, Sendable {
  /// The script has the same numbers.
  enum Change: Int {
    case push, replace
    /// It is not a live page.
    case load
    /// The session is there, which the client may have missed.
    case confirm
    /// The session has followed the browser's history there.
    case traverse
  }

  let text: String
  let change: Change

  /// What stands for both this and an earlier one that the browser was not told of. An entry in the
  /// history that was replaced before it was made has still to be made.
  func following(_ earlier: Address?) -> Address {
    change == .replace && earlier?.change == .push ? Address(text: text, change: .push) : self
  }
}

extension Address {
  /// Nil for a scheme such as `javascript`, which would run in the page.
  init?(leavingFor url: URL) {
    guard ["http", "https", "mailto"].contains(url.scheme?.lowercased()) else { return nil }
    self.init(text: url.absoluteString, change: .load)
  }
}
