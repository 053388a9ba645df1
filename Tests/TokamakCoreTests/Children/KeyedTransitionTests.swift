import Testing
import TokamakCore
import TokamakTestSupport

/// What one keyed child renders.
private enum Shape: CaseIterable {
  case host, null, emptyFragment, emptyComponent, wrappedHost, pair, nestedTriple

  func names(_ key: Int) -> [String] {
    switch self {
    case .null, .emptyFragment, .emptyComponent: []
    case .host, .wrappedHost: ["\(key)"]
    case .pair: ["\(key)a", "\(key)b"]
    case .nestedTriple: ["\(key)a", "\(key)b", "\(key)c"]
    }
  }

  func node(_ key: Int) -> AnyNode {
    let leaves = names(key).map { Leaf.node($0) }
    let node =
      switch self {
      case .host: leaves[0]
      case .null: Null.node()
      case .emptyFragment, .pair: Fragment.node(leaves)
      case .emptyComponent, .wrappedHost: PassThrough.node(Null(), leaves)
      case .nestedTriple:
        PassThrough.node(Null(), [leaves[0], Null.node(), Fragment.node([leaves[1], leaves[2]])])
      }
    return node.key(key)
  }
}

/// Renders lists of keys one after another, and checks each step against the oracle.
private final class TransitionChecker {
  private let fixture = Fixture()
  private let shapes: [Shape]
  private let children: [(node: AnyNode, names: [String])]
  private var keys: [Int] = []
  private var names: [String] = []

  /// Key `k` has the shape `shapes[k % shapes.count]`.
  init(shapes: [Shape]) throws {
    self.shapes = shapes
    children = (0..<12).map { key in
      (shapes[key % shapes.count].node(key), shapes[key % shapes.count].names(key))
    }
    try fixture.render(Fragment.node([Fragment.node([]), Leaf.node("end")]))
  }

  func step(to newKeys: [Int]) throws {
    let newNames = newKeys.flatMap { children[$0].names }
    let list = Fragment.node(newKeys.map { children[$0].node })
    let calls = try fixture.render(Fragment.node([list, Leaf.node("end")]))
    let added = newNames.count { !names.contains($0) }
    let gone = names.count + added - newNames.count
    let expected = HostCounts(
      created: added, inserted: added, moved: fewestMoves(from: names, to: newNames),
      removed: gone, destroyed: gone)
    let shown = fixture.renderer.visibleHosts.map(\.name)
    // `#require` is slow enough to matter here, so it runs only to report.
    if calls != expected || shown != newNames + ["end"] {
      let context: Comment = "\(keys) to \(newKeys) with shapes \(shapes)"
      try #require(shown == newNames + ["end"], context)
      try #require(calls == expected, context)
    }
    (keys, names) = (newKeys, newNames)
  }

  /// Goes from `0..<count` to each of `targets`, and back.
  func visit(_ targets: [[Int]], from count: Int) throws {
    let start = Array(0..<count)
    try step(to: start)
    for target in targets {
      try step(to: target)
      try step(to: start)
    }
  }
}

/// Every list of `length` keys that can follow `0..<count`. New keys differ only in name, so each
/// position has one new key of its own.
private func successors(of count: Int, length: Int) -> [[Int]] {
  (0..<length).reduce([[]]) { lists, position in
    lists.flatMap { list in
      (Array(0..<count) + [6 + position]).filter { !list.contains($0) }.map { list + [$0] }
    }
  }
}

private func permutations(of count: Int) -> [[Int]] {
  successors(of: count, length: count).filter { $0.allSatisfy { $0 < count } }
}

struct KeyedTransitionTests {
  @Test func theEnumerationIsComplete() {
    // The partial matchings of two sets of six: the sum over k of C(6, k)² k!.
    #expect(Set(successors(of: 6, length: 6)).count == 13_327)
    #expect(permutations(of: 5).count == 120)
  }

  /// The way back from a shorter list is a transition to a longer one, so those are covered too.
  @Test(arguments: 0...6)
  func everyTransitionOfUpToSixHosts(count: Int) throws {
    let checker = try TransitionChecker(shapes: [.host])
    for length in 0...count {
      try checker.visit(successors(of: count, length: length), from: count)
    }
  }

  @Test func everyOrderOfFourChildrenOfEveryWidth() throws {
    let widths: [Shape] = [.emptyComponent, .host, .nestedTriple]
    let orders = permutations(of: 4)
    for code in 0..<81 {
      let shapes = [1, 3, 9, 27].map { widths[code / $0 % 3] }
      try TransitionChecker(shapes: shapes).visit(orders, from: 4)
    }
  }

  @Test(arguments: 0..<UInt64(8))
  func transitionsOfUpToSixChildrenOfMixedShapes(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let checker = try TransitionChecker(shapes: (0..<12).map { _ in random.pick(Shape.allCases) })
    for length in 0...4 { try checker.visit(successors(of: 3, length: length), from: 3) }
    for _ in 0..<300 {
      let keys = (0..<8).shuffled(using: &random)
      try checker.step(to: Array(keys.prefix(4 + random.number(below: 3))))
    }
  }

  @Test func everyOrderOfSixChildrenOfMixedShapes() throws {
    let shapes: [Shape] = [.pair, .null, .host, .nestedTriple, .emptyFragment, .wrappedHost]
    try TransitionChecker(shapes: shapes).visit(permutations(of: 6), from: 6)
  }

  @Test func oneWideChildStaysWhileTwoNarrowOnesMove() throws {
    let (wide, a, b) = (Shape.nestedTriple.node(0), Shape.host.node(1), Shape.host.node(2))
    let fixture = try Fixture(Fragment.node([wide, a, b]))
    #expect(try fixture.render(Fragment.node([a, b, wide])) == HostCounts(moved: 2))
  }

  @Test(arguments: 0..<UInt64(3))
  func longShuffledLists(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let old = (0..<300).map(String.init)
    let new = (50..<350).map(String.init).shuffled(using: &random)
    let fixture = try Fixture(Fragment.node(keyedLeaves(old)))
    let calls = try fixture.render(Fragment.node(keyedLeaves(new)))
    let moved = fewestMoves(from: old, to: new)
    #expect(
      calls == HostCounts(created: 50, inserted: 50, moved: moved, removed: 50, destroyed: 50))
    #expect(fixture.outline == new.joined(separator: ","))
  }
}
