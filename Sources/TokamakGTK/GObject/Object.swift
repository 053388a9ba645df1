#if GTK
  /// A pointer to any GTK widget.
  public typealias GTKWidget = UnsafeMutablePointer<GtkWidget>

  /// One reference to a GObject.
  final class Object {
    let raw: UnsafeMutableRawPointer

    /// Takes over a new object, floating or not.
    init(new object: some Castable) {
      raw = object.raw
      if g_object_is_floating(raw) != 0 { g_object_ref_sink(raw) }
    }

    init(retaining object: some Castable) { raw = g_object_ref_sink(object.raw) }

    deinit { g_object_unref(raw) }
  }

  /// C has no inheritance, so each call needs its object as another type of pointer.
  protocol Castable {
    var raw: UnsafeMutableRawPointer { get }
  }

  extension Object: Castable {}

  extension OpaquePointer: Castable {
    var raw: UnsafeMutableRawPointer { UnsafeMutableRawPointer(self) }
  }

  extension UnsafeMutablePointer: Castable {
    var raw: UnsafeMutableRawPointer { UnsafeMutableRawPointer(self) }
  }

  extension Castable {
    /// For the types whose structure GTK's headers hide.
    var opaque: OpaquePointer { OpaquePointer(raw) }

    func cast<Instance>() -> UnsafeMutablePointer<Instance> {
      raw.assumingMemoryBound(to: Instance.self)
    }

    func isInstance(of type: GType) -> Bool { g_type_check_instance_is_a(cast(), type) != 0 }
  }

  extension Bool {
    var gboolean: gboolean { self ? 1 : 0 }
  }

  extension BinaryFloatingPoint {
    /// GTK warns of numbers that are not finite, or that overflow its sums of pixels.
    var bounded: Double { isNaN ? 0 : Swift.min(Swift.max(Double(self), -1e6), 1e6) }

    var pixels: Int32 { Int32(Swift.max(0, bounded).rounded()) }
  }
#endif
