/// A window on one child that may be larger than it.
public struct ScrollView: HostComponent {
  /// A scroll view's configuration.
  public struct Props: Equatable, StyleProps, Default, Sendable {
    public let style: Style?
    /// How it scrolls and zooms.
    public let scrollOptions: ScrollOptions

    public static var defaultValue: Props { Props() }

    /// Creates props. All but `style` go into ``scrollOptions``.
    public init(
      _ style: Style? = nil, alwaysBounceHorizontal: Bool = false,
      alwaysBounceVertical: Bool = false, bounces: Bool = true, bouncesZoom: Bool = true,
      contentInset: ScrollOptions.EdgeInsets = .init(),
      indicatorStyle: ScrollOptions.IndicatorStyle = .default,
      isDirectionalLockEnabled: Bool = false, isPagingEnabled: Bool = false,
      isScrollEnabled: Bool = true, maximumZoomScale: Float = 1, minimumZoomScale: Float = 1,
      scrollIndicatorInsets: ScrollOptions.EdgeInsets = .init(), scrollsToTop: Bool = true,
      showsHorizontalScrollIndicator: Bool = true, showsVerticalScrollIndicator: Bool = true,
      zoomScale: Float = 1
    ) {
      self.style = style
      scrollOptions = ScrollOptions(
        alwaysBounceHorizontal: alwaysBounceHorizontal, alwaysBounceVertical: alwaysBounceVertical,
        bounces: bounces, bouncesZoom: bouncesZoom, contentInset: contentInset,
        indicatorStyle: indicatorStyle, isDirectionalLockEnabled: isDirectionalLockEnabled,
        isPagingEnabled: isPagingEnabled, isScrollEnabled: isScrollEnabled,
        maximumZoomScale: maximumZoomScale, minimumZoomScale: minimumZoomScale,
        scrollIndicatorInsets: scrollIndicatorInsets, scrollsToTop: scrollsToTop,
        showsHorizontalScrollIndicator: showsHorizontalScrollIndicator,
        showsVerticalScrollIndicator: showsVerticalScrollIndicator, zoomScale: zoomScale)
    }
  }

  public typealias Children = AnyNode
}
