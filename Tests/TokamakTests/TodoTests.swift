import Testing
import Todo
import TokamakTestRenderer

@MainActor struct TodoTests {
  let app: TestRenderer

  init() async throws {
    let storage = TodoStorage { [Todo(id: 1, title: "Milk"), Todo(id: 2, title: "Eggs")] }
    app = TestRenderer(
      TodoApp.node(storage), scheduler: ManualScheduler(), isStrict: true,
      onError: { Issue.record($0) }, onWarning: { Issue.record("\($0)") })
    try await app.settle()
  }

  var titles: [String] {
    app.findAll(Checkbox.self).compactMap {
      $0.props(Checkbox.Props.self)?.style?.accessibility?.label
    }
  }

  @Test func typingAddsAndAShortcutUndoes() throws {
    try app.type("Tea\n")
    #expect(titles == ["Tea", "Milk", "Eggs"] && app.focused?.text == "")
    try app.press("z", .control)
    #expect(titles == ["Milk", "Eggs"])
  }

  @Test func anEditStaysWithItsRowWhenThatMoves() throws {
    try app.find(identifier: "Edit Eggs").press()
    try app.find(identifier: "Move Eggs up").press()
    try app.type("!\n")
    #expect(titles == ["Eggs!", "Milk"])
  }

  @Test func searchingFilters() throws {
    try app.press("f", .control)
    try app.type("egg")
    #expect(titles == ["Eggs"])
  }

  @Test func clearingAsksFirst() throws {
    try app.find(identifier: "Milk").setValue(true)
    try app.flush()
    try app.find(text: "Clear done").press()
    try app.flush()
    #expect(throws: (any Error).self) { try app.find(text: "Undo").press() }
    try app.find(text: "Remove").press()
    try app.flush()
    #expect(titles == ["Eggs"])
  }
}
