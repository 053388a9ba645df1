/// Tells a component how large one of its views is. Put it in the view's ``Style``.
public struct Extent: Equatable, Sendable {
  fileprivate let state: State<Size?>

  /// The view's size in points, as of the render that returned this. It is nil until the view has
  /// been laid out, and stays so in HTML and on live pages.
  public var size: Size? { state.value }

  /// For a renderer: gives the size after a layout. Any thread may call this.
  public func report(_ size: Size) {
    // A set that is on its way gives the view new props, and so leads to another report.
    if size != state.value { state.set(size) }
  }
}

extension Hooks {
  /// An ``Extent`` that is kept between renders.
  public func extent(file: StaticString = #fileID, line: UInt = #line) -> Extent {
    Extent(state: state(nil, file: file, line: line))
  }
}
