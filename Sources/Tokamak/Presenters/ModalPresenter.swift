/// Shows its child over everything else, for as long as it is mounted.
public struct ModalPresenter: HostComponent {
  /// The configuration of a ``ModalPresenter``.
  public struct Props: Equatable, Default, Sendable {
    /// How much a modal covers.
    public enum PresentationStyle: Sendable {
      case fullScreen, pageSheet, formSheet, currentContext, overCurrentContext, overFullScreen
      case blurOverFullScreen, popover
    }

    /// How a modal appears.
    public enum TransitionStyle: Sendable {
      case coverVertical, flipHorizontal, crossDissolve, partialCurl
    }

    /// Whether going away is animated.
    public let dismissAnimated: Bool
    /// Whether appearing is animated.
    public let presentAnimated: Bool
    /// How much it covers, or nil for the renderer's choice.
    public let presentationStyle: PresentationStyle?
    /// How it appears, or nil for the renderer's choice.
    public let transitionStyle: TransitionStyle?

    public static var defaultValue: Props { Props() }

    /// Creates props.
    public init(
      dismissAnimated: Bool = true, presentAnimated: Bool = true,
      presentationStyle: PresentationStyle? = nil, transitionStyle: TransitionStyle? = nil
    ) {
      self.dismissAnimated = dismissAnimated
      self.presentAnimated = presentAnimated
      self.presentationStyle = presentationStyle
      self.transitionStyle = transitionStyle
    }
  }

  public typealias Children = AnyNode
}
