/// Lets the output of a component go straight to a page, with no block in between.
package protocol PageWriter: AnyObject {
  /// A pen for the whole of some markup that has no breaks, or nil if the walk has to visit it.
  func pen(forMarkup type: Any.Type, at address: _RawAddress) -> _Pen?
  /// - Returns: False, with nothing kept, if the walk has to visit the markup after all.
  func keep(writtenUpTo pen: _Pen) -> Bool
}

/// The page that a one-pass walk is writing, as the component that renders sees it. Copies share it.
@usableFromInline
struct OpenPage: BitwiseCopyable {
  struct Fields {
    /// Nil while outputs have to be blocks.
    var writer: (any PageWriter)?
    /// Whether the run under way is going to be dropped.
    var isSpoilt: Bool = false
  }

  let fields: Shared<Fields>
  /// Stands for an output that has been written. Nobody owns it.
  @usableFromInline let written: NodeView

  init(in arena: Arena) {
    fields = Shared(Fields(), in: arena)
    written = NodeView(in: arena) { Null.node() }
  }

  func destroy(in arena: Arena) {
    written.destroy(in: arena)
    fields.destroy()
  }

  @usableFromInline
  func pen(forMarkup type: Any.Type, at address: RawAddress) -> _Pen? {
    guard !fields.value.isSpoilt else { return nil }
    return lend(&fields.value.writer) { $0?.pen(forMarkup: type, at: address) }
  }

  @usableFromInline
  func keep(writtenUpTo pen: _Pen) -> Bool {
    lend(&fields.value.writer) { $0!.keep(writtenUpTo: pen) }
  }
}
