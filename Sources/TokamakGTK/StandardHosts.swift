// swift-format-ignore-file: AvoidRetroactiveConformances
// Each renderer gives the standard components the ref target that is its own.

#if GTK
  /// A standard component, and the peer that shows it.
  protocol StandardHost {
    static func makePeer() -> Peer
  }

  // Their refs hold a widget, which is valid for as long as the ref is not nil.

  extension View: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { CanvasPeer(fills: false) }
  }

  extension StackView: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { StackPeer() }
  }

  extension ScrollView: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { ScrollPeer() }
  }

  extension Label: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { LabelPeer() }
  }

  extension ImageView: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { ImagePeer() }
  }

  extension Throbber: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { ThrobberPeer() }
  }

  extension Button: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { ButtonPeer() }
  }

  extension Switch: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { SwitchPeer() }
  }

  extension Slider: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { SliderPeer() }
  }

  extension Stepper: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { StepperPeer() }
  }

  extension SegmentedControl: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { SegmentsPeer() }
  }

  extension DatePicker: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { DatePeer() }
  }

  extension TextField: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { TextFieldPeer() }
  }

  extension TextView: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { TextViewPeer() }
  }

  extension ListView: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { ListPeer(isGrid: false) }
  }

  extension CollectionView: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { ListPeer(isGrid: true) }
  }

  extension ModalPresenter: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { ModalPeer() }
  }

  extension NavigationController: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { NavigationPeer() }
  }

  extension NavigationItem: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { ScreenPeer(fills: true) }
  }

  extension TabPresenter: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { TabsPeer() }
  }

  extension TabItem: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { TabPeer() }
  }

  extension Checkbox: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { CheckboxPeer() }
  }

  extension Picker: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { PickerPeer() }
  }

  extension ProgressBar: StandardHost, @retroactive RefComponent {
    public typealias RefTarget = GTKWidget
    static func makePeer() -> Peer { ProgressPeer() }
  }

  extension Spacer: StandardHost {
    static func makePeer() -> Peer { SpacerPeer() }
  }

  extension Shortcut: StandardHost {
    static func makePeer() -> Peer { PlaceholderPeer() }
  }

  extension KeyListener: StandardHost {
    static func makePeer() -> Peer { PlaceholderPeer() }
  }

  extension PortalAnchor: StandardHost {
    static func makePeer() -> Peer { PlaceholderPeer() }
  }

  extension Outlet: StandardHost {
    static func makePeer() -> Peer { StackPeer() }
  }

  extension CellWindow: StandardHost {
    static func makePeer() -> Peer { CellWindowPeer() }
  }

  extension CellSlot: StandardHost {
    static func makePeer() -> Peer { CellPeer() }
  }
#endif
