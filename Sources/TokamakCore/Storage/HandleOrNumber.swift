/// A handle into an arena, a 32-bit number or nothing, in one word, where an enum would take two.
///
/// A number is stored above a set lowest bit, which the address of a block never has.
struct HandleOrNumber<Value>: BitwiseCopyable {
  private var bits: UInt = 0

  init() {}

  var isEmpty: Bool { bits == 0 }

  var handle: Handle<Value>? {
    get {
      guard bits & 1 == 0 else { return nil }
      return unsafe UnsafeMutablePointer<Value>(bitPattern: bits).map(Handle.init)
    }
    set { bits = unsafe UInt(bitPattern: newValue?.address) }
  }

  /// For an owner that keeps a list in place of a handle.
  func list<Element>(of _: Element.Type) -> PackedList<Element>? {
    handle.map { unsafe PackedList(address: UnsafeMutableRawPointer($0.address)) }
  }

  mutating func setList<Element>(_ list: PackedList<Element>) {
    bits = unsafe UInt(bitPattern: list.address)
  }

  var number: UInt32 {
    get {
      assert(bits & 1 == 1)
      return numberOrZero
    }
    set { bits = UInt(newValue) &<< 1 | 1 }
  }

  /// For an owner that never keeps a handle.
  var numberOrZero: UInt32 { UInt32(truncatingIfNeeded: bits &>> 1) }
}

/// A handle into an arena or nothing, and a number below 16, in one word. The number is in the bits
/// that the alignment of a block leaves free.
struct HandleAndNumber<Value>: BitwiseCopyable {
  private var bits: Int = 0

  init() {}

  var handle: Handle<Value>? {
    get { bits < 16 ? nil : Handle(bits: bits & ~15) }
    set { bits = (newValue?.bits ?? 0) | number }
  }

  var number: Int {
    get { bits & 15 }
    set { bits = bits & ~15 | newValue }
  }
}
