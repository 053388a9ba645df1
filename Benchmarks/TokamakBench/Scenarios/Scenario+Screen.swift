import TokamakCore

private let cards: Int = 200
private let ticked: Int = 20
private let hostsPerCard: Int = 4

extension Scenario {
  /// Opens a list of tasks, ticks every tenth, hides those and shows them again, and switches the
  /// theme. Each action is a commit of its own. Its nodes are only those of the cards, once each.
  static var screen: Scenario {
    Scenario(name: "screen", nodes: cards * (hostsPerCard + 1)) { stage in
      var source: ItemSource = ItemSource()
      let chores: [Chore] = source.make(cards).map { Chore(id: $0.id, label: $0.label) }
      let ids: [Int] = stride(from: 0, to: cards, by: cards / ticked).map { chores[$0].id }
      let actions: [Board.Action] = ids.map { .toggle(id: $0) } + [.filter, .filter, .switchTheme]
      let step: Step = Step(
        set: {
          try stage.mount(TaskScreen.node(.init(chores: chores, form: stage.form)))
          for action in actions { try stage.commit { Setters.board.send(action) } }
          try require(Setters.effectRuns == cards + 2 * ticked, "an effect ran too often, or never")
        }, hostCalls: screenCalls, markup: { screenMarkup(chores, done: Set(ids)) })
      return {
        try stage.mount(Null.node())
        Setters.effectRuns = 0
        return step
      }
    }
  }
}

private var screenCalls: HostCounts {
  // The ticked cards, each with its "done", and the note that says "filtered".
  let hidden: Int = ticked * (hostsPerCard + 1) + 1
  let created: Int = 4 + cards * hostsPerCard + ticked + hidden
  // A tick updates the count and a link. The theme updates each card, its link, and the header.
  return HostCounts(
    created: created, inserted: created, updated: 2 * ticked + 2 * cards + 1, removed: ticked + 1,
    destroyed: hidden)
}

private func screenMarkup(_ chores: [Chore], done: Set<Int>) -> String {
  let cards: [String] = chores.map {
    """
    <div class="dark"><a>\($0.label)</a>\(done.contains($0.id) ? "<span>done</span>" : "")\
    <div class="meta"><span>\($0.id)</span></div></div>
    """
  }
  return """
    <div class="app"><div class="dark"><span>\(chores.count - done.count) open</span></div>\
    <div class="list">\(cards.joined())</div></div>
    """
}
