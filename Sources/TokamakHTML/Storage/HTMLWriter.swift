/// What an ``HTMLHost`` writes itself to. It checks names and escapes text and values.
///
/// It is valid only during the call that gets it.
public final class HTMLWriter {
  struct OpenElement {
    /// The content around the element.
    let outer: Content
    /// Where its end tag is in `endTags`.
    let endTag: Int
  }

  // Exclusivity is unchecked because the checks cost more than the work. It holds because no
  // mutating method of a stored property calls users' code.
  @safe @exclusivity(unchecked) var output: ByteBuffer = ByteBuffer()
  /// The end tags of the open elements, outermost first.
  @safe @exclusivity(unchecked) var endTags: ByteBuffer = ByteBuffer()
  @safe @exclusivity(unchecked) var elements: [OpenElement] = []
  @safe @exclusivity(unchecked) var content: Content = .html
  /// The position after the last start tag.
  @safe @exclusivity(unchecked) var contentStart: Int = -1
  /// How many of the open elements belong to hosts above the one that is writing.
  @safe @exclusivity(unchecked) var inheritedElements: Int = 0
  @safe @exclusivity(unchecked) var replacementChildren: [AnyNode]?
  @safe @exclusivity(unchecked) var hostTypes: HostTypes = HostTypes()
  var checkpoints: [Checkpoint] = []
  /// The open tab presenters, each followed by the tabs that it has had so far.
  var tabs: [TabRecord] = []
}
