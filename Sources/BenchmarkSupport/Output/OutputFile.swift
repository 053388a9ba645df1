import Foundation

/// The file that `--output` names.
struct OutputFile {
  private let url: URL
  let exists: Bool

  /// Fails at once, so that a long run does not end with nowhere to write.
  init(_ path: String, inputs: [String]) throws(BenchmarkError) {
    url = URL(filePath: path).resolvingSymlinksInPath()
    let files: FileManager = .default
    let type: FileAttributeType? =
      (try? files.attributesOfItem(atPath: url.path))?[.type] as? FileAttributeType
    exists = type != nil
    guard !inputs.map({ URL(filePath: $0).resolvingSymlinksInPath() }).contains(url) else {
      throw BenchmarkError("--output '\(path)' would replace a file that is being compared")
    }
    guard !path.hasSuffix("/"), !exists || type == .typeRegular else {
      throw BenchmarkError("--output '\(path)' is not a regular file")
    }
    guard files.isWritableFile(atPath: url.deletingLastPathComponent().path + "/.") else {
      throw BenchmarkError("--output '\(path)' is in a folder that is missing or not writable")
    }
  }

  /// Replaces the file in one step. If that fails, the text is printed rather than lost.
  func write(_ text: String) throws(BenchmarkError) {
    do {
      try Data((text + "\n").utf8).write(to: url, options: .atomic)
    } catch {
      print(text)
      throw BenchmarkError("cannot write '\(url.path)': \(error.localizedDescription)")
    }
  }
}
