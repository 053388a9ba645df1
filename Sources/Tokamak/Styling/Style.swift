/// Props that have a ``Style``.
public protocol StyleProps {
  /// The view's look and layout, or nil for the renderer's own.
  var style: Style? { get }
}

/// Where a view goes.
public enum Layout: Equatable, Sendable {
  /// A fixed place in its parent.
  case frame(Rectangle)
  /// Relations to its parent, its next sibling or itself.
  case constraints([Constraint])
}

/// A view's look and layout. It is one word wide, and allocates only if something in it is set.
public struct Style: Equatable, Sendable {
  struct Fields: RareFields {
    var layout: Layout?
    var accessibility: Accessibility?
    var allowsEdgeAntialiasing: Bool? = false
    var allowsGroupOpacity: Bool? = true
    var backgroundColor: Color?
    var borderColor: Color?
    var borderWidth: Float? = 0
    var cornerRadius: Float? = 0
    var isDoubleSided: Bool? = true
    var isHidden: Bool?
    var masksToBounds: Bool? = false
    var opacity: Float? = 1
    var shadowColor: Color?
    var shadowOpacity: Float? = 0
    var shadowRadius: Float? = 3
    var font: Font?
    var padding: Insets?
    var focus: Focus?
    var extent: Extent?
    var takesSpareRoom: Bool?
    var maximumWidth: Double?
  }

  private var storage: OutOfLine<Fields>

  /// Where the view goes, or nil to leave that to its parent.
  public var layout: Layout? { storage.fields.layout }
  /// What assistive technology is told.
  public var accessibility: Accessibility? { storage.fields.accessibility }
  /// Whether the view's edges may be smoothed.
  public var allowsEdgeAntialiasing: Bool? { storage.fields.allowsEdgeAntialiasing }
  /// Whether the view and its children fade as one picture.
  public var allowsGroupOpacity: Bool? { storage.fields.allowsGroupOpacity }
  /// The colour behind the content.
  public var backgroundColor: Color? { storage.fields.backgroundColor }
  /// The colour of the border.
  public var borderColor: Color? { storage.fields.borderColor }
  /// The width of the border, in points.
  public var borderWidth: Float? { storage.fields.borderWidth }
  /// The radius of the corners, in points.
  public var cornerRadius: Float? { storage.fields.cornerRadius }
  /// Whether the view shows when it faces away.
  public var isDoubleSided: Bool? { storage.fields.isDoubleSided }
  /// Whether the view is hidden. It stays mounted.
  public var isHidden: Bool? { storage.fields.isHidden }
  /// Whether children are clipped to the view.
  public var masksToBounds: Bool? { storage.fields.masksToBounds }
  /// The opacity, from 0 to 1.
  public var opacity: Float? { storage.fields.opacity }
  /// The colour of the shadow.
  public var shadowColor: Color? { storage.fields.shadowColor }
  /// The opacity of the shadow, from 0 to 1.
  public var shadowOpacity: Float? { storage.fields.shadowOpacity }
  /// The blur of the shadow, in points.
  public var shadowRadius: Float? { storage.fields.shadowRadius }
  /// The font of the text in the view, and in those inside it.
  public var font: Font? { storage.fields.font }
  /// The room between the view's edges and its content.
  public var padding: Insets? { storage.fields.padding }
  /// What moves the keyboard's focus to the view, and learns when it comes and goes.
  public var focus: Focus? { storage.fields.focus }

  /// What learns the view's size.
  public var extent: Extent? { storage.fields.extent }
  /// Whether the view shares the spare room of its ``StackView``, or nil to go by its type.
  public var takesSpareRoom: Bool? { storage.fields.takesSpareRoom }
  /// The most that the view may be wide, in points.
  public var maximumWidth: Double? { storage.fields.maximumWidth }

  /// The same style with an ``extent``. Give each to one view at a time.
  public func extent(_ extent: Extent) -> Style { changed { $0.extent = extent } }

  /// The same style with ``takesSpareRoom``.
  public func takingSpareRoom(_ takes: Bool = true) -> Style {
    changed { $0.takesSpareRoom = takes }
  }

  /// The same style with a ``maximumWidth``.
  public func maximumWidth(_ points: Double) -> Style { changed { $0.maximumWidth = points } }

  /// The same style with a ``font``.
  public func font(_ font: Font) -> Style { changed { $0.font = font } }

  /// The same style with ``padding``.
  public func padding(_ insets: Insets) -> Style { changed { $0.padding = insets } }

  /// The same style with ``padding`` that is alike on all sides.
  public func padding(_ points: Double) -> Style { padding(Insets(all: points)) }

  /// The same style with a ``focus``. Give each to one view at a time.
  public func focus(_ focus: Focus) -> Style { changed { $0.focus = focus } }

  private func changed(_ change: (inout Fields) -> Void) -> Style {
    var (style, fields): (Style, Fields) = (self, storage.fields)
    change(&fields)
    style.storage = OutOfLine(fields)
    return style
  }

  private init(
    layout: Layout?, _ accessibility: Accessibility?, _ allowsEdgeAntialiasing: Bool?,
    _ allowsGroupOpacity: Bool?, _ backgroundColor: Color?, _ borderColor: Color?,
    _ borderWidth: Float?, _ cornerRadius: Float?, _ isDoubleSided: Bool?, _ isHidden: Bool?,
    _ masksToBounds: Bool?, _ opacity: Float?, _ shadowColor: Color?, _ shadowOpacity: Float?,
    _ shadowRadius: Float?
  ) {
    storage = OutOfLine(
      Fields(
        layout: layout, accessibility: accessibility,
        allowsEdgeAntialiasing: allowsEdgeAntialiasing, allowsGroupOpacity: allowsGroupOpacity,
        backgroundColor: backgroundColor, borderColor: borderColor, borderWidth: borderWidth,
        cornerRadius: cornerRadius, isDoubleSided: isDoubleSided, isHidden: isHidden,
        masksToBounds: masksToBounds, opacity: opacity, shadowColor: shadowColor,
        shadowOpacity: shadowOpacity, shadowRadius: shadowRadius))
  }
}

// Swift cannot share default arguments, so each initialiser has to list them.
extension Style {
  /// Creates a style with no layout.
  public init(
    accessibility: Accessibility? = nil, allowsEdgeAntialiasing: Bool? = false,
    allowsGroupOpacity: Bool? = true, backgroundColor: Color? = nil, borderColor: Color? = nil,
    borderWidth: Float? = 0, cornerRadius: Float? = 0, isDoubleSided: Bool? = true,
    isHidden: Bool? = nil, masksToBounds: Bool? = false, opacity: Float? = 1,
    shadowColor: Color? = nil, shadowOpacity: Float? = 0, shadowRadius: Float? = 3
  ) {
    self.init(
      layout: nil, accessibility, allowsEdgeAntialiasing, allowsGroupOpacity, backgroundColor,
      borderColor, borderWidth, cornerRadius, isDoubleSided, isHidden, masksToBounds, opacity,
      shadowColor, shadowOpacity, shadowRadius)
  }

  /// Creates a style with a fixed place.
  public init(
    _ frame: Rectangle, accessibility: Accessibility? = nil, allowsEdgeAntialiasing: Bool? = false,
    allowsGroupOpacity: Bool? = true, backgroundColor: Color? = nil, borderColor: Color? = nil,
    borderWidth: Float? = 0, cornerRadius: Float? = 0, isDoubleSided: Bool? = true,
    isHidden: Bool? = nil, masksToBounds: Bool? = false, opacity: Float? = 1,
    shadowColor: Color? = nil, shadowOpacity: Float? = 0, shadowRadius: Float? = 3
  ) {
    self.init(
      layout: .frame(frame), accessibility, allowsEdgeAntialiasing, allowsGroupOpacity,
      backgroundColor, borderColor, borderWidth, cornerRadius, isDoubleSided, isHidden,
      masksToBounds, opacity, shadowColor, shadowOpacity, shadowRadius)
  }

  /// Creates a style with one constraint.
  public init(
    _ constraint: Constraint, accessibility: Accessibility? = nil,
    allowsEdgeAntialiasing: Bool? = false, allowsGroupOpacity: Bool? = true,
    backgroundColor: Color? = nil, borderColor: Color? = nil, borderWidth: Float? = 0,
    cornerRadius: Float? = 0, isDoubleSided: Bool? = true, isHidden: Bool? = nil,
    masksToBounds: Bool? = false, opacity: Float? = 1, shadowColor: Color? = nil,
    shadowOpacity: Float? = 0, shadowRadius: Float? = 3
  ) {
    self.init(
      layout: .constraints([constraint]), accessibility, allowsEdgeAntialiasing, allowsGroupOpacity,
      backgroundColor, borderColor, borderWidth, cornerRadius, isDoubleSided, isHidden,
      masksToBounds, opacity, shadowColor, shadowOpacity, shadowRadius)
  }

  /// Creates a style with constraints.
  public init(
    _ constraints: [Constraint], accessibility: Accessibility? = nil,
    allowsEdgeAntialiasing: Bool? = false, allowsGroupOpacity: Bool? = true,
    backgroundColor: Color? = nil, borderColor: Color? = nil, borderWidth: Float? = 0,
    cornerRadius: Float? = 0, isDoubleSided: Bool? = true, isHidden: Bool? = nil,
    masksToBounds: Bool? = false, opacity: Float? = 1, shadowColor: Color? = nil,
    shadowOpacity: Float? = 0, shadowRadius: Float? = 3
  ) {
    self.init(
      layout: .constraints(constraints), accessibility, allowsEdgeAntialiasing, allowsGroupOpacity,
      backgroundColor, borderColor, borderWidth, cornerRadius, isDoubleSided, isHidden,
      masksToBounds, opacity, shadowColor, shadowOpacity, shadowRadius)
  }
}
