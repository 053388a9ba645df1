extension ValueControlProps {
  /// Whether a change of the value calls any handler.
  var hearsChanges: Bool { valueHandler != nil || !changeHandlers.isEmpty }

  /// Whether a person could give the control this value.
  ///
  /// `choices` is how many titles a `Picker` or a `SegmentedControl` has.
  public func admits(_ value: Value, choices: Int = 0) -> Bool {
    switch (self, value) {
    case (is Slider.Props, let number as Float): (0...1).contains(number)
    case (let stepper as Stepper.Props, let number as Double):
      number >= stepper.minimumValue && number <= max(stepper.minimumValue, stepper.maximumValue)
    case (is SegmentedControl.Props, let index as Int): (0..<choices).contains(index)
    default: true
    }
  }

  /// Calls the handlers for a value that a person has chosen: `valueHandler`, and then those of
  /// `editingChanged` or `valueChanged`.
  public func deliver(_ value: Value) {
    valueHandler?.value(value)
    for handler in changeHandlers { handler.value(()) }
  }

  private var changeHandlers: [Handler<()>] {
    (self as? any ControlProps)?.handlers(
      for: self is TextField.Props ? .editingChanged : .valueChanged)
      ?? []
  }
}
