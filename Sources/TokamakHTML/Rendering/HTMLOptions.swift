/// How a page is rendered.
public struct HTMLOptions: Sendable {
  /// The rules by which elements are written.
  public enum Syntax: Sendable {
    /// Those of HTML.
    case html
    /// Those of XML, after its declaration. No element is void, and all text is escaped.
    case xml
  }

  /// The rules by which elements are written.
  public var syntax: Syntax
  /// That of the response's Content-Security-Policy. Our own scripts and styles carry it, and
  /// standard components keep their layout in style sheets, not in attributes.
  public var nonce: String?
  /// How long the render may wait for data, from its start. Its loads are then cancelled. A stream
  /// lets the fallbacks stand, and a complete page fails. The time that a stream spends in
  /// sending does not count.
  public var deadline: Duration?
  /// Gets each warning once in a page. By default it is printed to standard error, once in a
  /// process.
  public var onWarning: (@Sendable (RenderWarning) -> Void)?
  /// Gets each page as one commit.
  public var profiler: Profiler?

  /// For tests, which order events without a clock: called in place of waiting, until something
  /// is ready. Its answer is whether the deadline passes.
  package var beforeWaiting: (@Sendable () -> Bool)?

  /// Creates options.
  public init(
    syntax: Syntax = .html, nonce: String? = nil, deadline: Duration? = nil,
    onWarning: (@Sendable (RenderWarning) -> Void)? = nil, profiler: Profiler? = nil
  ) {
    self.profiler = profiler
    (self.syntax, self.nonce, self.deadline, self.onWarning) = (syntax, nonce, deadline, onWarning)
  }

  /// Plain text is read from HTML, whatever syntax was asked for. With a nonce, standard components
  /// would keep their layout in a style sheet, which is not read.
  var forText: HTMLOptions {
    var options: HTMLOptions = self
    (options.syntax, options.nonce) = (.html, nil)
    return options
  }
}
