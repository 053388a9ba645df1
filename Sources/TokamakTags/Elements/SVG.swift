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
  public enum Svg: _TagName { @inlinable public static var name: StaticString { "svg" } }
  public enum G: _TagName { @inlinable public static var name: StaticString { "g" } }
  public enum Defs: _TagName { @inlinable public static var name: StaticString { "defs" } }
  public enum Symbol: _TagName { @inlinable public static var name: StaticString { "symbol" } }
  public enum Use: _TagName { @inlinable public static var name: StaticString { "use" } }
  public enum Desc: _TagName { @inlinable public static var name: StaticString { "desc" } }
  public enum Path: _TagName { @inlinable public static var name: StaticString { "path" } }
  public enum Rect: _TagName { @inlinable public static var name: StaticString { "rect" } }
  public enum Circle: _TagName { @inlinable public static var name: StaticString { "circle" } }
  public enum Ellipse: _TagName { @inlinable public static var name: StaticString { "ellipse" } }
  public enum Line: _TagName { @inlinable public static var name: StaticString { "line" } }
  public enum Polyline: _TagName { @inlinable public static var name: StaticString { "polyline" } }
  public enum Polygon: _TagName { @inlinable public static var name: StaticString { "polygon" } }
  public enum Text: _TagName { @inlinable public static var name: StaticString { "text" } }
  public enum Tspan: _TagName { @inlinable public static var name: StaticString { "tspan" } }
  public enum TextPath: _TagName { @inlinable public static var name: StaticString { "textPath" } }
  public enum Image: _TagName { @inlinable public static var name: StaticString { "image" } }
  public enum ForeignObject: _TagName {
    @inlinable public static var name: StaticString { "foreignObject" }
  }
  public enum LinearGradient: _TagName {
    @inlinable public static var name: StaticString { "linearGradient" }
  }
  public enum RadialGradient: _TagName {
    @inlinable public static var name: StaticString { "radialGradient" }
  }
  public enum Stop: _TagName { @inlinable public static var name: StaticString { "stop" } }
  public enum ClipPath: _TagName { @inlinable public static var name: StaticString { "clipPath" } }
  public enum Mask: _TagName { @inlinable public static var name: StaticString { "mask" } }
  public enum Marker: _TagName { @inlinable public static var name: StaticString { "marker" } }
  public enum Pattern: _TagName { @inlinable public static var name: StaticString { "pattern" } }
}
