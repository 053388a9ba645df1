extension Hooks {
  /// A name for an `id` attribute, which no other call in this tree gives.
  ///
  /// It comes from the keys and positions above the component. So it never changes, and is the same in HTML
  /// and on a root that shows the same nodes. Give different keys to trees that share a page.
  public func id(file: StaticString = #fileID, line: UInt = #line) -> String {
    noteCall(file, line)
    let cell: Cell = cell(.builtIn) { "" }
    // Like the first value of a state, it is written before any commit has seen the cell.
    if cursor.isNew {
      cell.value[String.self] = "tk" + String(cursor.identityOfHook.position, radix: 36)
    }
    return cell.value[String.self]
  }
}
