#if GTK
  /// A box that gives its child no more than some width. GTK's CSS has no `max-width`.
  final class WidthLimiter {
    var widget: GTKWidget { box.cast() }
    var limit: Int32? { didSet { gtk_widget_queue_resize(widget) } }
    private let box: Object = Object(new: gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))

    init(around child: GTKWidget) {
      gtk_widget_set_halign(child, GTK_ALIGN_FILL)
      gtk_widget_set_valign(child, GTK_ALIGN_FILL)
      gtk_box_append(box.cast(), child)
      g_object_bind_property(child, "visible", widget, "visible", tokamak_binding_sync_create)
      let limited: (Int32) -> Int32 = { [weak self] width in
        max(min(width, self?.limit ?? .max), child.extent(GTK_ORIENTATION_HORIZONTAL).minimum)
      }
      widget.layOut(
        heightForWidth: true,
        measure: { orientation, across in
          let width: SizeRequest = child.extent(GTK_ORIENTATION_HORIZONTAL)
          return orientation == GTK_ORIENTATION_HORIZONTAL
            ? (width.minimum, limited(width.natural))
            : child.extent(orientation, across: limited(across < 0 ? width.natural : across))
        },
        allocate: { child.allocate(width: limited($0), height: $1) })
    }
  }
#endif
