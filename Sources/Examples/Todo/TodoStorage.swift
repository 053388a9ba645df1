import Tokamak

/// Where the to-dos are kept.
public final class TodoStorage: Equatable, Sendable {
  let load: @Sendable () async throws -> [Todo]
  let save: @Sendable ([Todo]) throws -> Void

  public init(
    load: @escaping @Sendable () async throws -> [Todo],
    save: @escaping @Sendable ([Todo]) throws -> Void = { _ in }
  ) {
    (self.load, self.save) = (load, save)
  }

  /// A file of JSON, which need not exist yet.
  public convenience init(file: URL) {
    self.init {
      guard FileManager.default.fileExists(atPath: file.path) else { return [] }
      do {
        return try JSONDecoder().decode([Todo].self, from: Data(contentsOf: file))
      } catch {
        throw Unreadable(description: "\(file.path) cannot be read, and is left as it is: \(error)")
      }
    } save: { todos in
      try FileManager.default.createDirectory(
        at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try JSONEncoder().encode(todos).write(to: file, options: .atomic)
    }
  }

  public static func == (lhs: TodoStorage, rhs: TodoStorage) -> Bool { lhs === rhs }
}

private struct Unreadable: Error, CustomStringConvertible {
  let description: String
}
