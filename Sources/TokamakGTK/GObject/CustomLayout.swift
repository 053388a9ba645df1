#if GTK
  /// A widget's least and natural extent along one axis, in pixels.
  typealias SizeRequest = (minimum: Int32, natural: Int32)

  private let measureKey: String = "tokamak-measure"
  private let allocateKey: String = "tokamak-allocate"

  extension UnsafeMutablePointer where Pointee == GtkWidget {
    func extent(_ orientation: GtkOrientation, across: Int32 = -1) -> SizeRequest {
      var extent: SizeRequest = (0, 0)
      gtk_widget_measure(self, orientation, across, &extent.minimum, &extent.natural, nil, nil)
      return extent
    }

    /// Makes this box ask for the size that `measure` gives, and hand all that it gets to its only
    /// child. A child that needs more overflows. `prepare` runs before each allocation.
    func layOutOnlyChild(
      prepare: @escaping () -> Void = {}, measure: @escaping (GtkOrientation) -> SizeRequest
    ) {
      layOut { orientation, _ in
        measure(orientation)
      } allocate: { [self] width, height in
        prepare()
        gtk_widget_get_first_child(self)?.allocate(width: width, height: height)
      }
    }

    /// Gives the widget this size, or its minimum if that is more.
    func allocate(width: Int32, height: Int32) {
      let wide: Int32 = max(width, extent(GTK_ORIENTATION_HORIZONTAL).minimum)
      let high: Int32 = max(height, extent(GTK_ORIENTATION_VERTICAL, across: wide).minimum)
      gtk_widget_allocate(self, wide, high, -1, nil)
    }

    /// Replaces the widget's layout manager with two closures.
    ///
    /// - Parameter measure: `across` is the size on the other axis, or -1 if that is not known.
    func layOut(
      heightForWidth: Bool = false,
      measure: @escaping (GtkOrientation, _ across: Int32) -> SizeRequest,
      allocate: @escaping (_ width: Int32, _ height: Int32) -> Void
    ) {
      typealias Request = (
        GtkOrientation, across: Int32, minimum: UnsafeMutablePointer<Int32>?,
        natural: UnsafeMutablePointer<Int32>?
      )
      let callback: Callback<Request> = Callback { orientation, across, minimum, natural in
        let extent: SizeRequest = measure(orientation, across)
        minimum?.pointee = extent.minimum
        natural?.pointee = extent.natural
      }
      g_object_set_data_full(cast(), measureKey, callback.retained) {
        Callback<Request>.release($0)
      }
      g_object_set_data_full(cast(), allocateKey, Callback<(Int32, Int32)>(allocate).retained) {
        Callback<(Int32, Int32)>.release($0)
      }
      let mode: GtkCustomRequestModeFunc = { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH }
      gtk_widget_set_layout_manager(
        self,
        gtk_custom_layout_new(
          heightForWidth ? mode : nil,
          { box, orientation, across, minimum, natural, _, _ in
            Callback<Request>.call(
              g_object_get_data(box?.cast(), measureKey),
              with: (orientation, across, minimum, natural))
          },
          { box, width, height, _ in
            Callback<(Int32, Int32)>.call(
              g_object_get_data(box?.cast(), allocateKey), with: (width, height))
          }))
    }
  }
#endif
