/// Appends strings to the memory of a new one.
@safe
struct StringFiller: ~Copyable {
  private let memory: UnsafeMutableBufferPointer<UInt8>
  fileprivate var count: Int = 0

  fileprivate init(_ memory: UnsafeMutableBufferPointer<UInt8>) { unsafe self.memory = memory }

  mutating func append(_ part: String) {
    part.withBytes { bytes in
      precondition(unsafe bytes.count <= memory.count &- count)
      if bytes.count > 0 { unsafe bytes.copy(to: memory.baseAddress! + count) }
      count &+= bytes.count
    }
  }
}

extension String {
  /// With one allocation at most, where `+` and interpolation may need one for each part.
  ///
  /// - Parameter fill: Appends `count` bytes at most.
  @inline(__always)
  init(utf8Count count: Int, _ fill: (inout StringFiller) -> Void) {
    unsafe self.init(unsafeUninitializedCapacity: count) { memory in
      var filler: StringFiller = unsafe StringFiller(memory)
      fill(&filler)
      return filler.count
    }
  }
}
