// A transition that waits for a resource drops its render. If a memo of that render made the
// resource, the next try would make another, and wait again. So those memos are kept until the
// lane commits.

struct KeptMemo {
  let lane: Lane
  let value: ValueBox
}

extension HookRuntime {
  @usableFromInline
  func keptMemo(of cell: Cell) -> ValueBox? {
    keptMemos.isEmpty ? nil : keptMemos[cell.serial]?.value
  }

  /// Takes over the new memos of the render under way, which is about to be dropped.
  func keepMemos() {
    for index in changes.indices where changes[index].cell.kind == .memo {
      guard let value = changes[index].value.take() else { continue }
      let kept: KeptMemo = KeptMemo(lane: lane, value: value)
      if let older = keptMemos.updateValue(kept, forKey: changes[index].cell.serial) {
        garbage.values.append(older.value)
      }
    }
  }

  func releaseKeptMemos(of lanes: Lanes) {
    guard !keptMemos.isEmpty else { return }
    for (serial, kept) in keptMemos where lanes.has(kept.lane) {
      garbage.values.append(kept.value)
      keptMemos[serial] = nil
    }
  }
}
