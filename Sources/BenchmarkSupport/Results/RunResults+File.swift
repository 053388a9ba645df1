import Foundation

extension RunResults {
  private struct Header: Decodable {
    let formatVersion: Int
  }

  /// Reads a stored file.
  init(contentsOf path: String) throws(BenchmarkError) {
    do {
      self = try RunResults(json: try Data(contentsOf: URL(filePath: path)))
    } catch let error as BenchmarkError {
      throw BenchmarkError("'\(path)' \(error)")
    } catch {
      throw BenchmarkError("cannot read '\(path)': \(Self.reason(for: error, at: path))")
    }
  }

  /// The error's text goes on from the file's name.
  init(json: Data) throws(BenchmarkError) {
    guard !json.isEmpty else { throw BenchmarkError("is empty") }
    let version: Int
    do {
      version = try JSONDecoder().decode(Header.self, from: json).formatVersion
    } catch DecodingError.dataCorrupted(let context) where context.codingPath.isEmpty {
      throw BenchmarkError(
        "is cut off, or is not JSON (\(context.detail ?? context.debugDescription)); "
          + "results are written by 'run --format json'")
    } catch {
      throw BenchmarkError("is not a file of benchmark results: it has no integer formatVersion")
    }
    guard version <= Self.currentFormat else {
      throw BenchmarkError(
        "has format \(version), which is newer than this build's \(Self.currentFormat); "
          + "update Tokamak")
    }
    guard version >= 1 else { throw BenchmarkError("has the unknown format \(version)") }
    do {
      self = try JSONDecoder().decode(RunResults.self, from: json)
    } catch {
      throw BenchmarkError("is not valid as benchmark results: \(Self.describe(error))")
    }
    try validate()
  }

  private func validate() throws(BenchmarkError) {
    if let name = names.firstRepeated { throw BenchmarkError("lists the workload '\(name)' twice") }
    for workload in workloads {
      if let metric = Metric.allCases.first(where: { $0.value(in: workload) ?? 0 < 0 }) {
        throw BenchmarkError("gives '\(workload.name)' a negative value for \(metric.rawValue)")
      }
      if let cause = workload.causes?.first(where: {
        min($0.renders, $0.hosts ?? 0) < 0 || $0.microseconds < 0
      }) {
        throw BenchmarkError("gives '\(workload.name)' a negative value for '\(cause.component)'")
      }
      if let cause = workload.selectorCauses?.first(where: { $0.runs < 0 }) {
        throw BenchmarkError("gives '\(workload.name)' a negative value for '\(cause.component)'")
      }
      if workload.instructions != nil, instructionCounter == nil {
        throw BenchmarkError(
          "gives '\(workload.name)' instructions, and names no instructionCounter")
      }
    }
  }

  private static func reason(for error: any Error, at path: String) -> String {
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else {
      return "there is no such file; make one with 'run --output FILE.json'"
    }
    return isFolder.boolValue ? "it is a folder" : error.localizedDescription
  }

  private static func describe(_ error: any Error) -> String {
    func place(_ keys: [any CodingKey]) -> String {
      keys.map { $0.intValue.map { "[\($0)]" } ?? ".\($0.stringValue)" }.joined()
    }
    switch error as? DecodingError {
    case .keyNotFound(let key, let context):
      return "\(place(context.codingPath + [key])) is missing"
    case .typeMismatch(let type, let context), .valueNotFound(let type, let context):
      return "\(place(context.codingPath)) is not of the type \(type)"
    case .dataCorrupted(let context)
    where context.codingPath.last?.stringValue == "instructionCounter":
      return ".instructionCounter is neither perf nor valgrind"
    case .dataCorrupted(let context):
      // It has been read as JSON already, so of the rest only a number can be at fault.
      return "a count is not a whole number, or a number is too large "
        + "(\(context.detail ?? "no detail"))"
    default:
      return "\(error)"
    }
  }
}

extension DecodingError.Context {
  /// What the JSON parser said.
  fileprivate var detail: Any? {
    (underlyingError as NSError?)?.userInfo[NSDebugDescriptionErrorKey]
  }
}

extension Array where Element: Hashable {
  var firstRepeated: Element? {
    var seen: Set<Element> = []
    return first { !seen.insert($0).inserted }
  }
}
