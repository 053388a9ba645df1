import Testing
import TokamakCore
import TokamakTestSupport

/// Small trees of plain hosts have no fibers until their shape changes. None of that may show.
struct PackedHostTests {
  private indirect enum Shape {
    case null
    case leaf(Int)
    case box(Int, [Shape])
    case wrapped(Shape)

    init(depth: Int, _ random: inout SeededGenerator) {
      switch random.number(below: 20) {
      case 0..<3: self = .null
      case 3: self = .wrapped(Shape(depth: depth, &random))
      case 4..<14 where depth > 0:
        self = .box(0, (0..<random.number(below: 5)).map { _ in Shape(depth: depth - 1, &random) })
      default: self = .leaf(0)
      }
    }

    /// Mostly changes names, and now and then a part of the shape.
    func edited(_ random: inout SeededGenerator) -> Shape {
      if random.oneIn(40) { return Shape(depth: 2, &random) }
      return switch self {
      case .null: .null
      case .leaf: .leaf(random.number(below: 2))
      case .box(_, let children): .box(random.number(below: 2), children.map { $0.edited(&random) })
      case .wrapped(let child): .wrapped(child.edited(&random))
      }
    }

    /// `unpacked` puts a fragment of nothing in each box, which keeps it from being packed.
    func node(unpacked: Bool) -> AnyNode {
      switch self {
      case .null: Null.node()
      case .leaf(let name): Leaf.node("l\(name)")
      case .wrapped(let child): component { _ in child.node(unpacked: unpacked) }
      case .box(let name, let children):
        Box.node(
          "b\(name)",
          [unpacked ? Fragment.node([]) : Null.node()]
            + children.map { $0.node(unpacked: unpacked) })
      }
    }
  }

  @Test(arguments: 0..<UInt64(60))
  func packingChangesNoHostAndNoCall(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let (packed, plain) = (Fixture(), Fixture())
    var shape = Shape.box(0, (0..<4).map { _ in Shape(depth: 3, &random) })
    for _ in 0..<20 {
      if random.oneIn(3) { try dropRender(of: shape.edited(&random), in: packed) }
      let calls = try packed.render(shape.node(unpacked: false))
      #expect(try calls == plain.render(shape.node(unpacked: true)))
      #expect(packed.outline == plain.outline)
      #expect(packed.renderer.visibleHosts == plain.renderer.visibleHosts)
      shape = shape.edited(&random)
    }
    #expect(try packed.unmount() == plain.unmount())
  }

  /// Starts a transition that pauses at its first component, if it has one, and so is interrupted.
  private func dropRender(of shape: Shape, in fixture: Fixture) throws {
    guard case .box(let name, let children) = shape else { return }
    let pause = hooksOnly { [scheduler = fixture.scheduler] _ in
      scheduler.advance(by: .milliseconds(1))
    }
    let nodes = [Null.node()] + children.map { $0.node(unpacked: false) } + [pause]
    try fixture.runTurns()
    withLane(.transition) { fixture.root.render(Box.node("b\(name)", nodes)) }
    #expect(try fixture.runTurn() == HostCounts())
  }

  @Test(arguments: [62, 63, 64, 255, 256, 300])
  func aHostMayHaveAnyNumberOfPlainDescendants(count: Int) throws {
    func row(_ last: String) -> AnyNode {
      Box.node("row", Array(repeating: Leaf.node("a"), count: count - 1) + [Leaf.node(last)])
    }
    let fixture = try Fixture(row("b"))
    #expect(try fixture.render(row("c")) == HostCounts(updated: 1))
    #expect(try fixture.unmount() == HostCounts(removed: 1, destroyed: count + 1))
  }
}
