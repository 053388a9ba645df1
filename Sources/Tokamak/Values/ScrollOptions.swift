/// How a view scrolls and zooms. Renderers use the options that their toolkit has.
public struct ScrollOptions: Equatable, Default, Sendable {
  /// The colour of the scroll bars.
  public enum IndicatorStyle: Sendable {
    case `default`, black, white
  }

  /// Distances inwards from four edges, in points.
  public struct EdgeInsets: Equatable, Sendable {
    /// The distance from the top edge.
    public let top: Float
    /// The distance from the left edge.
    public let left: Float
    /// The distance from the bottom edge.
    public let bottom: Float
    /// The distance from the right edge.
    public let right: Float

    /// Creates insets, which are zero unless given.
    public init(top: Float = 0, left: Float = 0, bottom: Float = 0, right: Float = 0) {
      (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
    }
  }

  /// Whether content that fits still bounces sideways.
  public let alwaysBounceHorizontal: Bool
  /// Whether content that fits still bounces up and down.
  public let alwaysBounceVertical: Bool
  /// Whether content can be pulled past its end.
  public let bounces: Bool
  /// Whether content can be zoomed past its limits.
  public let bouncesZoom: Bool
  /// Space around the content.
  public let contentInset: EdgeInsets
  /// The colour of the scroll bars.
  public let indicatorStyle: IndicatorStyle
  /// Whether a drag keeps to the axis on which it began.
  public let isDirectionalLockEnabled: Bool
  /// Whether scrolling stops on multiples of the view's size.
  public let isPagingEnabled: Bool
  /// Whether the user can scroll.
  public let isScrollEnabled: Bool
  /// The largest zoom factor.
  public let maximumZoomScale: Float
  /// The smallest zoom factor.
  public let minimumZoomScale: Float
  /// Space around the scroll bars.
  public let scrollIndicatorInsets: EdgeInsets
  /// Whether the system's gesture for going to the top applies.
  public let scrollsToTop: Bool
  /// Whether there is a horizontal scroll bar.
  public let showsHorizontalScrollIndicator: Bool
  /// Whether there is a vertical scroll bar.
  public let showsVerticalScrollIndicator: Bool
  /// The zoom factor.
  public let zoomScale: Float

  /// The options made with no arguments.
  public static var defaultValue: ScrollOptions { ScrollOptions() }

  /// Creates options.
  public init(
    alwaysBounceHorizontal: Bool = false, alwaysBounceVertical: Bool = false,
    bounces: Bool = true, bouncesZoom: Bool = true, contentInset: EdgeInsets = .init(),
    indicatorStyle: IndicatorStyle = .default, isDirectionalLockEnabled: Bool = false,
    isPagingEnabled: Bool = false, isScrollEnabled: Bool = true, maximumZoomScale: Float = 1,
    minimumZoomScale: Float = 1, scrollIndicatorInsets: EdgeInsets = .init(),
    scrollsToTop: Bool = true, showsHorizontalScrollIndicator: Bool = true,
    showsVerticalScrollIndicator: Bool = true, zoomScale: Float = 1
  ) {
    self.alwaysBounceHorizontal = alwaysBounceHorizontal
    self.alwaysBounceVertical = alwaysBounceVertical
    self.bounces = bounces
    self.bouncesZoom = bouncesZoom
    self.contentInset = contentInset
    self.indicatorStyle = indicatorStyle
    self.isDirectionalLockEnabled = isDirectionalLockEnabled
    self.isPagingEnabled = isPagingEnabled
    self.isScrollEnabled = isScrollEnabled
    self.maximumZoomScale = maximumZoomScale
    self.minimumZoomScale = minimumZoomScale
    self.scrollIndicatorInsets = scrollIndicatorInsets
    self.scrollsToTop = scrollsToTop
    self.showsHorizontalScrollIndicator = showsHorizontalScrollIndicator
    self.showsVerticalScrollIndicator = showsVerticalScrollIndicator
    self.zoomScale = zoomScale
  }
}
