#if GTK
  /// A widget's least and natural extent along one axis, in pixels.
  typealias Extent = (minimum: Int32, natural: Int32)

  private let measureKey: String = "tokamak-measure"
  private let prepareKey: String = "tokamak-prepare"

  extension UnsafeMutablePointer where Pointee == GtkWidget {
    func extent(_ orientation: GtkOrientation, across: Int32 = -1) -> Extent {
      var extent: Extent = (0, 0)
      gtk_widget_measure(self, orientation, across, &extent.minimum, &extent.natural, nil, nil)
      return extent
    }

    /// Makes this box ask for the size that `measure` gives, and hand all that it gets to its only
    /// child. A child that needs more overflows. `prepare` runs before each allocation.
    func layOutOnlyChild(
      prepare: @escaping () -> Void = {}, measure: @escaping (GtkOrientation) -> Extent
    ) {
      typealias Request = (
        GtkOrientation, minimum: UnsafeMutablePointer<Int32>?, natural: UnsafeMutablePointer<Int32>?
      )
      let callback: Callback<Request> = Callback { orientation, minimum, natural in
        let extent: Extent = measure(orientation)
        minimum?.pointee = extent.minimum
        natural?.pointee = extent.natural
      }
      g_object_set_data_full(cast(), measureKey, callback.retained) {
        Callback<Request>.release($0)
      }
      g_object_set_data_full(cast(), prepareKey, Callback<Void>(prepare).retained, releaseCallback)
      gtk_widget_set_layout_manager(
        self,
        gtk_custom_layout_new(
          nil,
          { box, orientation, _, minimum, natural, _, _ in
            Callback<Request>.call(
              g_object_get_data(box?.cast(), measureKey), with: (orientation, minimum, natural))
          },
          { box, width, height, _ in
            Callback<Void>.call(g_object_get_data(box?.cast(), prepareKey), with: ())
            guard let child = gtk_widget_get_first_child(box) else { return }
            let wide: Int32 = max(width, child.extent(GTK_ORIENTATION_HORIZONTAL).minimum)
            let high: Int32 = max(
              height, child.extent(GTK_ORIENTATION_VERTICAL, across: wide).minimum)
            gtk_widget_allocate(child, wide, high, -1, nil)
          }))
    }
  }
#endif
