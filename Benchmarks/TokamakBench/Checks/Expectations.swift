// What the workloads must produce, worked out without the engine.

extension TableState {
  func markup(hoverID: Int? = nil) -> String {
    let rows: [String] = items.map { item in
      let className: String = Row.className(
        selected: item.id == selectedID, hover: item.id == hoverID)
      return """
        <div class="\(className)"><span>\(item.id)</span>\
        <div class="c1"><a>\(item.label)</a></div><div class="c2"><a>x</a></div>\
        <div class="c3"></div></div>
        """
    }
    return #"<div class="table">\#(rows.joined())</div>"#
  }
}

func treeMarkup(depth: Int, value: Int) -> String {
  if depth == 0 { return "<span>\(value)</span>" }
  let children: String = String(repeating: treeMarkup(depth: depth - 1, value: value), count: 4)
  return #"<div class="b">\#(children)</div>"#
}

/// The fewest moves that turn 0, 1, 2… into `order`: all but a longest increasing subsequence.
func fewestMoves(to order: [Int]) -> Int {
  // Patience sorting: there are as many piles as that subsequence has elements.
  var pileTops: [Int] = []
  for position: Int in order {
    if let pile: Int = pileTops.firstIndex(where: { $0 > position }) {
      pileTops[pile] = position
    } else {
      pileTops.append(position)
    }
  }
  return order.count - pileTops.count
}
