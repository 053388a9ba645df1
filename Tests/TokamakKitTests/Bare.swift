import TokamakKit

/// The least that a renderer on the kit can be.
final class Bare: KitRenderer {
  static var cellMounting: CellMounting { .onRequest }

  let surface = Surface(root: ())
}

extension Surface {
  var hosts: [MountedHost<Peer>] {
    var found: [MountedHost<Peer>] = []
    root.walk { host, _ in
      found.append(host)
      return true
    }
    return found
  }

  var labels: [String] { hosts.compactMap { $0.props(Label.Props.self)?.text } }
}
