#if LiveServer
  import CWebSockets
  import Foundation

  /// A libwebsockets context on an ``EventLoop``, and the memory that it points to.
  package final class SocketContext {
    /// - Returns: As a callback of libwebsockets does: 0 to go on, and -1 to close.
    package typealias Callback = (
      _ socket: OpaquePointer, _ reason: lws_callback_reasons, _ data: UnsafeRawBufferPointer
    ) -> Int32?

    /// Nil from it leaves the event to the library.
    package var callback: Callback = { _, _, _ in nil }
    package private(set) var handle: OpaquePointer!
    private var allocations: [UnsafeMutableRawPointer] = []

    /// - Parameters:
    ///   - address: Where to listen, or nil for a client.
    ///   - assets: The path of a folder to serve at `/assets`.
    /// - Returns: Nil if the library refuses, after it has said why on standard error.
    package init?(
      on loop: EventLoop, address: (host: String, port: UInt16)?, assets: String?, connections: Int
    ) {
      Self.allowDescriptors(connections + 1_024)
      lws_set_log_level(LLL_ERR, nil)
      var info: lws_context_creation_info = lws_context_creation_info()
      var only: lws_protocols = lws_protocols()
      only.name = keep("tokamak")
      // Each connection holds one. A longer message comes in pieces, and is sent in larger ones.
      (only.rx_buffer_size, only.tx_packet_size) = (512, 64 << 10)
      only.callback = { socket, reason, user, data, count in
        let owner: UnsafeMutableRawPointer? = socket.flatMap(lws_get_context).flatMap(
          lws_context_user)
        let answer: Int32? = owner.flatMap {
          Unmanaged<SocketContext>.fromOpaque($0).takeUnretainedValue().callback(
            socket!, reason, UnsafeRawBufferPointer(start: data, count: data == nil ? 0 : count))
        }
        return answer ?? lws_callback_http_dummy(socket, reason, user, data, count)
      }
      info.protocols = UnsafePointer(keep([only, lws_protocols()]))
      info.foreign_loops = keep([UnsafeMutableRawPointer?(UnsafeMutableRawPointer(loop.handle))])
      info.user = Unmanaged.passUnretained(self).toOpaque()
      info.options =
        tokamak_context_options | (address?.host.contains(":") == true ? 0 : tokamak_no_ipv6)
      info.port = address.map { Int32($0.port) } ?? CONTEXT_PORT_NO_LISTEN
      info.iface = address.map { keep($0.host) }
      (info.uid, info.gid) = (.init(truncatingIfNeeded: -1), .init(truncatingIfNeeded: -1))
      info.max_http_header_data2 = 16 << 10
      // This turns the library's pings off. Its timers are a sorted list, so each would cost as
      // much as there are connections.
      info.retry_and_idle_policy = UnsafePointer(keep([lws_retry_bo_t()]))
      info.mounts = assets.map { UnsafePointer(keep([mount(folder: $0)])) }
      guard let handle = lws_create_context(&info) else { return nil }
      self.handle = handle
    }

    deinit { for allocation in allocations { allocation.deallocate() } }

    var port: Int { Int(lws_get_vhost_listen_port(lws_get_vhost_by_name(handle, "default"))) }

    /// Closes every connection. Call it once, on the loop's thread.
    package func destroy() {
      lws_context_destroy(handle)
      callback = { _, _, _ in nil }
    }

    /// The library keeps what does not fit, in order, and does not call a socket writable until
    /// that is sent.
    ///
    /// - Returns: Whether the connection is still sound.
    package static func write(
      _ bytes: some Collection<UInt8>, as kind: lws_write_protocol, to socket: OpaquePointer
    ) -> Bool {
      let headroom: Int = Int(tokamak_write_headroom)
      return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: headroom + bytes.count) {
        _ = $0[headroom...].initialize(fromContentsOf: bytes)
        return lws_write(socket, $0.baseAddress! + headroom, bytes.count, kind) >= 0
      }
    }

    private func mount(folder: String) -> lws_http_mount {
      var mount: lws_http_mount = lws_http_mount()
      (mount.mountpoint, mount.mountpoint_len) = (keep("/assets"), 7)
      (mount.origin, mount.origin_protocol) = (keep(folder), UInt8(LWSMPRO_FILE.rawValue))
      // The library serves only the types that it knows.
      let more: KeyValuePairs<String, String> = [
        ".webp": "image/webp", ".avif": "image/avif", ".jpeg": "image/jpeg", ".woff2": "font/woff2",
        ".pdf": "application/pdf",
      ]
      for (suffix, type) in more {
        let entry: lws_protocol_vhost_options = lws_protocol_vhost_options(
          next: mount.extra_mimetypes, options: nil, name: keep(suffix), value: keep(type))
        mount.extra_mimetypes = UnsafePointer(keep([entry]))
      }
      return mount
    }

    private func keep<Element>(_ elements: [Element]) -> UnsafeMutablePointer<Element> {
      let copy: UnsafeMutablePointer<Element> = .allocate(capacity: elements.count)
      copy.initialize(from: elements, count: elements.count)
      allocations.append(copy)
      return copy
    }

    private func keep(_ text: String) -> UnsafePointer<CChar> {
      UnsafePointer(keep(Array(text.utf8CString)))
    }

    /// The soft limit is often 1,024. The library reads it once, when a context is made.
    private static func allowDescriptors(_ count: Int) {
      var limit: rlimit = rlimit()
      let resource: __rlimit_resource_t = .init(RLIMIT_NOFILE.rawValue)
      guard getrlimit(resource, &limit) == 0, limit.rlim_cur < count else { return }
      limit.rlim_cur = min(limit.rlim_max, rlim_t(count))
      setrlimit(resource, &limit)
    }
  }
#endif
