import TokamakKit

private final class BareRenderer: KitRenderer {
  static var cellMounting: CellMounting { .all }

  let surface: Surface<Void> = Surface(root: ())
}

extension Jobs {
  /// It calls the kit as a root would, so that none of the time is the engine's. An operation that
  /// takes constant time gives a growth of 10.
  static func kitTree(count: Int) throws -> Times {
    let renderer: BareRenderer = BareRenderer()
    let surface: Surface<Void> = renderer.surface
    let ids: [HostID] = (1...count).map { HostID(UInt32($0)) }
    var presses: Int = 0
    let button: AnyNode = Button.node(.init(text: "a") { presses += 1 })
    var times: Times = [:]
    func commitEach(_ part: String, _ change: (HostID) -> Void) {
      times[part] = time {
        for id in ids {
          renderer.beginCommit()
          change(id)
          renderer.endCommit()
        }
      }
    }
    commitEach("insert") { id in
      renderer.create(id, keeping: button)
      renderer.insert(id, into: .root, before: nil)
    }
    commitEach("update") { renderer.update($0, keeping: button) }
    commitEach("move") { renderer.move($0, in: .root, before: nil) }
    commitEach("press") { surface[surface.host($0).handle]?.post(.press) }
    commitEach("tab") { _ in surface.press(KeyPress(.tab)) }
    try require(presses == count && surface.focused === surface.host(ids[0]), "An event was lost.")
    commitEach("remove") { id in
      renderer.remove(id, from: .root)
      renderer.destroy(id)
    }
    try require(surface.root.firstChild == nil, "A host is left.")
    return times
  }
}
