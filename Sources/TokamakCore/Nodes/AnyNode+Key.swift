@usableFromInline
enum KeyKind: UInt8, BitwiseCopyable {
  case none
  case integer
  /// An unsigned integer above `Int.max`, kept apart from the negative one with the same bits.
  case largeInteger
  /// In the extras, like `other`.
  case string
  case other
}

extension AnyNode {
  /// The same node with an identity among its siblings, so that its state and hosts follow it
  /// when the list is reordered. An integer key allocates nothing.
  @inlinable
  public consuming func key<Key: Hashable>(_ key: Key) -> AnyNode {
    if Key.self == Int.self {
      setKey(integer: reinterpret(key, as: Int.self))
    } else if Key.self == String.self {
      setKey(string: reinterpret(key, as: String.self))
    } else if !setKey(ifInteger: key) {
      setKey(other: key)
    }
    return self
  }

  /// What ``key(_:)`` was given for this very node, or nil. An integer that fits is an `Int`.
  public var keyValue: AnyHashable? {
    switch head.keyKind {
    case .none: nil
    case .integer: head.keyBits
    case .largeInteger: UInt(bitPattern: head.keyBits)
    case .string: extras?.parts.stringKey
    case .other: extras?.parts.otherKey?.value
    }
  }

  @inlinable
  mutating func setKey(integer: some BinaryInteger) {
    head.keyBits = Int(truncatingIfNeeded: integer)
    head.keyKind = integer > Int.max ? .largeInteger : .integer
  }

  /// Specialisation folds this chain to one branch.
  @inlinable
  mutating func setKey<Key>(ifInteger key: Key) -> Bool {
    setKey(key, if: UInt.self) || setKey(key, if: Int64.self) || setKey(key, if: UInt64.self)
      || setKey(key, if: Int32.self) || setKey(key, if: UInt32.self)
      || setKey(key, if: Int16.self) || setKey(key, if: UInt16.self)
      || setKey(key, if: Int8.self) || setKey(key, if: UInt8.self)
  }

  @inlinable
  mutating func setKey<Key, Integer: FixedWidthInteger>(_ key: Key, if _: Integer.Type) -> Bool {
    guard Key.self == Integer.self, Integer.bitWidth <= Int.bitWidth else { return false }
    setKey(integer: reinterpret(key, as: Integer.self))
    return true
  }

  @usableFromInline
  mutating func setKey(string: String) {
    head.keyBits = string.hashValue
    head.keyKind = .string
    updateExtras { $0.stringKey = string }
  }

  @usableFromInline
  mutating func setKey(other: AnyHashable) {
    if let integer = other.base as? Int, Swift.type(of: other.base) == Int.self {
      return setKey(integer: integer)
    }
    if let string = other.base as? String, Swift.type(of: other.base) == String.self {
      return setKey(string: string)
    }
    head.keyBits = other.hashValue
    head.keyKind = .other
    updateExtras { $0.otherKey = Unique(other) }
  }

  var keyDescription: String {
    switch head.keyKind {
    case .string: String(reflecting: extras?.parts.stringKey ?? "")
    case .other: String(describing: extras?.parts.otherKey?.value.base ?? "")
    case .largeInteger: String(UInt(bitPattern: head.keyBits))
    default: String(head.keyBits)
    }
  }
}
