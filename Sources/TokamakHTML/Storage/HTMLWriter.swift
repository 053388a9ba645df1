/// What an ``HTMLHost`` writes itself to. It checks names and escapes text and values.
///
/// It is valid only during the call that gets it.
public final class HTMLWriter {
  struct OpenElement {
    /// The state around the element.
    let outer: ParserState
    /// Where its end tag is in `endTags`.
    let endTag: Int
    /// Whether it has an entry in `specialElements`.
    var isSpecial: Bool = false
  }

  // Exclusivity is unchecked because the checks cost more than the work. It holds because no
  // mutating method of a stored property calls users' code.
  @safe @exclusivity(unchecked) var output: ByteBuffer
  /// The end tags of the open elements, outermost first. A markup's writer writes its own.
  @safe @exclusivity(unchecked) var endTags: ByteBuffer = ByteBuffer()
  @safe @exclusivity(unchecked) var elements: [OpenElement] = []
  @safe @exclusivity(unchecked) var state: ParserState
  /// The position after the last start tag.
  @safe @exclusivity(unchecked) var contentStart: Int = -1
  /// How many of the open elements belong to hosts above the one that is writing.
  @safe @exclusivity(unchecked) var inheritedElements: Int = 0
  @safe @exclusivity(unchecked) var hostTypes: HostTypes = HostTypes()
  @safe @exclusivity(unchecked) var recentRoute: RecentRoute = RecentRoute()
  @safe @exclusivity(unchecked) var segment: Segment = Segment()
  let penHolder: PenHolder = PenHolder()
  /// What the host that is writing leaves to the walk.
  @safe @exclusivity(unchecked) var followUp: FollowUp?
  /// The position from which on it wants a pause.
  @safe @exclusivity(unchecked) var pausePosition: Int = .max
  var marks: Marks = Marks()
  var specialElements: [SpecialElement] = []
  var enclosing: Enclosing
  var checkpoints: [Checkpoint] = []
  let settings: PageSettings
  /// A copy of `settings.adoption`. Every attribute tests it, and this saves a load.
  let adoption: Adoption?
  /// Nil in a render that does not wait.
  var postponer: Postponer?
  /// Set when the state is `recording`.
  var recorder: PartRecorder?

  init(at spot: Spot, settings: PageSettings, output: consuming ByteBuffer = ByteBuffer()) {
    self.output = output
    (state, enclosing) = (spot.state, spot.enclosing)
    (self.settings, adoption) = (settings, settings.adoption)
  }
}
