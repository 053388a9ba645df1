import Foundation

/// A script on its way between processes. It has a line for each step, so it is whole whenever the
/// process that appends to it crashes.
struct ScriptFile {
  let url: URL

  func read() throws -> [ConcurrentStep] {
    // `Data(contentsOf:)` leaks on an empty file, which would pass for a leak of the engine's.
    let lines = try FileHandle(forReadingFrom: url).readToEnd() ?? Data()
    return try lines.split(separator: UInt8(ascii: "\n")).map {
      try JSONDecoder().decode(ConcurrentStep.self, from: $0)
    }
  }

  func write(_ script: [ConcurrentStep]) throws {
    try Data(script.flatMap(line)).write(to: url)
  }

  func append(_ step: ConcurrentStep) throws {
    let handle = try FileHandle(forWritingTo: url)
    try handle.seekToEnd()
    try handle.write(contentsOf: line(for: step))
    try handle.close()
  }

  private func line(for step: ConcurrentStep) throws -> Data {
    try JSONEncoder().encode(step) + [UInt8(ascii: "\n")]
  }
}
