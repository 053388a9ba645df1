import Foundation

/// A file that a visitor is sending, or has sent.
///
/// Its content is in a temporary file, which is removed when the last copy of this value is gone.
public struct Upload: Equatable, Sendable {
  private struct Unfinished: Error, CustomStringConvertible {
    var description: String { "The upload is not complete. Check isComplete first." }
  }

  /// The file's own name, with no folder and no control character. It is still the visitor's text.
  public let name: String
  /// The media type that the browser has guessed. It says nothing sure of the content.
  public let mediaType: String
  /// In bytes.
  public let size: Int
  /// The bytes that have come.
  public internal(set) var received: Int = 0
  /// Why it has ended early, in words for the visitor.
  public internal(set) var failure: String?
  /// Nil until it is complete.
  var file: TemporaryFile?

  init(name: String, mediaType: String, size: Int) {
    let last: Substring.UnicodeScalarView =
      name.unicodeScalars.split { $0 == "/" || $0 == "\\" }.last ?? Substring.UnicodeScalarView()
    let plain: String = String(
      String.UnicodeScalarView(
        last.filter { $0.properties.generalCategory != .control }.suffix(200)))
    self.name = plain.allSatisfy { $0 == "." } ? "file" : plain
    let parts: [String] = mediaType.components(separatedBy: "/")
    let isType: Bool =
      parts.count == 2 && parts.allSatisfy(\.isHTTPToken) && mediaType.utf8.count < 256
    (self.mediaType, self.size) = (isType ? mediaType : "application/octet-stream", size)
  }

  /// Whether all of it has come.
  public var isComplete: Bool { file != nil }

  /// From 0 to 1.
  public var progress: Double { size == 0 ? 1 : Double(received) / Double(size) }

  /// Its whole content. It blocks.
  public func read() throws -> [UInt8] { try withFile { Array(try Data(contentsOf: $0.url)) } }

  /// Keeps it, at a place where there is no file yet. Only the server's user can read it. It blocks.
  public func move(to destination: URL) throws {
    try withFile { try $0.move(to: destination) }
  }

  private func withFile<Result>(_ body: (TemporaryFile) throws -> Result) throws -> Result {
    guard let file else { throw Unfinished() }
    return try withExtendedLifetime(file) { try body(file) }
  }
}
