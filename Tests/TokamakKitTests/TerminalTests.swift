import Testing
import Todo

@testable import Terminal
@testable import TokamakConformance

/// The terminal as its program runs it: on the main actor, with the root on a queue of its own.
@MainActor private final class TerminalDriver: ConformanceDriver {
  let renderer: TerminalRenderer
  private(set) var output = ""
  private let queue = DispatchQueue(label: "render")
  private let root: Root<RelayRenderer<TerminalRenderer>>

  init() {
    var write: (String) -> Void = { _ in }
    renderer = TerminalRenderer { write($0) }
    root = Root(
      renderer: RelayRenderer(renderer, queue: .main), scheduler: DispatchScheduler(queue: queue))
    write = { [weak self] in self?.output = $0 }
  }

  /// The pieces of the last picture.
  var pieces: [(row: Int, column: Int, text: String)] {
    output.matches(of: /\e\[(\d+);(\d+)H\e\[[\d;]*m([^\e]*)/).map {
      (Int($0.1)!, Int($0.2)!, $0.3.trimmingCharacters(in: .whitespaces))
    }
  }

  func show(_ node: AnyNode) async {
    root.render(node)
    await settle()
  }

  func read() -> [String] {
    pieces.map {
      $0.text.replacing(/^\[[x ]\] ?|[\[\]█░┌─┐│└┘]/, with: "").trimmingCharacters(in: .whitespaces)
    }
  }

  func press(_ titles: [String]) async {
    var buttons: [String: Terminal.Host] = [:]
    renderer.surface.root.walk { host, _ in
      if let title = host.props(Button.Props.self)?.text { buttons[title] = host }
      return true
    }
    for title in titles { buttons[title]?.post(.press) }
    await settle()
  }

  func type(_ keys: [KeyPress]) async {
    let named: [KeyPress: String] = [
      KeyPress(.enter): "\r", KeyPress(.tab): "\t", KeyPress(.tab, .shift): "\u{1B}[Z",
      KeyPress(.escape): "\u{1B}", KeyPress(.backspace): "\u{7F}", KeyPress("a", .control): "\u{1}",
    ]
    await send(
      keys.map { named[$0] ?? ($0.modifiers == .alt ? "\u{1B}" : "") + $0.key.name }.joined())
  }

  func send(_ text: String) async {
    renderer.receive(text.utf8)
    await settle()
  }

  /// A commit may move the focus, which leads to one more.
  func settle() async {
    for _ in 0..<2 {
      // The root commits after each event.
      renderer.surface.events.post {}
      await withCheckedContinuation { done in renderer.surface.events.afterwards { done.resume() } }
    }
  }
}

@MainActor struct TerminalTests {
  @Test(arguments: ConformanceCheck.all) func theTerminalConforms(_ check: ConformanceCheck) async {
    let result = await check.run(on: TerminalDriver())
    #expect(result == .passed)
  }

  @Test(.timeLimit(.minutes(5))) func itRunsTheTodoApp() async {
    let terminal = TerminalDriver()
    await terminal.show(TodoApp.node(TodoStorage(load: { [] })))
    while !terminal.read().contains("To do"), !Task.isCancelled { await terminal.settle() }
    await terminal.send("Milk\r日本\r\t\t\t ")
    #expect(terminal.read().filter { ["Milk", "日本", "1 of 2 done"].contains($0) }.count == 3)
    #expect(terminal.pieces.first { $0.text == "1 of 2 done" }?.row == 23)
  }

  @Test func aListScrollsToTheFocus() async {
    struct Buttons: CellProvider {
      typealias Props = Null
      typealias Model = Int

      static func cell(props: Null, item: Int, path: CellPath) -> AnyNode {
        Button.node(.init(text: "\(item)"))
      }
    }
    let terminal = TerminalDriver()
    terminal.renderer.size = (20, 3)
    await terminal.show(ListView<Buttons>.node(.init(singleSection: Array(0..<50))))
    #expect(terminal.read() == ["0", "1", "2"])
    await terminal.send(String(repeating: "\t", count: 10))
    #expect(terminal.read() == ["8", "9", "10"])
  }

  @Test func whatDoesNotFitIsCutOff() async {
    let terminal = TerminalDriver()
    terminal.renderer.size = (7, 1)
    await terminal.show(
      column([StackView.node([Label.node("abc"), Label.node("日本")]), Label.node("below")]))
    #expect(terminal.read() == ["abc", "日"])
  }

  @Test func aFieldShowsTheEndOfWideText() async {
    let terminal = TerminalDriver()
    terminal.renderer.size = (8, 1)
    await terminal.show(TextField.node(.init(value: "一二三四五六")))
    #expect(terminal.read() == ["四五六"])
  }

  @Test func textCannotSendEscapeSequences() async {
    let terminal = TerminalDriver()
    await terminal.show(Label.node("a\u{1B}]0;title\u{7}\u{9B}2J\r\nb"))
    #expect(terminal.read() == ["a ]0;title  2J b".replacing("]", with: "")])
  }

  @Test func aReadMayEndAnywhere() {
    let bytes = Array("é\u{1B}[A日\u{1}".utf8)
    // After the escape itself, it is the Escape key.
    for end in bytes.indices where end != 3 {
      var decoder = KeyDecoder()
      let presses = (decoder.decode(bytes[..<end]) + decoder.decode(bytes[end...])).map(\.0)
      #expect(presses == [KeyPress("é"), KeyPress(.up), KeyPress("日"), KeyPress("a", .control)])
    }
  }
}
