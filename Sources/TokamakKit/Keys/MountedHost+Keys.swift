// What each control does with a key, where the toolkit does not decide that.

extension MountedHost {
  func respond(to key: KeyPress.Key, typing text: String) -> KeyOutcome {
    if let value = props(TextField.Props.self)?.value ?? props(TextView.Props.self)?.value {
      return edit(value, with: key, typing: text)
    }
    switch key {
    case .enter, .space: return activate()
    case .left: return step(by: -1)
    case .right: return step(by: 1)
    default: return .ignored
    }
  }

  private func outcome(of operation: HostOperation) -> KeyOutcome {
    perform(operation).map(KeyOutcome.refused) ?? .taken
  }

  /// The caret is always at the end.
  private func edit(_ value: String, with key: KeyPress.Key, typing text: String) -> KeyOutcome {
    switch key {
    case .enter where type == TextField.self:
      perform(.send(.editingDidEndOnExit))
      return .taken
    case .enter: return outcome(of: .setValue(value + "\n"))
    case .backspace:
      return value.isEmpty ? .taken : outcome(of: .setValue(String(value.dropLast())))
    case _ where key.name.count == 1: return outcome(of: .setValue(value + text))
    default: return [.left, .right, .delete].contains(key) ? .taken : .ignored
    }
  }

  private func activate() -> KeyOutcome {
    if let isOn = props(Checkbox.Props.self)?.value ?? props(Switch.Props.self)?.value {
      return outcome(of: .setValue(!isOn))
    }
    if let path = props(CellSlot.Props.self)?.path, let parent {
      return parent.outcome(of: .select(path))
    }
    return type == Button.self
      ? outcome(of: .press) : type == NavigationController.self ? outcome(of: .pop) : .ignored
  }

  /// At either end it stays there, unless it is a stepper that wraps.
  private func step(by direction: Int) -> KeyOutcome {
    func move<Value: Comparable>(from old: Value, to new: Value, in range: ClosedRange<Value>)
      -> KeyOutcome
    {
      let clamped: Value = min(max(new, range.lowerBound), range.upperBound)
      return clamped == old ? .taken : outcome(of: .setValue(clamped))
    }
    switch node.props.value {
    case let props as Slider.Props:
      return move(from: props.value, to: props.value + Float(direction) / 10, in: 0...1)
    case let props as Stepper.Props where props.minimumValue <= props.maximumValue:
      let range: ClosedRange<Double> = props.minimumValue...props.maximumValue
      let (end, start): (Double, Double) =
        direction > 0 ? (range.upperBound, range.lowerBound) : (range.lowerBound, range.upperBound)
      let next: Double = props.value + Double(direction) * props.stepValue
      return move(
        from: props.value, to: props.wraps && props.value == end ? start : next, in: range)
    case let props as SegmentedControl.Props where !choices.isEmpty:
      return move(from: props.value, to: props.value &+ direction, in: 0...choices.count - 1)
    case is TabPresenter.Props:
      guard let tab = selectedTab, firstChild != nil else { return .ignored }
      return move(from: tab, to: tab &+ direction, in: 0...Array(children).count - 1)
    default:
      return .ignored
    }
  }
}
