/// Shows one of its children, which are ``TabItem`` nodes, and a bar to choose it.
public struct TabPresenter: HostComponent {
  /// The configuration of a ``TabPresenter``.
  public struct Props: Equatable, Sendable {
    /// Whether a change of tab is animated.
    public let isAnimated: Bool
    /// The tab that shows. The renderer sets it when the user chooses another.
    public let selectedIndex: State<Int>?

    /// Creates props.
    public init(isAnimated: Bool = false, selectedIndex: State<Int>? = nil) {
      self.isAnimated = isAnimated
      self.selectedIndex = selectedIndex
    }
  }

  public typealias Children = [AnyNode]
}

/// One tab of a ``TabPresenter``, and its content.
public struct TabItem: HostComponent {
  /// The configuration of a ``TabItem``.
  public struct Props: Equatable, Sendable {
    /// The colour of the badge.
    public let badgeColor: Color?
    /// A short note on the tab, such as a count.
    public let badgeValue: String?
    /// The picture on the tab.
    public let image: Image?
    /// The picture while the tab is chosen.
    public let selectedImage: Image?
    /// The name on the tab.
    public let title: String?

    /// Creates props.
    public init(
      badgeColor: Color? = nil, badgeValue: String? = nil, image: Image? = nil,
      selectedImage: Image? = nil, title: String? = nil
    ) {
      self.badgeColor = badgeColor
      self.badgeValue = badgeValue
      self.image = image
      self.selectedImage = selectedImage
      self.title = title
    }
  }

  public typealias Children = AnyNode
}
