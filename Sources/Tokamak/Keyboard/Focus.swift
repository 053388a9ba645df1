/// Moves the keyboard's focus to a view, and tells whether that has it. Put it in the view's
/// ``Style``.
public struct Focus: Equatable, Sendable {
  fileprivate struct Status: Equatable {
    var isRequested: Bool
    var isFocused: Bool = false
  }

  fileprivate let status: State<Status>

  /// Whether the view had the focus, as of the render that returned this.
  public var isFocused: Bool { status.value.isFocused }

  /// Gives the view the focus, as soon as it is mounted and can take it. Any thread may call this.
  public func request() { status.set { Status(isRequested: true, isFocused: $0.isFocused) } }

  /// For a renderer: whether it is to give the view the focus, and then to call
  /// ``report(isFocused:)``.
  public var isRequested: Bool { status.value.isRequested }

  /// For a renderer: says that the view has gained or lost the focus, also by being removed.
  public func report(isFocused: Bool) {
    status.set { Status(isRequested: $0.isRequested && !isFocused, isFocused: isFocused) }
  }
}

extension Hooks {
  /// A ``Focus`` that is kept between renders. With `initially`, it is requested at mount.
  public func focus(initially: Bool = false, file: StaticString = #fileID, line: UInt = #line)
    -> Focus
  {
    Focus(status: state(Focus.Status(isRequested: initially), file: file, line: line))
  }
}
