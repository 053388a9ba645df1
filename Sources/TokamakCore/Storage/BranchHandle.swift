/// A record of a tree in an arena: `Fields`, and below it either slots of links or packed leaves.
///
/// One word and a count serve for all of that. A single slot is the word itself, so the commonest
/// branch needs no list.
@safe
struct BranchHandle<Fields: BitwiseCopyable, Link: BitwiseCopyable, Leaf: BitwiseCopyable>:
  Hashable, BitwiseCopyable
{
  @safe struct Record: BitwiseCopyable {
    /// The only slot, or the address of several, or with no slots the address of the leaves. It is
    /// first, so that the record's address is that of the slot.
    fileprivate var word: UnsafeMutableRawPointer?
    fileprivate var fields: Fields
    fileprivate var slotCount: UInt32 = 0
  }

  let record: Handle<Record>

  /// A branch with nothing below it.
  init(_ fields: Fields, in arena: Arena) {
    record = Handle(in: arena) { unsafe Record(word: nil, fields: fields) }
  }

  /// Frees the record and its list.
  func free(in arena: Arena) {
    freeList(in: arena)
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

  var leaves: PackedList<Leaf>? {
    slotCount == 0 ? unsafe record.value.word.map(PackedList.init) : nil
  }

  /// Gives empty slots to a branch that has nothing below it.
  func makeSlots(count: Int, in arena: Arena) {
    assert(slotCount == 0 && leaves == nil)
    record.value.slotCount = UInt32(truncatingIfNeeded: count)
    if count > 1 { unsafe record.value.word = SlotList<Link>(count: count, in: arena).address }
  }

  /// Gives leaves to a branch that has nothing below it.
  func adopt(_ leaves: PackedList<Leaf>) {
    assert(slotCount == 0 && self.leaves == nil)
    unsafe record.value.word = leaves.address
  }

  /// Leaves the branch with nothing below it. The caller frees the leaves, if there were any.
  func takeLeaves() -> PackedList<Leaf>? {
    guard let leaves else { return nil }
    unsafe record.value.word = nil
    return leaves
  }

  /// Takes `list` over in place of what is below the branch.
  func replaceSlots(with list: SlotList<Link>, in arena: Arena) {
    freeList(in: arena)
    record.value.slotCount = UInt32(list.count)
    unsafe record.value.word = list.count > 1 ? list.address : nil
    guard list.count <= 1 else { return }
    if list.count == 1 { slots[0] = list[0] }
    list.free(in: arena)
  }

  private func freeList(in arena: Arena) {
    if slotCount > 1 { slots.free(in: arena) } else { leaves?.free(in: arena) }
  }
}
