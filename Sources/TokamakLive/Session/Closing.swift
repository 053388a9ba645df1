/// Why the server closes a connection. The script shows the reason, and goes by the hundreds of the
/// code: at 40 it stops, at 41 it connects again, and at 42 it loads the page again,
/// unless that has never had a session.
enum Closing: UInt16 {
  case left = 4000
  case failed, replaced, foreignOrigin
  case malformed = 4100
  case tooLarge, tooFast, full, silent, stopping
  case outdated = 4200
  case noPage, signedOut

  var reason: String {
    switch self {
    case .left: "The page was left."
    case .failed: "The page has failed. Load it again."
    case .replaced: "The session went on over another connection."
    case .foreignOrigin:
      "The server does not accept pages from this origin. See LiveOptions.origins."
    case .noPage: "There is no such page."
    case .signedOut: "The session was ended."
    case .malformed: "The server did not understand a message."
    case .tooLarge: "A message was larger than the server accepts."
    case .tooFast: "Events came faster than the server accepts."
    case .full: "The server has no room for another visitor."
    case .silent: "The connection opened, and then said nothing."
    case .stopping: "The server is stopping."
    case .outdated: "The page is from another version of the server."
    }
  }
}
