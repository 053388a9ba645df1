/// Takes the spare room along the axis of its ``StackView``.
public struct Spacer: HostComponent {
  public typealias Props = Null
  public typealias Children = Null
}
