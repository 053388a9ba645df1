#if GTK
  /// One emission of a signal, valid while its handler runs.
  struct Emission {
    fileprivate let values: UnsafePointer<GValue>
    fileprivate let result: UnsafeMutablePointer<GValue>?

    // Arguments count from 1. The emitter is argument 0.
    func integer(at index: Int) -> Int { Int(g_value_get_int(values + index)) }
    func unsigned(at index: Int) -> Int { Int(g_value_get_uint(values + index)) }
    func flags(at index: Int) -> guint { g_value_get_flags(values + index) }
    func isEmptyString(at index: Int) -> Bool {
      g_value_get_string(values + index)?.pointee ?? 0 == 0
    }
    func object(at index: Int) -> OpaquePointer {
      OpaquePointer(g_value_get_object(values + index))
    }

    /// Answers true, which stops a signal such as `close-request`.
    func stop() { g_value_set_boolean(result, 1) }
  }

  extension Castable {
    /// Calls `handler` for each emission, for as long as both this object and `owner` live.
    func on<Owner: AnyObject>(
      _ signal: String, _ owner: Owner, _ handler: @escaping (Owner, Emission) -> Void
    ) {
      let callback: Callback<Emission> = Callback { [weak owner] emission in
        if let owner { handler(owner, emission) }
      }
      // A closure with a marshaller of its own serves signals of every signature.
      let closure: UnsafeMutablePointer<GClosure> = g_closure_new_simple(
        guint(MemoryLayout<GClosure>.size), callback.retained)
      g_closure_set_marshal(closure, marshal)
      g_closure_add_finalize_notifier(closure, callback.unretained, finalize)
      g_signal_connect_closure(raw, signal, closure, 0)
    }
  }

  private let finalize: GClosureNotify = { data, _ in Callback<Emission>.release(data) }

  private let marshal: GClosureMarshal = { closure, result, _, values, _, _ in
    guard let closure, let values else { return }
    Callback<Emission>.call(closure.pointee.data, with: Emission(values: values, result: result))
  }

  /// The function of a source whose data is a `Callback<Void>`.
  let callOnce: GSourceFunc = { data in
    Callback<Void>.call(data, with: ())
    return 0
  }

  /// The destructor of data that is a `Callback<Void>`.
  let releaseCallback: GDestroyNotify = { Callback<Void>.release($0) }

  /// A Swift closure as the user data of a C callback.
  final class Callback<Argument> {
    private let body: (Argument) -> Void

    init(_ body: @escaping (Argument) -> Void) { self.body = body }

    var retained: gpointer { Unmanaged.passRetained(self).toOpaque() }
    var unretained: gpointer { Unmanaged.passUnretained(self).toOpaque() }

    static func call(_ data: gpointer?, with argument: Argument) {
      if let data { Unmanaged<Callback>.fromOpaque(data).takeUnretainedValue().body(argument) }
    }

    static func release(_ data: gpointer?) {
      if let data { Unmanaged<Callback>.fromOpaque(data).release() }
    }
  }
#endif
