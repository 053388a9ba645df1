// Each element of SVG is a value to call, and a type that gives its host an identity.

/// The `<svg>` element.
@inlinable public var svg: ContainerTag<_TagNames.Svg> { .init() }
/// The `<g>` element.
@inlinable public var g: ContainerTag<_TagNames.G> { .init() }
/// The `<defs>` element.
@inlinable public var defs: ContainerTag<_TagNames.Defs> { .init() }
/// The `<symbol>` element.
@inlinable public var symbol: ContainerTag<_TagNames.Symbol> { .init() }
/// The `<use>` element.
@inlinable public var use: ContainerTag<_TagNames.Use> { .init() }
/// The `<desc>` element.
@inlinable public var desc: ContainerTag<_TagNames.Desc> { .init() }
/// The `<path>` element.
@inlinable public var path: ContainerTag<_TagNames.Path> { .init() }
/// The `<rect>` element.
@inlinable public var rect: ContainerTag<_TagNames.Rect> { .init() }
/// The `<circle>` element.
@inlinable public var circle: ContainerTag<_TagNames.Circle> { .init() }
/// The `<ellipse>` element.
@inlinable public var ellipse: ContainerTag<_TagNames.Ellipse> { .init() }
/// The `<line>` element.
@inlinable public var line: ContainerTag<_TagNames.Line> { .init() }
/// The `<polyline>` element.
@inlinable public var polyline: ContainerTag<_TagNames.Polyline> { .init() }
/// The `<polygon>` element.
@inlinable public var polygon: ContainerTag<_TagNames.Polygon> { .init() }
/// The `<text>` element.
@inlinable public var text: ContainerTag<_TagNames.Text> { .init() }
/// The `<tspan>` element.
@inlinable public var tspan: ContainerTag<_TagNames.Tspan> { .init() }
/// The `<textPath>` element.
@inlinable public var textPath: ContainerTag<_TagNames.TextPath> { .init() }
/// The `<image>` element.
@inlinable public var image: ContainerTag<_TagNames.Image> { .init() }
/// The `<foreignObject>` element.
@inlinable public var foreignObject: ContainerTag<_TagNames.ForeignObject> { .init() }
/// The `<linearGradient>` element.
@inlinable public var linearGradient: ContainerTag<_TagNames.LinearGradient> { .init() }
/// The `<radialGradient>` element.
@inlinable public var radialGradient: ContainerTag<_TagNames.RadialGradient> { .init() }
/// The `<stop>` element.
@inlinable public var stop: ContainerTag<_TagNames.Stop> { .init() }
/// The `<clipPath>` element.
@inlinable public var clipPath: ContainerTag<_TagNames.ClipPath> { .init() }
/// The `<mask>` element.
@inlinable public var mask: ContainerTag<_TagNames.Mask> { .init() }
/// The `<marker>` element.
@inlinable public var marker: ContainerTag<_TagNames.Marker> { .init() }
/// The `<pattern>` element.
@inlinable public var pattern: ContainerTag<_TagNames.Pattern> { .init() }

extension _TagNames {
  public enum Svg: _TagName { public static var name: String { "svg" } }
  public enum G: _TagName { public static var name: String { "g" } }
  public enum Defs: _TagName { public static var name: String { "defs" } }
  public enum Symbol: _TagName { public static var name: String { "symbol" } }
  public enum Use: _TagName { public static var name: String { "use" } }
  public enum Desc: _TagName { public static var name: String { "desc" } }
  public enum Path: _TagName { public static var name: String { "path" } }
  public enum Rect: _TagName { public static var name: String { "rect" } }
  public enum Circle: _TagName { public static var name: String { "circle" } }
  public enum Ellipse: _TagName { public static var name: String { "ellipse" } }
  public enum Line: _TagName { public static var name: String { "line" } }
  public enum Polyline: _TagName { public static var name: String { "polyline" } }
  public enum Polygon: _TagName { public static var name: String { "polygon" } }
  public enum Text: _TagName { public static var name: String { "text" } }
  public enum Tspan: _TagName { public static var name: String { "tspan" } }
  public enum TextPath: _TagName { public static var name: String { "textPath" } }
  public enum Image: _TagName { public static var name: String { "image" } }
  public enum ForeignObject: _TagName { public static var name: String { "foreignObject" } }
  public enum LinearGradient: _TagName { public static var name: String { "linearGradient" } }
  public enum RadialGradient: _TagName { public static var name: String { "radialGradient" } }
  public enum Stop: _TagName { public static var name: String { "stop" } }
  public enum ClipPath: _TagName { public static var name: String { "clipPath" } }
  public enum Mask: _TagName { public static var name: String { "mask" } }
  public enum Marker: _TagName { public static var name: String { "marker" } }
  public enum Pattern: _TagName { public static var name: String { "pattern" } }
}
