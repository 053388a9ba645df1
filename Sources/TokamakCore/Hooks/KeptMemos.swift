/// The memos of renders that were dropped to wait for a resource. Copies share them.
///
/// If such a memo made the resource, the next try would make another, and wait again. So they are
/// kept until their lane commits.
struct KeptMemos: BitwiseCopyable {
  struct Memo {
    let lane: Lane
    let value: ValueBox
  }

  private let garbage: Garbage
  /// By the serial of their cell.
  private let memos: Shared<[UInt64: Memo]>

  init(tree: FiberStore) {
    garbage = tree.garbage
    memos = Shared([:], in: tree.arena)
  }

  func destroy() { memos.destroy() }

  func releaseSpareMemory() { memos.value.releaseSpareMemory() }

  subscript(cell: Cell) -> ValueBox? {
    memos.value.isEmpty ? nil : memos.value[cell.weak.serial]?.value
  }

  func keep(_ value: ValueBox, of cell: Cell, for lane: Lane) {
    let older: Memo? = memos.value.updateValue(
      Memo(lane: lane, value: value), forKey: cell.weak.serial)
    if let older { garbage.add(older.value) }
  }

  func release(_ lanes: Lanes) {
    guard !memos.value.isEmpty else { return }
    for (serial, memo) in memos.value where lanes.has(memo.lane) {
      garbage.add(memo.value)
      memos.value[serial] = nil
    }
  }

  #if CHECK_INVARIANTS
    func audit(_ census: inout Census) {
      for memo in memos.value.values { census.claim(memo.value.block, as: "a kept memo") }
    }
  #endif
}
