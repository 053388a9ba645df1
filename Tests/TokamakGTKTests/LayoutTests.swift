#if GTK
  import Testing
  import TokamakTestSupport

  @testable import TokamakGTK

  private struct Tiles: CellProvider {
    typealias Props = Null
    typealias Model = Int

    static func cell(props: Null, item: Int, path: CellPath) -> AnyNode {
      View.node(.init(named("tile\(item)", Height.equal(to: 44))))
    }
  }

  extension GTKTests {
    /// A constraint on one axis of a parent that is `extent` long, with the start and size it
    /// gives.
    private func randomAxis(isHorizontal: Bool, extent: Int, _ random: inout SeededGenerator)
      -> (constraints: [Constraint], start: Int, size: Int)
    {
      let (a, b) = (2 * random.number(below: 30), 2 + 2 * random.number(below: 30))
      func near(_ value: Int) -> Constraint {
        isHorizontal
          ? Leading.equal(to: .parent, constant: Double(value))
          : Top.equal(to: .parent, constant: Double(value))
      }
      func far(_ value: Int) -> Constraint {
        isHorizontal
          ? Right.equal(to: .parent, constant: Double(-value))
          : Bottom.equal(to: .parent, constant: Double(-value))
      }
      let size = isHorizontal ? Width.equal(to: Double(b)) : Height.equal(to: Double(b))
      let centre = isHorizontal ? CenterX.equal(to: .parent) : CenterY.equal(to: .parent)
      let half =
        isHorizontal
        ? Width.equal(to: .parent, multiplier: 0.5) : Height.equal(to: .parent, multiplier: 0.5)
      return random.pick([
        ([near(a), size], a, b), ([far(a), size], extent - a - b, b),
        ([near(a), far(b)], a, extent - a - b),
        ([centre, size], (extent - b) / 2, b), ([far(a), half], extent / 2 - a, extent / 2),
        ([near(1), near(a), far(1), size], a, b),
      ])
    }

    @Test func randomConstraintsHoldThroughUpdatesAndSuspensions() throws {
      var random = SeededGenerator(seed: 9)
      let screen = try Screen(Null.node())
      for round in 0..<60 {
        var expected: [String: [Int]] = [:]
        let children = (0..<5).shuffled(using: &random).dropLast(random.number(below: 3)).map {
          key in
          let (x, y) = (
            randomAxis(isHorizontal: true, extent: 400, &random),
            randomAxis(isHorizontal: false, extent: 300, &random)
          )
          expected["v\(key)"] = [x.start, y.start, x.size, y.size]
          return View.node(
            .init(Style(x.constraints + y.constraints, accessibility: .init(identifier: "v\(key)")))
          ).key(key)
        }
        for waits in round % 3 == 2 ? [true, false] : [false] {
          let gate = hooksOnly { if waits { _ = try $0.use(Resource<Int>()) } }
          try screen.render(Suspense.node(View.node(children + [gate]), fallback: Null.node()))
        }
        let actual = try Dictionary(
          uniqueKeysWithValues: expected.keys.map { ($0, screen.frame(of: try screen.named($0))) })
        #expect(actual == expected, "round \(round)")
      }
    }

    @Test func aLabelKeepsItsNaturalSizeAsItsTextChanges() throws {
      let screen = try Screen(Null.node())
      let widths = try ["mm", "mmmmmmmm", "mm"].map { text in
        try screen.render(
          View.node(Label.node(.init(named("label", Center.equal(to: .parent)), text: text))))
        let frame = screen.frame(of: try screen.named("label"))
        #expect(abs(2 * frame[0] + frame[2] - 400) <= 1)
        return frame[2]
      }
      #expect(widths[0] == widths[2] && widths[1] > 3 * widths[0])
    }

    @Test func theCellsOfAGridFillTheirPlaces() throws {
      let screen = try Screen(CollectionView<Tiles>.node(.init(singleSection: Array(0..<6))))
      for index in 0..<6 {
        let tile = try screen.named("tile\(index)")
        let (frame, place) = (
          screen.frame(of: tile), try #require(gtk_widget_get_parent(gtk_widget_get_parent(tile)))
        )
        #expect(frame == screen.frame(of: place) && frame[2] > 40 && frame[3] == 44)
      }
    }
  }
#endif
