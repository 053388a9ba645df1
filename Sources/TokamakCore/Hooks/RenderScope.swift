/// What hooks see of the render that they are part of. That render owns it, and destroys it.
///
/// Copies share it, so it is one word to hand to the cursor for each component.
@dynamicMemberLookup
struct RenderScope: BitwiseCopyable {
  struct Fields: BitwiseCopyable {
    let journal: HookJournal
    let providers: ProviderScope
    var lane: Lane = .normal
    /// Whether nothing caused the render but resources that an earlier try waited for.
    var isRetry: Bool = false
    /// Whether a reducer may go on from where an earlier try of the lane left it.
    var reusesReducedValues: Bool = false
    /// Whether the render may be set aside and resumed.
    var keepsDrafts: Bool = false
    /// Whether the component is in the content of a boundary.
    var isInsideBoundary: Bool = false
    var isInsideActivity: Bool = false
    /// Whether its commit is to run new effects twice.
    var isStrict: Bool = false
  }

  private let fields: Shared<Fields>

  init(tree: FiberStore) {
    fields = Shared(
      Fields(journal: HookJournal(tree: tree), providers: ProviderScope(in: tree.arena)),
      in: tree.arena)
  }

  func destroy() {
    journal.destroy()
    providers.destroy()
    fields.destroy()
  }

  var journal: HookJournal { fields.value.journal }
  var providers: ProviderScope { fields.value.providers }

  subscript<Value>(dynamicMember path: WritableKeyPath<Fields, Value>) -> Value {
    @inline(__always) get { fields.value[keyPath: path] }
    @inline(__always) nonmutating set { fields.value[keyPath: path] = newValue }
  }
}
