/// A record of a tree in an arena: `Fields`, and slots for the links to what is below it.
///
/// A single slot is the word that would point at the list, so the commonest branch needs none.
@safe
struct BranchHandle<Fields: BitwiseCopyable, Link: BitwiseCopyable>: Hashable, BitwiseCopyable {
  @safe struct Record: BitwiseCopyable {
    /// The only slot, or the address of several. It is first, so that the record's address is that
    /// of the slot.
    fileprivate var word: UnsafeMutableRawPointer?
    fileprivate var fields: Fields
    fileprivate var slotCount: UInt32 = 0
  }

  let record: Handle<Record>

  /// A branch with no slots.
  @inline(__always)
  init(_ fields: Fields, in arena: Arena) {
    record = Handle(unsafe Record(word: nil, fields: fields), in: arena)
  }

  /// Frees the record and its list.
  func free(in arena: Arena) {
    if slotCount > 1 { slots.free(in: arena) }
    record.destroy(in: arena)
  }

  var fields: Fields {
    _read { yield record.value.fields }
    nonmutating _modify { yield &record.value.fields }
  }

  var slotCount: Int { Int(record.value.slotCount) }

  var slots: SlotList<Link> {
    unsafe SlotList(
      address: slotCount > 1
        ? record.value.word.unsafelyUnwrapped : UnsafeMutableRawPointer(record.address),
      count: slotCount)
  }

  /// Gives empty slots to a branch that has none.
  @inline(__always)
  func makeSlots(count: Int, in arena: Arena) {
    assert(slotCount == 0)
    record.value.slotCount = UInt32(truncatingIfNeeded: count)
    if count > 1 { unsafe record.value.word = SlotList<Link>(count: count, in: arena).address }
  }

  /// Gives its slots to a branch that has none.
  func moveSlots(to other: BranchHandle) {
    assert(other.slotCount == 0)
    unsafe swap(&record.value.word, &other.record.value.word)
    swap(&record.value.slotCount, &other.record.value.slotCount)
  }

  /// Takes `list` over in place of its slots.
  func replaceSlots(with list: SlotList<Link>, in arena: Arena) {
    if slotCount > 1 { slots.free(in: arena) }
    record.value.slotCount = UInt32(list.count)
    unsafe record.value.word = list.count > 1 ? list.address : nil
    guard list.count <= 1 else { return }
    if list.count == 1 { slots[0] = list[0] }
    list.free(in: arena)
  }
}
