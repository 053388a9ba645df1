import TokamakHTML

/// What a handler keeps the browser from doing with its event. It is declared, as the handler itself
/// runs too late.
public struct EventStops: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  /// The handlers of the elements around it do not get the event. A script's listeners still do.
  public static let bubbling: EventStops = EventStops(rawValue: 1)
  /// The browser does not do what it would, as with `preventDefault()`.
  public static let defaultAction: EventStops = EventStops(rawValue: 2)
}

// The script learns of an event from an attribute: `data-tk-on5-toggle="toggle"`. The digit has the bits of
// the stops, and 4 if a handler hears it by name. The name is in the value, where it keeps its case.

private let heardFlag: Int = 4

extension HTMLAttribute {
  static func declaring(_ name: String, stops: EventStops, isHeard: Bool = false) -> HTMLAttribute {
    let flags: Int = stops.rawValue & 3 | (isHeard ? heardFlag : 0)
    guard flags != 0 else { return .empty }
    let isPlain: Bool = name.utf8.allSatisfy { (0x61...0x7A).contains($0) }
    let key: String =
      isPlain ? name : name.utf8.map { String($0, radix: 16) }.joined(separator: "_")
    return .attribute("data-tk-on\(flags)-\(key)", name)
  }
}

extension DOMNode {
  func stopsBubbling(of name: String) -> Bool { declares(.bubbling, for: name) }

  func hears(_ name: String) -> Bool { declares(EventStops(rawValue: heardFlag), for: name) }

  func declares(_ stops: EventStops, for name: String) -> Bool {
    declared.contains { attribute in
      guard attribute.value == name, attribute.name.hasPrefix("data-tk-on") else { return false }
      return (attribute.name.dropFirst(10).first?.wholeNumberValue ?? 0) & stops.rawValue != 0
    }
  }
}

extension EventKind {
  /// For those that bubble, but `named`.
  var domName: String? {
    switch self {
    case .click: "click"
    case .input: "input"
    case .change: "change"
    case .keyDown: "keydown"
    default: nil
    }
  }
}
