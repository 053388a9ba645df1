extension ConformanceCheck {
  static let lists: [ConformanceCheck] = [
    ConformanceCheck(.lists, "cells see context") { trial in
      let cells: AnyNode = list(["a", "b"]) { Reader.node($0) }
      for value in ["x", "y"] {
        try await trial.show(word.provider(value, cells), expecting: "a\(value) b\(value)")
      }
    },
    ConformanceCheck(.lists, "a cell's error reaches a boundary") { trial in
      for (item, texts) in [("a", "a"), ("bad", "failed")] {
        try await trial.show(
          ErrorBoundary.node(list([item]) { Fussy.node($0) }) { _, _ in Label.node("failed") },
          expecting: texts)
      }
    },
    ConformanceCheck(.lists, "a cell suspends to a boundary") { trial in
      let (ready, waiting): (Resource<String>, Resource<String>) = (Resource(), Resource())
      ready.resolve("ready")
      for (resource, texts) in [
        (waiting, "wait"), (ready, "ready"), (waiting, "wait"), (ready, "ready"),
      ] {
        try await trial.show(
          Suspense.node(list([resource]) { Awaiting.node($0) }, fallback: Label.node("wait")),
          expecting: texts)
      }
    },
    renamings("keyed") { names in list(names) { Keeper.node($0).key($0.lowercased()) } },
    renamings("identifiable") { names in list(names.map(Named.init)) { Keeper.node($0.name) } },
    reorders("hashable") { names in list(names) { Keeper.node($0) } },
    reorders("equatable") { names in list(names.map(Unhashable.init)) { Keeper.node($0.name) } },
    ConformanceCheck(.lists, "an edited item keeps its cell") { trial in
      try await trial.show(list(["a", "b", "c"]) { Keeper.node($0) }, expecting: "aa bb cc")
      try await trial.show(
        list(["a", "c", "c"]) { Keeper.node($0) }, expecting: "aa cb cc", afresh: "aa cc cc")
    },
    ConformanceCheck(.lists, "cells that move far pass no state on") { trial in
      let names: [String] = (0..<200).map(String.init)
      for (order, texts) in [(names, "00 11 22"), (names.reversed(), "199199 198198 197197")] {
        try await trial.show(list(order) { Keeper.node($0) })
        // Renderers differ in how much of a long list they mount.
        try await trial.expect(texts, first: 3)
      }
    },
  ]

  /// An item moves and changes in one step, so only its key or its id can tell it.
  private static func renamings(_ kind: String, _ list: @escaping @Sendable ([String]) -> AnyNode)
    -> ConformanceCheck
  {
    ConformanceCheck(.lists, "\(kind) items keep their cells") { trial in
      try await trial.show(list(["a", "b"]), expecting: "aa bb")
      try await trial.show(list(["B", "c", "A"]), expecting: "Bb cc Aa", afresh: "BB cc AA")
    }
  }

  private static func reorders(_ kind: String, _ list: @escaping @Sendable ([String]) -> AnyNode)
    -> ConformanceCheck
  {
    ConformanceCheck(.lists, "\(kind) items keep their cells") { trial in
      for names in [["a", "b", "c"], ["n", "a", "b", "c"], ["c", "n", "b"]] {
        try await trial.show(list(names), expecting: names.map { $0 + $0 }.joined(separator: " "))
      }
    }
  }
}
