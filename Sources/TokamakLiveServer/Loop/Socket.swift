#if LiveServer
  import CLiveServer
  import Foundation

  /// A system call's failure, in the system's words.
  package struct SystemError: Error, CustomStringConvertible {
    package let description: String

    init(_ code: Int32 = errno) { description = String(cString: strerror(code)) }
    init(description: String) { self.description = description }
  }

  /// A TCP socket that never blocks. It is a plain descriptor, which its owner must close.
  package struct Socket: Sendable {
    /// The outcome of a read or a write.
    package enum Transfer {
      case bytes(Int)
      case wouldBlock
      /// The peer has closed its side, or the connection is broken.
      case ended
    }

    package let descriptor: Int32

    /// Listens at an IP address. `::` takes IPv4 connections too.
    static func listening(host: String, port: UInt16) throws(SystemError) -> Socket {
      try open(host: host, port: port) { socket, address in
        tokamak_prepare_socket(socket.descriptor)
        // Without it, a restart must wait for the old connections to time out.
        socket.set(SO_REUSEADDR, at: SOL_SOCKET, to: 1)
        if address.ai_family == AF_INET6 { socket.set(IPV6_V6ONLY, at: tokamak_ipv6, to: 0) }
        return bind(socket.descriptor, address.ai_addr, address.ai_addrlen) == 0
          && listen(socket.descriptor, SOMAXCONN) == 0
      }
    }

    /// The client's side, for a load generator or a test. It blocks until it is connected.
    package static func connected(host: String, port: UInt16) throws(SystemError) -> Socket {
      try open(host: host, port: port) { socket, address in
        guard connect(socket.descriptor, address.ai_addr, address.ai_addrlen) == 0 else {
          return false
        }
        tokamak_prepare_socket(socket.descriptor)
        socket.sendWithoutDelay()
        return true
      }
    }

    /// Raises the process's soft limit on descriptors, often 1,024, as far as it may.
    package static func allowDescriptors(_ count: Int) {
      var limit: rlimit = rlimit()
      guard tokamak_get_descriptor_limit(&limit) == 0, limit.rlim_cur < count else { return }
      limit.rlim_cur = min(limit.rlim_max, rlim_t(count))
      _ = tokamak_set_descriptor_limit(&limit)
    }

    private static func open(host: String, port: UInt16, setUp: (Socket, addrinfo) -> Bool)
      throws(SystemError) -> Socket
    {
      var (hints, found): (addrinfo, UnsafeMutablePointer<addrinfo>?) = (addrinfo(), nil)
      (hints.ai_flags, hints.ai_socktype) = (AI_NUMERICHOST | AI_NUMERICSERV, tokamak_stream)
      guard getaddrinfo(host, String(port), &hints, &found) == 0, let address = found?.pointee
      else {
        throw SystemError(description: "The host is not an IP address")
      }
      defer { freeaddrinfo(found) }
      let opened: Socket = Socket(descriptor: socket(address.ai_family, tokamak_stream, 0))
      guard opened.descriptor >= 0 else { throw SystemError() }
      if setUp(opened, address) { return opened }
      let error: SystemError = SystemError()
      opened.close()
      throw error
    }

    var port: Int { Int(tokamak_local_port(descriptor)) }

    /// - Parameter peeking: Whether to leave the bytes for a later read.
    package func read(into buffer: UnsafeMutableRawBufferPointer, peeking: Bool = false) -> Transfer
    {
      Self.outcome(recv(descriptor, buffer.baseAddress, buffer.count, peeking ? tokamak_peek : 0))
    }

    package func write(_ bytes: UnsafeRawBufferPointer) -> Transfer {
      Self.outcome(send(descriptor, bytes.baseAddress, bytes.count, tokamak_no_signal))
    }

    func sendWithoutDelay() { set(TCP_NODELAY, at: tokamak_tcp, to: 1) }

    /// The socket then counts as readable only with so many bytes unread, or at its end.
    func setReadThreshold(_ count: Int) { set(SO_RCVLOWAT, at: SOL_SOCKET, to: Int32(count)) }

    /// Makes closing drop what is unsent, which the system would otherwise keep for minutes.
    func resetOnClose() {
      var option: linger = linger(l_onoff: 1, l_linger: 0)
      setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &option, socklen_t(MemoryLayout<linger>.size))
    }

    func endWriting() { shutdown(descriptor, tokamak_shut_writing) }

    /// Every descriptor of the socket then reads its end, and fails to write.
    func endReadingAndWriting() { shutdown(descriptor, tokamak_shut_both) }

    package func close() { _ = Foundation.close(descriptor) }

    private func set(_ option: Int32, at level: Int32, to value: Int32) {
      var value: Int32 = value
      setsockopt(descriptor, level, option, &value, socklen_t(MemoryLayout<Int32>.size))
    }

    private static func outcome(_ count: Int) -> Transfer {
      if count > 0 { return .bytes(count) }
      return count < 0 && (errno == EAGAIN || errno == EINTR) ? .wouldBlock : .ended
    }
  }
#endif
