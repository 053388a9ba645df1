#if LiveServer
  import CTracker
  import Foundation

  /// One SQLite file. Its calls block, so they run on a queue of their own.
  ///
  /// Sendable is sound because the connection is used on that queue only.
  final class Database: @unchecked Sendable {
    enum Value: Sendable {
      case number(Int)
      case text(String)
      case bytes([UInt8])
      case null

      var number: Int { if case .number(let number) = self { number } else { 0 } }
      var text: String { if case .text(let text) = self { text } else { "" } }
      var bytes: [UInt8] { if case .bytes(let bytes) = self { bytes } else { [] } }
    }

    /// A statement. What is interpolated in it is bound as a parameter, and never becomes SQL.
    struct Query: ExpressibleByStringInterpolation, StringInterpolationProtocol, Sendable {
      fileprivate var (text, values): (String, [Value]) = ("", [])

      init(literalCapacity: Int, interpolationCount: Int) {}
      init(stringLiteral text: String) { self.text = text }
      init(stringInterpolation parts: Query) { self = parts }

      mutating func appendLiteral(_ literal: String) { text += literal }
      mutating func appendInterpolation(_ number: Int) { bind(.number(number)) }
      mutating func appendInterpolation(_ text: String) { bind(.text(text)) }
      mutating func appendInterpolation(_ bytes: [UInt8]) { bind(.bytes(bytes)) }

      private mutating func bind(_ value: Value) {
        text += "?"
        values.append(value)
      }
    }

    private struct Failure: Error, CustomStringConvertible {
      let description: String
    }

    private let queue: DispatchQueue = DispatchQueue(label: "database")
    private var connection: OpaquePointer?

    init(path: String, schema: String) throws {
      guard sqlite3_open(path, &connection) == SQLITE_OK,
        sqlite3_exec(connection, schema, nil, nil, nil) == SQLITE_OK
      else { throw Failure(description: "\(path) cannot be opened. \(failure)") }
    }

    deinit { sqlite3_close(connection) }

    /// - Returns: The rows.
    @discardableResult
    func run(_ query: Query) async throws -> [[Value]] {
      try await withCheckedThrowingContinuation { answer in
        queue.async { answer.resume(with: Result { try self.rows(of: query) }) }
      }
    }

    private var failure: Failure {
      Failure(description: "SQLite: \(String(cString: sqlite3_errmsg(connection))).")
    }

    private func rows(of query: Query) throws -> [[Value]] {
      var statement: OpaquePointer?
      defer { sqlite3_finalize(statement) }
      guard sqlite3_prepare_v2(connection, query.text, -1, &statement, nil) == SQLITE_OK else {
        throw failure
      }
      for (position, value) in zip(Int32(1)..., query.values) {
        let status: Int32 =
          switch value {
          case .number(let number): sqlite3_bind_int64(statement, position, Int64(number))
          case .text(let text):
            sqlite3_bind_text(
              statement, position, text, Int32(clamping: text.utf8.count), tracker_copy_value())
          case .bytes(let bytes):
            sqlite3_bind_blob64(
              statement, position, bytes, UInt64(bytes.count), tracker_copy_value())
          case .null: SQLITE_OK
          }
        guard status == SQLITE_OK else { throw failure }
      }
      var rows: [[Value]] = []
      while case let status = sqlite3_step(statement), status != SQLITE_DONE {
        guard status == SQLITE_ROW else { throw failure }
        rows.append((0..<sqlite3_column_count(statement)).map { Self.value(in: $0, of: statement) })
      }
      return rows
    }

    private static func value(in column: Int32, of statement: OpaquePointer?) -> Value {
      let type: Int32 = sqlite3_column_type(statement, column)
      if type == SQLITE_NULL { return .null }
      if type == SQLITE_INTEGER { return .number(Int(sqlite3_column_int64(statement, column))) }
      let start: UnsafeRawPointer? = sqlite3_column_blob(statement, column)
      let bytes: UnsafeRawBufferPointer = UnsafeRawBufferPointer(
        start: start, count: Int(sqlite3_column_bytes(statement, column)))
      return type == SQLITE_BLOB
        ? .bytes(Array(bytes)) : .text(String(decoding: bytes, as: UTF8.self))
    }
  }
#endif
