import Testing
import Todo
import TokamakTestRenderer

@Test func toDosAreSavedAndADamagedFileIsLeftAlone() async throws {
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
  defer { try? FileManager.default.removeItem(at: folder) }
  let file = folder.appending(path: "todos.json")
  func open() async throws -> TestRenderer {
    let app = mount(TodoApp.node(TodoStorage(file: file)))
    try await app.settle()
    return app
  }
  try await open().type("Tea\n")
  #expect(try await open().findAll(text: "Tea").count == 1)
  try Data("[{".utf8).write(to: file)
  #expect(try await open().snapshot.contains("cannot be read") && Data(contentsOf: file).count == 2)
}
