#if CHECK_INVARIANTS
  /// Names a block of an arena, and gives no access to it.
  struct BlockID: Hashable {
    private let bits: UInt

    init(_ address: UnsafeRawPointer) { bits = UInt(bitPattern: address) }
  }

  /// The blocks of an arena that are in use.
  struct Ledger {
    private(set) var blocks: [BlockID: (size: Int, isStamped: Bool)] = [:]

    mutating func add(_ block: BlockID, size: Int, isStamped: Bool) {
      let old: (size: Int, isStamped: Bool)? = blocks.updateValue((size, isStamped), forKey: block)
      precondition(old == nil, "An arena handed out a block that is in use.")
    }

    mutating func remove(_ block: BlockID, size: Int) {
      let old: (size: Int, isStamped: Bool)? = blocks.removeValue(forKey: block)
      precondition(old?.size == size, "A block was freed twice, or with the wrong size.")
    }
  }

  extension Handle {
    var block: BlockID { unsafe BlockID(address) }
  }

  extension BranchHandle {
    var block: BlockID { record.block }
  }

  extension RawAddress {
    var block: BlockID { unsafe BlockID(pointer) }
  }

  extension ValueBox {
    var block: BlockID { unsafe BlockID(address) }
  }

  extension SlotList {
    var block: BlockID { unsafe BlockID(address) }
  }

  extension PackedList {
    var block: BlockID { unsafe BlockID(address) }
  }
#endif
