import Testing
import TokamakTestSupport

@testable import TokamakLive

final class UploadTests {
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
  let latest = Store<Upload?>(nil)
  let isShown = Store(true)
  lazy var server = Server(
    { [folder] in ($0.uploadFolder, $0.maximumUploadsSize) = (folder, 20_000) },
    body: { [latest, isShown] hooks in
      guard hooks.select(isShown, { $0 }) else { return Null.node() }
      return AnyNode(
        input(
          .id("file"), .type("file"), .onUpload(limit: 9_000) { new in latest.update { $0 = new } })
      )
    })
  lazy var client = server.visit()

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }
  deinit { try? FileManager.default.removeItem(at: folder) }

  var files: [String] {
    (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? ["unreadable"]
  }

  func start(_ size: Int, name: String = "a.txt", type: String = "text/plain") throws {
    client.send(.upload, to: try client["file"], "start", name, type, "\(size)")
  }

  func send(_ text: String, at offset: Int) throws {
    client.send(
      .upload, to: try client["file"], "piece", "\(offset)", Data(text.utf8).base64EncodedString())
  }

  @Test func aFileComesInPiecesAcrossAReconnectAndGoesWithItsValue() throws {
    try start(4, name: "..\\..//etc/a\n.txt", type: "text/html\r\nA: 1")
    try send("ab", at: 0)
    #expect(
      latest.value?.progress == 0.5 && latest.value?.isComplete == false
        && client.page.uploadPace == 10)
    client.connection.close()
    client.connect()
    try send("cd", at: 2)
    #expect(try latest.value?.read() == Array("abcd".utf8))
    #expect(latest.value?.name == "a.txt" && latest.value?.mediaType == "application/octet-stream")
    let mode = try FileManager.default.attributesOfItem(atPath: folder.path + "/" + files[0])[
      .posixPermissions]
    #expect(mode as? Int == 0o600)
    latest.update { $0 = nil }
    #expect(files == [])
  }

  @Test func aFileThatIsMovedStays() throws {
    try start(0)
    try latest.update { $0.take() }?.move(to: folder.appending(path: "kept"))
    #expect(files == ["kept"])
  }

  @Test func aFileThatIsMovedNoLongerCountsThoughStateHoldsItsUpload() throws {
    try start(0)
    let first = try #require(latest.value)
    try first.move(to: folder.appending(path: "kept"))
    try start(0)
    #expect(latest.value?.isComplete == true)
    extendLifetime(first)
  }

  @Test func onePastTheLimitIsRefusedAtOnce() throws {
    try start(9_001)
    #expect(
      latest.value?.failure == "The file is larger than 9 KB." && client.page.uploadPace == 0
        && files == [])
  }

  @Test func allTogetherHaveALimit() throws {
    try start(9_000)
    try send(String(repeating: "a", count: 5_000), at: 0)
    #expect(latest.value?.failure == "The server has no room for the file." && files == [])
    try start(1)
    try send("a", at: 0)
    #expect(latest.value?.isComplete == true)
  }

  @Test(arguments: 0..<6) func oneThatIsCutOffLeavesNoFile(way: Int) throws {
    try start(4)
    try send("ab", at: 0)
    #expect(files.count == 1)
    switch way {
    case 0: try send("cd", at: 3)
    case 1: try send("cde", at: 2)
    case 2: client.send(.upload, to: try client["file"], "stop")
    case 3: isShown.update { $0 = false }
    case 4: client.send(21)
    default: client.connection.close()
    }
    server.advance(by: way == 5 ? .seconds(60) : .zero)
    #expect(files == [] && latest.value?.failure == "The upload was cut off.")
  }
}
