// A nil value leaves the attribute out.

extension HTMLAttribute {
  /// The `clip-path` attribute.
  @inlinable public static func clipPath(_ value: String?) -> Self {
    Self("clip-path", text: value)
  }
  /// The `clip-rule` attribute.
  @inlinable public static func clipRule(_ value: String?) -> Self {
    Self("clip-rule", text: value)
  }
  /// The `cx` attribute.
  @inlinable public static func cx(_ value: some AttributeValue) -> Self { Self("cx", value) }
  /// The `cy` attribute.
  @inlinable public static func cy(_ value: some AttributeValue) -> Self { Self("cy", value) }
  /// The `d` attribute.
  @inlinable public static func d(_ value: String?) -> Self { Self("d", text: value) }
  /// The `dominant-baseline` attribute.
  @inlinable public static func dominantBaseline(_ value: String?) -> Self {
    Self("dominant-baseline", text: value)
  }
  /// The `dx` attribute.
  @inlinable public static func dx(_ value: some AttributeValue) -> Self { Self("dx", value) }
  /// The `dy` attribute.
  @inlinable public static func dy(_ value: some AttributeValue) -> Self { Self("dy", value) }
  /// The `fill` attribute.
  @inlinable public static func fill(_ value: String?) -> Self { Self("fill", text: value) }
  /// The `fill-opacity` attribute.
  @inlinable public static func fillOpacity(_ value: some AttributeValue) -> Self {
    Self("fill-opacity", value)
  }
  /// The `fill-rule` attribute.
  @inlinable public static func fillRule(_ value: String?) -> Self {
    Self("fill-rule", text: value)
  }
  /// The `font-family` attribute.
  @inlinable public static func fontFamily(_ value: String?) -> Self {
    Self("font-family", text: value)
  }
  /// The `font-size` attribute.
  @inlinable public static func fontSize(_ value: some AttributeValue) -> Self {
    Self("font-size", value)
  }
  /// The `font-weight` attribute.
  @inlinable public static func fontWeight(_ value: some AttributeValue) -> Self {
    Self("font-weight", value)
  }
  /// The `gradientTransform` attribute.
  @inlinable public static func gradientTransform(_ value: String?) -> Self {
    Self("gradientTransform", text: value)
  }
  /// The `gradientUnits` attribute.
  @inlinable public static func gradientUnits(_ value: String?) -> Self {
    Self("gradientUnits", text: value)
  }
  /// The `marker-end` attribute.
  @inlinable public static func markerEnd(_ value: String?) -> Self {
    Self("marker-end", text: value)
  }
  /// The `marker-start` attribute.
  @inlinable public static func markerStart(_ value: String?) -> Self {
    Self("marker-start", text: value)
  }
  /// The `mask` attribute.
  @inlinable public static func mask(_ value: String?) -> Self { Self("mask", text: value) }
  /// The `offset` attribute.
  @inlinable public static func offset(_ value: some AttributeValue) -> Self {
    Self("offset", value)
  }
  /// The `opacity` attribute.
  @inlinable public static func opacity(_ value: some AttributeValue) -> Self {
    Self("opacity", value)
  }
  /// The `patternUnits` attribute.
  @inlinable public static func patternUnits(_ value: String?) -> Self {
    Self("patternUnits", text: value)
  }
  /// The `points` attribute.
  @inlinable public static func points(_ value: String?) -> Self { Self("points", text: value) }
  /// The `preserveAspectRatio` attribute.
  @inlinable public static func preserveAspectRatio(_ value: String?) -> Self {
    Self("preserveAspectRatio", text: value)
  }
  /// The `r` attribute.
  @inlinable public static func r(_ value: some AttributeValue) -> Self { Self("r", value) }
  /// The `rx` attribute.
  @inlinable public static func rx(_ value: some AttributeValue) -> Self { Self("rx", value) }
  /// The `ry` attribute.
  @inlinable public static func ry(_ value: some AttributeValue) -> Self { Self("ry", value) }
  /// The `stop-color` attribute.
  @inlinable public static func stopColor(_ value: String?) -> Self {
    Self("stop-color", text: value)
  }
  /// The `stop-opacity` attribute.
  @inlinable public static func stopOpacity(_ value: some AttributeValue) -> Self {
    Self("stop-opacity", value)
  }
  /// The `stroke` attribute.
  @inlinable public static func stroke(_ value: String?) -> Self { Self("stroke", text: value) }
  /// The `stroke-dasharray` attribute.
  @inlinable public static func strokeDasharray(_ value: String?) -> Self {
    Self("stroke-dasharray", text: value)
  }
  /// The `stroke-dashoffset` attribute.
  @inlinable public static func strokeDashoffset(_ value: some AttributeValue) -> Self {
    Self("stroke-dashoffset", value)
  }
  /// The `stroke-linecap` attribute.
  @inlinable public static func strokeLinecap(_ value: String?) -> Self {
    Self("stroke-linecap", text: value)
  }
  /// The `stroke-linejoin` attribute.
  @inlinable public static func strokeLinejoin(_ value: String?) -> Self {
    Self("stroke-linejoin", text: value)
  }
  /// The `stroke-opacity` attribute.
  @inlinable public static func strokeOpacity(_ value: some AttributeValue) -> Self {
    Self("stroke-opacity", value)
  }
  /// The `stroke-width` attribute.
  @inlinable public static func strokeWidth(_ value: some AttributeValue) -> Self {
    Self("stroke-width", value)
  }
  /// The `text-anchor` attribute.
  @inlinable public static func textAnchor(_ value: String?) -> Self {
    Self("text-anchor", text: value)
  }
  /// The `transform` attribute.
  @inlinable public static func transform(_ value: String?) -> Self {
    Self("transform", text: value)
  }
  /// The `viewBox` attribute.
  @inlinable public static func viewBox(_ value: String?) -> Self { Self("viewBox", text: value) }
  /// The `x` attribute.
  @inlinable public static func x(_ value: some AttributeValue) -> Self { Self("x", value) }
  /// The `x1` attribute.
  @inlinable public static func x1(_ value: some AttributeValue) -> Self { Self("x1", value) }
  /// The `x2` attribute.
  @inlinable public static func x2(_ value: some AttributeValue) -> Self { Self("x2", value) }
  /// The `xmlns` attribute.
  @inlinable public static func xmlns(_ value: String?) -> Self { Self("xmlns", text: value) }
  /// The `y` attribute.
  @inlinable public static func y(_ value: some AttributeValue) -> Self { Self("y", value) }
  /// The `y1` attribute.
  @inlinable public static func y1(_ value: some AttributeValue) -> Self { Self("y1", value) }
  /// The `y2` attribute.
  @inlinable public static func y2(_ value: some AttributeValue) -> Self { Self("y2", value) }
}
