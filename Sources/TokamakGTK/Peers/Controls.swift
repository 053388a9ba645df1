#if GTK
  final class ButtonPeer: ControlPeer {
    private let label: GTKWidget = gtk_label_new(nil)
    private let overlay: GTKWidget = gtk_overlay_new()
    private var color: Color?

    init() {
      super.init(gtk_button_new())
      gtk_overlay_set_child(overlay.opaque, label)
      gtk_button_set_child(widget.cast(), overlay)
      gtk_widget_add_css_class(widget, "text-button")
      widget.on("clicked", self) { peer, _ in peer.send(.touchUpInside) }
    }

    override var extraCSS: [String?] { [color?.textCSS] }

    /// GTK names a button after its label only when that is its direct child.
    override var title: String? { String(cString: gtk_label_get_text(label.opaque)) }

    override func makeContent() -> any Container {
      let canvas: Canvas = Canvas(fills: true)
      gtk_overlay_add_overlay(overlay.opaque, canvas.frame)
      gtk_overlay_set_measure_overlay(overlay.opaque, canvas.frame, 1)
      return canvas
    }

    override func apply(_ node: AnyNode) {
      node.withProps(of: Button.self) { props, _ in
        color = props.titleColor
        if props.text != title { gtk_label_set_text(label.opaque, props.text) }
      }
    }
  }

  final class SwitchPeer: ValuePeer<Bool> {
    init() {
      super.init(gtk_switch_new())
      widget.on("notify::active", self) { peer, _ in
        peer.userChose(gtk_switch_get_active(peer.widget.opaque) != 0)
      }
    }

    override var keepsItsSize: Bool { true }

    override func apply(_ node: AnyNode) {
      node.withProps(of: Switch.self) { props, _ in
        if let value = controlled.take(props) {
          gtk_switch_set_active(widget.opaque, value.gboolean)
        }
      }
    }
  }

  final class CheckboxPeer: ValuePeer<Bool> {
    init() {
      super.init(gtk_check_button_new())
      widget.on("toggled", self) { peer, _ in
        peer.userChose(gtk_check_button_get_active(peer.widget.cast()) != 0)
      }
    }

    override func apply(_ node: AnyNode) {
      node.withProps(of: Checkbox.self) { props, _ in
        gtk_check_button_set_label(widget.cast(), props.text.isEmpty ? nil : props.text)
        if let value = controlled.take(props) {
          gtk_check_button_set_active(widget.cast(), value.gboolean)
        }
      }
    }
  }

  final class PickerPeer: ValuePeer<Int> {
    private var titles: [String] = []

    init() {
      super.init(gtk_drop_down_new(gtk_string_list_new(nil), nil))
      widget.on("notify::selected", self) { peer, _ in
        let index: Int = Int(gtk_drop_down_get_selected(peer.widget.opaque))
        if peer.titles.indices.contains(index) { peer.userChose(index) }
      }
    }

    override func apply(_ node: AnyNode) {
      node.withProps(of: Picker.self) { props, new in
        let isRetitled: Bool = new != titles
        if isRetitled {
          let model: OpaquePointer = gtk_drop_down_get_model(widget.opaque)
          gtk_string_list_splice(model, 0, guint(titles.count), nil)
          for title in new { gtk_string_list_append(model, title) }
          titles = new
        }
        guard let value = controlled.take(props) ?? (isRetitled ? props.value : nil) else { return }
        gtk_drop_down_set_selected(widget.opaque, titles.indices.contains(value) ? guint(value) : 0)
      }
    }
  }

  final class SliderPeer: ValuePeer<Float> {
    init() {
      super.init(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.01))
      gtk_range_set_round_digits(widget.cast(), -1)
      widget.on("value-changed", self) { peer, _ in
        peer.userChose(Float(gtk_range_get_value(peer.widget.cast())), in: .input)
      }
    }

    override var extraCSS: [String?] { ["min-width: 120px"] }

    override func apply(_ node: AnyNode) {
      node.withProps(of: Slider.self) { props, _ in
        if let value = controlled.take(props) {
          gtk_range_set_value(widget.cast(), value.bounded)
        }
      }
    }
  }

  final class StepperPeer: ValuePeer<Double> {
    private var range: ClosedRange<Double>?

    init() {
      super.init(gtk_spin_button_new(nil, 1, 0))
      widget.on("value-changed", self) { peer, _ in
        peer.userChose(gtk_spin_button_get_value(peer.widget.opaque))
      }
    }

    override func apply(_ node: AnyNode) {
      node.withProps(of: Stepper.self) { props, _ in
        func finite(_ value: Double) -> Double { value.isNaN ? 0 : min(max(value, -1e15), 1e15) }
        let (spin, step): (OpaquePointer, Double) = (widget.opaque, finite(props.stepValue))
        let low: Double = finite(props.minimumValue)
        let new: ClosedRange<Double> = low...max(low, finite(props.maximumValue))
        // A range clamps the value, so a new one takes the value afresh.
        let isRanged: Bool = new != range
        range = new
        gtk_spin_button_set_range(spin, new.lowerBound, new.upperBound)
        gtk_spin_button_set_increments(spin, step, 10 * step)
        gtk_spin_button_set_digits(spin, max(step.decimals, finite(props.value).decimals))
        gtk_spin_button_set_wrap(spin, props.wraps.gboolean)
        if let value = controlled.take(props) ?? (isRanged ? props.value : nil) {
          gtk_spin_button_set_value(spin, finite(value))
        }
      }
    }
  }

  extension Double {
    /// How many it takes to show the number, up to six. The widget rounds its value to those.
    fileprivate var decimals: guint {
      (0..<6).first {
        let scaled: Double = self * pow(10, Double($0))
        return abs(scaled - scaled.rounded()) < 1e-6
      } ?? 6
    }
  }

  final class SegmentsPeer: ValuePeer<Int> {
    private var buttons: [GTKWidget] = []
    private var titles: [String] = []

    init() {
      super.init(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))
      gtk_box_set_homogeneous(widget.cast(), 1)
      gtk_widget_add_css_class(widget, "linked")
    }

    override func apply(_ node: AnyNode) {
      node.withProps(of: SegmentedControl.self) { props, new in
        let isRetitled: Bool = new != titles
        if isRetitled { show(new) }
        guard let value = controlled.take(props) ?? (isRetitled ? props.value : nil) else {
          return
        }
        for (index, button) in buttons.enumerated() {
          gtk_toggle_button_set_active(button.cast(), (index == value).gboolean)
        }
      }
    }

    private func show(_ new: [String]) {
      titles = new
      while buttons.count > new.count { gtk_box_remove(widget.cast(), buttons.removeLast()) }
      for index in buttons.count..<new.count {
        let button: GTKWidget = gtk_toggle_button_new()
        gtk_toggle_button_set_group(button.cast(), buttons.first?.cast())
        button.on("toggled", self) { peer, emission in
          if gtk_toggle_button_get_active(emission.object(at: 0).cast()) != 0 {
            peer.userChose(index)
          }
        }
        gtk_box_append(widget.cast(), button)
        buttons.append(button)
      }
      for (button, title) in zip(buttons, new) { gtk_button_set_label(button.cast(), title) }
    }
  }

  /// A button that opens a calendar. It changes the day, and keeps the time of day.
  final class DatePeer: ValuePeer<Date> {
    private static var gregorian: Calendar { Calendar(identifier: .gregorian) }

    private let calendar: GTKWidget = gtk_calendar_new()
    private var date: Date = Date()

    init() {
      super.init(gtk_menu_button_new())
      let popover: GTKWidget = gtk_popover_new()
      gtk_popover_set_child(popover.cast(), calendar)
      gtk_menu_button_set_popover(widget.opaque, popover)
      // The arrows move the chosen day too, and have signals of their own.
      for signal in ["day-selected", "prev-month", "next-month", "prev-year", "next-year"] {
        calendar.on(signal, self) { peer, _ in peer.readCalendar() }
      }
    }

    override func apply(_ node: AnyNode) {
      node.withProps(of: DatePicker.self) { props, _ in
        guard let value = controlled.take(props) else { return }
        show(value)
        guard let seconds = Int64(exactly: value.timeIntervalSince1970.rounded(.down)),
          let day = g_date_time_new_from_unix_local(gint64(seconds))
        else { return }
        gtk_calendar_select_day(calendar.opaque, day)
        g_date_time_unref(day)
      }
    }

    private func show(_ value: Date) {
      date = value
      gtk_menu_button_set_label(widget.opaque, value.formatted(date: .abbreviated, time: .omitted))
    }

    private func readCalendar() {
      guard !isApplying, let day = gtk_calendar_get_date(calendar.opaque) else { return }
      defer { g_date_time_unref(day) }
      var parts: DateComponents = Self.gregorian.dateComponents(
        [.hour, .minute, .second], from: date)
      parts.year = Int(g_date_time_get_year(day))
      parts.month = Int(g_date_time_get_month(day))
      parts.day = Int(g_date_time_get_day_of_month(day))
      guard let chosen = Self.gregorian.date(from: parts), chosen != date else { return }
      show(chosen)
      userChose(chosen)
    }
  }
#endif
