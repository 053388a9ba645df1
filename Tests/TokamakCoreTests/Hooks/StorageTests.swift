import Testing
import TokamakCore
import TokamakTestSupport

private typealias Token = LifetimeCounter.Token

/// A value with a layout of interest, every byte of which depends on its token's number.
private protocol Sample: Equatable, SendableMetatype {
  init(_ token: Token)
}

private struct Empty: Sample {
  init(_ token: Token) {}
}

private struct Byte: Sample {
  let value: UInt8
  init(_ token: Token) { value = UInt8(truncatingIfNeeded: token.number) }
}

private struct Word: Sample {
  let token: Token
  init(_ token: Token) { self.token = token }
}

private struct Both<First: Sample, Second: Sample>: Sample {
  let first: First
  let second: Second
  init(_ token: Token) { (first, second) = (First(token), Second(token)) }
}

private struct Vector: Sample {
  let lanes: SIMD16<Float>
  init(_ token: Token) { lanes = SIMD16(repeating: Float(token.number)) }
}

/// A weak reference cannot be moved by copying its bytes.
private struct Weak: Sample {
  weak var weak: Token?
  let strong: Token
  init(_ token: Token) { (weak, strong) = (token, token) }
}

private typealias Twice<Half: Sample> = Both<Half, Half>
private typealias Bytes256 = Twice<Twice<Vector>>
private typealias Kilobytes = Both<Twice<Twice<Twice<Twice<Bytes256>>>>, Weak>
private typealias Bytes24 = Both<Word, Both<Word, Word>>
private typealias Bytes25 = Both<Bytes24, Byte>

private let samples: [any Sample.Type] = [
  Empty.self, Byte.self, Word.self, Both<Word, Byte>.self, Both<Word, Word>.self, Bytes24.self,
  Bytes25.self, Both<Bytes24, Bytes25>.self, Vector.self, Both<Byte, Both<Vector, Word>>.self,
  Weak.self, Both<Byte, Both<Weak, Vector>>.self, Bytes256.self, Both<Bytes256, Word>.self,
  Twice<Bytes256>.self,
  Kilobytes.self,
]

private struct Carrier<Value: Sample>: CompositeComponent {
  typealias Props = Value
  typealias Children = Value

  static func render(props: Value, children: Value, hooks: Hooks) -> AnyNode {
    Fragment.node([Holder.node(props), Leaf.node("\(props == children)")])
  }
}

/// Rows that keep a `Value` in every kind of cell, and check them all on each render.
private final class CellRows<Value: Sample> {
  private let lifetimes: LifetimeCounter
  private let context = Context<Value?>(default: nil)
  var setters: [Int: [(Value) -> Void]] = [:]
  private(set) var intactRenders = 0

  init(lifetimes: LifetimeCounter) {
    self.lifetimes = lifetimes
  }

  func advance(to round: Int, count: Int) -> AnyNode {
    for (id, sets) in setters {
      for set in sets { set(make(id + round)) }
    }
    let rows = (0..<count).map { id in hooksOnly { self.useCells(id, round, $0) }.key(id) }
    return context.provider(make(round), Fragment.node(rows))
  }

  private func make(_ number: Int) -> Value { Value(lifetimes.token(number)) }

  private func useCells(_ id: Int, _ round: Int, _ hooks: Hooks) {
    // Odd-sized neighbours put the cells under test at awkward offsets.
    let before = hooks.state(UInt8(id))
    let state = hooks.state(make(id))
    let between = hooks.state(true)
    let reducer = hooks.reducer(make(id)) { (value: inout Value, new: Value) in value = new }
    let ref = hooks.ref(make(id + 1))
    let memo = hooks.memo(make(round)) { make(round + 2) }
    hooks.finalizedEffect(make(round)) { { withExtendedLifetime(memo) {} } }
    let provided = hooks.context(context)
    setters[id] = [state.set, reducer.send]

    let expected = [id + round, id + round, id + 1, round + 2, round].map(make)
    let actual: [Value?] = [state.value, reducer.value, ref.value, memo, provided]
    if actual == expected && before.value == id && between.value { intactRenders += 1 }
  }
}

struct StorageTests {
  let lifetimes = LifetimeCounter()
  let fixture = Fixture()

  @Test func theSamplesHaveTheLayoutsTheyAreNamedFor() {
    #expect(MemoryLayout<Empty>.size == 0)
    #expect(MemoryLayout<Bytes25>.size == 25)
    #expect(MemoryLayout<Vector>.alignment == 16)
    #expect(MemoryLayout<Kilobytes>.size > 4_096)
  }

  @Test(arguments: samples.indices)
  func cellsKeepAndDestroyTheirValues(index: Int) throws {
    try checkCells(of: samples[index])
  }

  @Test(arguments: samples.indices)
  func nodesKeepAndDestroyTheirProps(index: Int) throws {
    try checkProps(of: samples[index])
  }

  private func checkCells<Value: Sample>(of _: Value.Type) throws {
    let rows = CellRows<Value>(lifetimes: lifetimes)
    for (round, count) in [20, 20, 7].enumerated() {
      try fixture.render(rows.advance(to: round, count: count))
    }
    #expect(rows.intactRenders == 47, "\(Value.self)")
    rows.setters = [:]
    try fixture.render(Null.node())
    #expect(lifetimes.liveCount == 0, "\(Value.self)")
  }

  private func checkProps<Value: Sample>(of _: Value.Type) throws {
    let make = { [lifetimes] in Value(lifetimes.token($0)) }
    func list(_ offset: Int) -> AnyNode {
      Fragment.node((0..<3).map { Carrier.node(make($0 + offset), make($0 + offset)).key($0) })
    }
    #expect(Holder.node(make(1)).props.value as? Value == make(1))
    #expect(Holder.node(make(1)).withProps(of: Holder<Value>.self) { props, _ in props } == make(1))
    try fixture.render(list(0))
    #expect(try fixture.render(list(0)) == HostCounts())
    #expect(try fixture.render(list(1)) == HostCounts(updated: Value.self == Empty.self ? 0 : 3))
    #expect(fixture.renderer.visibleHosts.count { $0.name == "true" } == 3)
    try fixture.render(Null.node())
    #expect(lifetimes.liveCount == 0, "\(Value.self)")
  }

  @Test func aWeakReferenceInACellClearsWhenItsObjectGoes() throws {
    struct Watcher { weak var token: Token? }
    var token: Token? = lifetimes.token(1)
    func node() -> AnyNode {
      component { Leaf.node("\($0.state(Watcher(token: token)).value.token?.number ?? 0)") }
    }
    try fixture.render(node())
    #expect(fixture.outline == "1")
    token = nil
    try fixture.render(node())
    #expect(fixture.outline == "0")
  }

  @Test func replacedValuesAreReleasedWhileTheComponentLives() throws {
    var counts: Set<Int> = []
    for round in 0..<10 {
      try fixture.render(
        component { [lifetimes] hooks in
          let state = hooks.state(lazy: { lifetimes.token(-1) })
          if state.value.number != round { state.set(lifetimes.token(round)) }
          let memo = hooks.memo(lifetimes.token(round)) { lifetimes.token(round) }
          return Holder.node(memo)
        })
      counts.insert(lifetimes.liveCount)
    }
    // The state, the memo's observed value and its result.
    #expect(counts == [3])
  }
}
