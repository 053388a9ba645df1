import Foundation
import TokamakHTML

/// What the uploads of all sessions share.
final class UploadPolicy: Sendable {
  let room: Quota
  let folder: URL
  /// It leaves half of a connection's events for the visitor.
  let millisecondsForPiece: Int

  init(_ options: LiveOptions) {
    (room, folder) = (Quota(limit: options.maximumUploadsSize), options.uploadFolder)
    millisecondsForPiece = max(2_000 / options.maximumEventsPerSecond, 1)
  }
}

/// Writes the pieces of one session's uploads to their files, one file at a time.
///
/// They come as messages of the session. So they need no request of their own and no other proof of who
/// sends them, they go through any ``LiveTransport``, and they go on after a reconnect.
final class UploadReceiver {
  /// A file input, as of its latest render.
  struct Input {
    let host: HostID
    let limit: Int
    let handler: Handler<Upload>
  }

  private final class Transfer {
    var input: Input
    var upload: Upload
    var file: TemporaryFile?

    init(_ upload: Upload, to input: Input) { (self.input, self.upload) = (input, upload) }
  }

  private static var cutOff: String { "The upload was cut off." }
  private static var noRoom: String { "The server has no room for the file." }

  private let policy: UploadPolicy
  private unowned let document: Document
  private var current: Transfer?

  init(_ policy: UploadPolicy, answeringIn document: Document) {
    (self.policy, self.document) = (policy, document)
  }

  func take(_ message: ClientMessage, for input: Input) {
    if message.value == "start" { return start(message, for: input) }
    guard let transfer = current, transfer.input.host == input.host else {
      return answer(goOn: false)
    }
    transfer.input = input
    guard message.value == "piece", Int(message[1]) == transfer.upload.received,
      let data = Data(base64Encoded: message[2]),
      data.count <= transfer.upload.size - transfer.upload.received
    else { return fail(Self.cutOff) }
    guard transfer.file?.append(data) == true else { return fail(Self.noRoom) }
    transfer.upload.received += data.count
    report(transfer)
  }

  /// For a snapshot, which may take the place of the patch that accepted the upload.
  func announce() { if current != nil { answer(goOn: true) } }

  /// For a host that is destroyed.
  func forget(_ host: HostID) { if current?.input.host == host { fail(Self.cutOff) } }

  private func start(_ message: ClientMessage, for input: Input) {
    fail(Self.cutOff)
    guard let size = Int(message[3]), size >= 0 else { return }
    let transfer: Transfer = Transfer(
      Upload(name: message[1], mediaType: message[2], size: size), to: input)
    current = transfer
    guard size <= input.limit else {
      return fail("The file is larger than \(Self.inWords(input.limit)).")
    }
    transfer.file = TemporaryFile(in: policy.folder, room: policy.room)
    guard transfer.file != nil else { return fail(Self.noRoom) }
    answer(goOn: true)
    report(transfer)
  }

  private func report(_ transfer: Transfer) {
    if transfer.upload.received == transfer.upload.size {
      guard transfer.file?.close() == true else { return fail(Self.noRoom) }
      (transfer.upload.file, current) = (transfer.file, nil)
    }
    transfer.input.handler.value(transfer.upload)
  }

  private func fail(_ reason: String) {
    guard let transfer = current.take() else { return }
    (transfer.upload.failure, transfer.file) = (reason, nil)
    answer(goOn: false)
    transfer.input.handler.value(transfer.upload)
  }

  private func answer(goOn: Bool) {
    guard document.isShared else { return }
    document.patch.begin(.upload)
    document.patch.add(goOn ? policy.millisecondsForPiece : 0)
  }

  private static func inWords(_ size: Int) -> String {
    let units: KeyValuePairs<Int, String> = [
      1_000_000: "MB", 1_048_576: "MB", 1_000: "KB", 1_024: "KB",
    ]
    return units.first { size > 0 && size.isMultiple(of: $0.key) }.map { "\(size / $0) \($1)" }
      ?? "\(size) bytes"
  }
}
