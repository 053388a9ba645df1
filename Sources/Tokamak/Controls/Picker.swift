/// A menu of choices. Its children are their titles, and its value the index of the chosen one.
public struct Picker: HostComponent {
  /// It is configured as a ``SegmentedControl`` is.
  public typealias Props = SegmentedControl.Props
  public typealias Children = [String]
}
