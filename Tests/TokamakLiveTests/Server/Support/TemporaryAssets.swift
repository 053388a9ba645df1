#if LiveServer
  import Foundation

  /// A folder of assets, inside another that holds what must stay secret.
  final class TemporaryAssets {
    let outside = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    var folder: URL { outside.appending(path: "public") }

    init(_ files: [String: String] = [:]) throws {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      for (name, text) in files { try write(Array(text.utf8), to: name) }
    }

    deinit { try? FileManager.default.removeItem(at: outside) }

    func path(_ name: String) -> String { folder.path + "/" + name }

    /// The file's time is Sun, 06 Nov 1994 08:49:37 GMT.
    func write(_ bytes: [UInt8], to name: String) throws {
      let file = URL(filePath: path(name)).standardized
      try FileManager.default.createDirectory(
        at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data(bytes).write(to: file)
      try FileManager.default.setAttributes(
        [.modificationDate: Date(timeIntervalSince1970: 784_111_777)], ofItemAtPath: file.path)
    }

    func link(_ name: String, to destination: String) throws {
      try FileManager.default.createSymbolicLink(
        atPath: path(name), withDestinationPath: destination)
    }
  }
#endif
