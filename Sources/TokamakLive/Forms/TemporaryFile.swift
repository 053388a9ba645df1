import Foundation
import Synchronization

/// A file that only this user can read, which is written once and removed when it is released.
final class TemporaryFile: Equatable, Sendable {
  /// What any file counts for, so that empty ones are limited too.
  private static var overhead: Int { 16 << 10 }

  let url: URL
  private let handle: FileHandle
  private let room: Quota
  private let taken: Mutex<Int> = Mutex(TemporaryFile.overhead)

  /// Nil if there is no room, or the system refuses.
  init?(in folder: URL, room: Quota) {
    guard room.take(Self.overhead) else { return nil }
    let url: URL = folder.appending(path: "tokamak-upload-\(unguessableText())")
    let descriptor: Int32 = open(url.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else {
      room.giveBack(Self.overhead)
      return nil
    }
    (self.url, self.room) = (url, room)
    handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  deinit {
    unlink(url.path)
    giveBackRoom()
  }

  /// State may hold the upload for as long as its session lasts, so the room is given back now.
  func move(to destination: URL) throws {
    try FileManager.default.moveItem(at: url, to: destination)
    giveBackRoom()
  }

  /// - Returns: False if there is no room, in the quota or on the disk.
  func append(_ data: Data) -> Bool {
    guard room.take(data.count) else { return false }
    taken.withLock { $0 += data.count }
    return (try? handle.write(contentsOf: data)) != nil
  }

  /// - Returns: False if not all could be written.
  func close() -> Bool { (try? handle.close()) != nil }

  static func == (lhs: TemporaryFile, rhs: TemporaryFile) -> Bool { lhs === rhs }

  private func giveBackRoom() { room.giveBack(taken.withLock { exchange(&$0, with: 0) }) }
}
