import Foundation
import Testing
import TokamakProfiling
import TokamakTags
import TokamakTestSupport

private let hostile = "</script><!--<script>\u{1B}[2J\n<img src=x onerror=document.title=1>"

private struct Item: MarkupComponent {
  typealias Props = Int

  static func body(props: Int, hooks: Hooks) -> some Markup { li { "\(props)" } }
}

private struct Items: PureLeafComponent {
  typealias Props = Null

  static func render(props: Null) -> AnyNode {
    Fragment.node([Item.node(1).key(hostile), Item.node(2)])
  }
}

private func profile(of node: AnyNode) throws -> Profile {
  let profiler = Profiler()
  _ = try renderHTML(node, options: HTMLOptions(profiler: profiler))
  return profiler.profile
}

struct ProfileTests {
  @Test func aPageIsOneCommitWithItsSize() throws {
    let list = ForEach.node([5], id: \.self, observed: Null()) { Item.node($0) }
    let commits = try profile(of: Fragment.node([Items.node(), list])).commits
    #expect(
      commits.map(\.bytes) == ["<li>1</li><li>2</li><li>5</li>".count] && commits[0].lane == nil)
    #expect(
      commits[0].renders.map { "\($0.depth) \($0.component)" } == [
        "0 Items", "1 Item", "1 Item", "0 ForEach<Int>", "1 Item",
      ])
  }

  @Test func aTotalHasTheHostsOfItsOwnOutputs() throws {
    let list = component { _ in
      AnyNode(
        ul {
          li { hr() }
          Items.node()
        })
    }
    // Each item is an element and its text.
    #expect(try profile(of: list).totals.map(\.hosts) == [3, 0, 4])
  }

  @Test func aPageCountsItsSelectors() throws {
    let store = Store(7)
    let reader = component { hooks in text("\(hooks.select(store) { $0 })") }
    let profile = try profile(of: Fragment.node([reader, reader]))
    #expect(profile.selectors.map(\.runs) == [2])
    #expect(profile.summary.contains(/selector runs +store\n.* 2 +Int/))
  }

  @Test func whatABoundaryThrowsAwayIsDropped() throws {
    let renders = try profile(
      of: Fragment.node([
        Item.node(0),
        ErrorBoundary.node(Fragment.node([Item.node(1), failing()])) { _, _ in Null.node() },
      ])
    ).commits[0].renders
    #expect(renders.map(\.fate) == [.committed, .dropped, .dropped, .dropped, .committed])
  }

  @Test func aPageThatFailsIsNotComplete() {
    let profiler = Profiler()
    #expect(throws: Broken()) {
      try renderHTML(failing(), options: HTMLOptions(profiler: profiler))
    }
    #expect(profiler.profile.commits.map(\.isComplete) == [false])
  }

  @Test func aStreamCountsItsRetriesAndItsBytes() async throws {
    let (profiler, resource) = (Profiler(), Resource<String>())
    var options = HTMLOptions(profiler: profiler)
    options.beforeWaiting = {
      resource.resolve("abc")
      return false
    }
    try await HTMLStream(component { TextNode.node(try $0.use(resource)) }, options: options).send {
      _ in
    }
    let commit = try #require(profiler.profile.commits.first)
    #expect(commit.bytes == 3 && commit.renders.map(\.reasons) == [[.mounted], [.retry]])
    #expect(commit.renders.map(\.fate) == [.dropped, .committed])
  }

  @Test func aTreeShowsAttributesAndStyles() throws {
    let link = AnyNode(p { a(.href("/x"), .id("y")) { View.node(.init(Style(opacity: 0.5))) } })
    let lines = try Fixture(link).root.treeDescription.split(separator: "\n")
    #expect(
      lines.prefix(2) == ["<p>", #"  <a> ["href=/x", "id=y"]"#] && lines[2].contains("opacity: 0.5")
    )
  }

  @Test func theSummaryHasALineForEachComponent() throws {
    let lines = try profile(of: Items.node()).summary.split(separator: "\n")
    #expect(lines.contains { $0.wholeMatch(of: /Item +2 +[\d.,]+ +0 +0 +0  2 × mounted/) != nil })
    #expect(lines.count == 4 && lines[3].hasPrefix("3 renders in 1 commit."))
  }

  @Test func theSlicesOfATraceNest() throws {
    struct Event: Decodable {
      struct Arguments: Decodable { let key: String? }
      let name: String, ph: String
      let ts: Double?, dur: Double?, args: Arguments?
      var span: ClosedRange<Int> {
        Int((1_000 * ts!).rounded())...Int((1_000 * (ts! + dur!)).rounded())
      }
    }
    let file = try JSONDecoder().decode(
      [String: [Event]].self, from: profile(of: Items.node()).trace())
    let slices = try #require(file["traceEvents"]).filter { $0.ph == "X" }
    #expect(slices.map(\.name) == ["page", "Items", "Item", "Item"])
    #expect(
      slices[0].span.contains(slices[1].span)
        && slices[2...].allSatisfy { slices[1].span.contains($0.span) })
    #expect(slices[2].args?.key == String(reflecting: hostile))
  }
}

@Suite(.enabled(if: chromium != nil))
struct ProfileBrowserTests {
  @Test func theChartIsDrawnAndUsersTextStaysText() throws {
    let (fixture, profiler) = (Fixture(), Profiler())
    fixture.root.profiler = profiler
    try fixture.render(hooksOnly { _ in }.key(hostile))
    let pages = try [profiler.profile, Profiler().profile].map { try $0.html(title: hostile) }
    let seen: [String] = try evaluate(
      """
      (() => {
        const page = frames[0].document, canvas = page.querySelector('#flame');
        const { left, top } = canvas.getBoundingClientRect(), details = page.querySelector('#details');
        const point = (type, y) => canvas.dispatchEvent(new MouseEvent(type, { clientX: left + 50, clientY: top + y }));
        point('mousemove', 99);
        const outside = details.textContent;
        point('mousemove', 9);
        const pixel = canvas.getContext('2d').getImageData(canvas.width - 9, 1, 1, 1).data;
        point('click', 9);
        return [
          page.querySelector('h1').textContent, outside, details.textContent.replace(/: [\\d.,]+ µs.*it,/, ''), `${pixel}`,
          `${page.querySelector('#whole').disabled} ${all('img', page).length} ${all('td', page).length}`,
          frames[1].document.querySelector('#headline').textContent.slice(0, 9),
        ];
      })()
      """, frames: pages)
    #expect(
      seen == [
        hostile, "", "Inline \(String(reflecting: hostile)) mounted\nWhy: mounted",
        "143,211,168,255", "false 0 7", "0 renders",
      ])
  }
}
