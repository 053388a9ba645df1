#if GTK
  extension Peer {
    /// Applies the parts of a style that are not CSS.
    func applyStyle(_ style: Style?, replacing old: Style?) {
      if style?.isHidden != old?.isHidden {
        gtk_widget_set_visible(widget, (style?.isHidden != true).gboolean)
      }
      if style?.masksToBounds ?? false != old?.masksToBounds ?? false {
        gtk_widget_set_overflow(
          widget, style?.masksToBounds == true ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE)
      }
      let size: (width: Double?, height: Double?) = style?.layout?.fixedSize ?? (nil, nil)
      gtk_widget_set_size_request(widget, size.width?.pixels ?? -1, size.height?.pixels ?? -1)

      let (new, before): (Accessibility?, Accessibility?) = (
        style?.accessibility, old?.accessibility
      )
      guard new != before else { return }
      gtk_widget_set_name(control, new?.identifier ?? "")
      describe(GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, as: new?.hint, was: before?.hint)
      describe(GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, as: new?.value, was: before?.value)
      var (state, value): (GtkAccessibleState, GValue) = (GTK_ACCESSIBLE_STATE_HIDDEN, GValue())
      gtk_accessible_state_init_value(state, &value)
      g_value_set_boolean(&value, (new?.elementsHidden == true).gboolean)
      gtk_accessible_update_state_value(control.opaque, 1, &state, &value)
    }

    /// Leaves what GTK has set by itself, unless there is something to say.
    func describe(_ property: GtkAccessibleProperty, as text: String?, was old: String?) {
      guard text ?? "" != old ?? "" else { return }
      guard let text, !text.isEmpty else {
        return gtk_accessible_reset_property(control.opaque, property)
      }
      var (name, value): (GtkAccessibleProperty, GValue) = (property, GValue())
      gtk_accessible_property_init_value(property, &value)
      g_value_set_string(&value, text)
      gtk_accessible_update_property_value(control.opaque, 1, &name, &value)
      g_value_unset(&value)
    }
  }
#endif
