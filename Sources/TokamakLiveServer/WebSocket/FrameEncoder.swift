#if LiveServer
  import CLiveServer
  import Foundation

  /// Turns a payload into a WebSocket frame, with wslay. It keeps nothing between frames, so each
  /// thread has one for all its sockets.
  package final class FrameEncoder {
    package enum Kind: UInt8 {
      case text = 0x1
      case close = 0x8
      case ping = 0x9
      case pong = 0xA
    }

    private static var largestKeptBuffer: Int { 64 << 10 }

    private static let threadKey: pthread_key_t = {
      var key: pthread_key_t = pthread_key_t()
      pthread_key_create(&key) { (encoder: UnsafeMutableRawPointer?) in
        Unmanaged<FrameEncoder>.fromOpaque(encoder!).release()
      }
      return key
    }()

    /// The calling thread's encoder.
    package static var current: FrameEncoder {
      if let known = pthread_getspecific(threadKey) {
        return Unmanaged.fromOpaque(known).takeUnretainedValue()
      }
      let encoder: FrameEncoder = FrameEncoder()
      pthread_setspecific(threadKey, Unmanaged.passRetained(encoder).toOpaque())
      return encoder
    }

    private var context: wslay_frame_context_ptr?
    private var frame: [UInt8] = []

    private init() {
      var callbacks: wslay_frame_callbacks = wslay_frame_callbacks()
      callbacks.send_callback = { bytes, count, _, owner in
        Unmanaged<FrameEncoder>.fromOpaque(owner!).takeUnretainedValue().frame
          .append(contentsOf: UnsafeBufferPointer(start: bytes, count: count))
        return count
      }
      callbacks.genmask_callback = { mask, count, _ in
        withUnsafeBytes(of: UInt64.random(in: 0 ... .max)) {
          UnsafeMutableRawPointer(mask!).copyMemory(from: $0.baseAddress!, byteCount: count)
        }
        return 0
      }
      var made: wslay_frame_context_ptr?
      guard
        wslay_frame_context_init(&made, &callbacks, Unmanaged.passUnretained(self).toOpaque()) == 0
      else { fatalError("There is no memory for a WebSocket encoder.") }
      context = made
    }

    deinit { wslay_frame_context_free(context) }

    /// Lends `use` the whole frame, so that it can go out in one write.
    ///
    /// - Parameters:
    ///   - payload: At most 125 bytes, unless it is text.
    ///   - isMasked: A client's frames are, and a server's are not.
    package func withFrame<Result>(
      _ kind: Kind, payload: UnsafeBufferPointer<UInt8>, isMasked: Bool = false,
      use: (UnsafeRawBufferPointer) -> Result
    ) -> Result {
      var description: wslay_frame_iocb = wslay_frame_iocb(
        fin: 1, rsv: 0, opcode: kind.rawValue, payload_length: UInt64(payload.count),
        mask: isMasked ? 1 : 0, data: payload.baseAddress, data_length: payload.count)
      let count: Int = wslay_frame_send(context, &description)
      precondition(count == payload.count, "A control frame holds at most 125 bytes.")
      defer { frame.removeAll(keepingCapacity: frame.capacity <= Self.largestKeptBuffer) }
      return frame.withUnsafeBytes(use)
    }
  }
#endif
