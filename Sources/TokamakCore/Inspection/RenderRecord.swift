/// A ``Profile/Render`` as a profiler keeps it. Times are in nanoseconds.
struct RenderRecord {
  let key: KeyLabel
  let start: Int64
  let time: Int64
  /// The profiler's number for its ``Cause``.
  let cause: Int32
  let depth: UInt32
  let runs: UInt8
  var fate: Profile.Fate
  var changedNothing: Bool = false
  var hosts: UInt32 = 0

  func add(to total: inout Profile.Total) {
    total.renders += Int(runs)
    total.hosts += Int(hosts)
    total.time += .nanoseconds(time)
    if changedNothing { total.changedNothing += Int(runs) }
    if fate == .dropped { total.dropped += Int(runs) }
    if fate == .resumed { total.resumed += Int(runs) }
  }
}

extension NodeView {
  /// The hosts of an output, without those that it passes to a component or that a row gives.
  /// Recursion is bounded by `Limits.nodeNesting`.
  var ownHostCount: UInt32 {
    guard !kind.renders, kind != .list else { return 0 }
    var count: UInt32 = kind != .host ? 0 : hasMarkup ? UInt32(markup.hostCount) : 1
    let nodes: NodeList = children
    for index in 0..<nodes.count { count &+= nodes[index].ownHostCount }
    return count
  }
}

/// A key or the id of a row. The usual ones are put into words only when somebody looks.
enum KeyLabel {
  case none
  case integer(Int)
  case string(String)
  case described(String)

  /// - Parameter row: Which row, if the node stands for those of a list.
  init(of node: NodeView, row: Int) {
    guard node.isRow else {
      self =
        switch node.keyKind {
        case .none: .none
        case .integer: .integer(node.keyBits)
        case .string: .string(node.extras!.parts.stringKey.shortened)
        default: .described(node.withNode { $0.keyDescription }.shortened)
        }
      return
    }
    let rows: Rows = node.rows
    if rows.ids.areIntegers {
      self = .integer(rows.hash(at: row))
    } else if rows.ids.column.type == String.self {
      self = .string(rows.ids.column[row].handle(as: String.self).value.shortened)
    } else {
      self = .described(rows.ids.describe(rows.ids.column[row]).shortened)
    }
  }

  var text: String? {
    switch self {
    case .none: nil
    case .integer(let number): String(number)
    case .string(let text): String(reflecting: text)
    case .described(let text): text
    }
  }
}
