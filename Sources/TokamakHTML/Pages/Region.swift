/// A stretch of a page that is held until its parts are done, because it may be replaced as a
/// whole.
///
/// Regions and parts refer to each other. The ``Outline`` undoes that when it is finished with one.
final class Region {
  enum Kind: Equatable {
    case page
    case boundary(BoundaryKind)
    /// The fallback that is streamed in the place of a `Suspense`.
    case placeholder
  }

  let id: Int
  let kind: Kind
  let spot: Spot
  let isInPlaceholder: Bool
  /// That of the region around it, or of itself, whose parent is the page.
  let outermostID: Int
  private(set) var parent: Region?
  /// Those in it that have not been assembled, or can still be replaced.
  var inner: [Int: Region] = [:]
  var parts: [Int: Part] = [:]
  var content: Part?
  /// Nil once it has been used, or cannot be.
  var fallback: PostponedNode?
  var placeholder: Region?
  /// Its parts that are not done, and the regions in it that it has to wait for.
  var pending: Int = 0
  /// Whether its parent waits for it.
  var isAwaited: Bool
  /// Its place in the document, once anchors for it have been sent.
  var order: [Int]?
  var holdsDocument: Bool = false

  init(id: Int, _ kind: Kind, at spot: Spot, in parent: Region?, isAwaited: Bool) {
    (self.id, self.kind, self.spot, self.parent, self.isAwaited) = (
      id, kind, spot, parent, isAwaited
    )
    outermostID = parent.flatMap { $0.kind == .page ? nil : $0.outermostID } ?? id
    isInPlaceholder = kind == .placeholder || parent?.isInPlaceholder == true
  }

  /// Regions nest as deep as components do, which recursion would not survive.
  deinit {
    var next: Region? = parent.take()
    while isKnownUniquelyReferenced(&next) { next = next?.parent.take() }
  }

  /// This region and those around it, innermost first.
  var outward: some Sequence<Region> { sequence(first: self, next: \.parent) }
}
