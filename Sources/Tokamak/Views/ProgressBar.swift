/// Shows how much of a job is done. For a job of unknown length, use a ``Throbber``.
public struct ProgressBar: HostComponent {
  /// The configuration of a ``ProgressBar``.
  public struct Props: Equatable, StyleProps, Sendable {
    public let style: Style?
    /// From 0 to 1.
    public let value: Double

    /// Creates props. A value is brought within 0 and 1, and NaN is 0.
    public init(_ style: Style? = nil, value: Double) {
      self.style = style
      self.value = value.isNaN ? 0 : min(max(value, 0), 1)
    }
  }

  public typealias Children = Null
}
