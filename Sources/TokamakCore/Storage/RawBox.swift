/// A ``RawAddress`` on the heap, aligned for any type. A subclass deinitialises what is in it.
///
/// It has a word to spare for that, as an object with the largest alignment is slower to allocate.
@usableFromInline
class RawBox: ManagedBuffer<UInt8, UInt64> {
  static func make(size: Int) -> Self {
    downcast(create(minimumCapacity: size / 8 &+ 2) { _ in 0 }, to: Self.self)
  }

  final var address: RawAddress {
    unsafe withUnsafeMutablePointerToElements {
      unsafe RawAddress(UnsafeMutableRawPointer($0).alignedUp(for: NestingBox.Unit.self))
    }
  }
}
