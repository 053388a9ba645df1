/// The part of an effect that a commit runs.
@usableFromInline
struct EffectAction {
  @usableFromInline
  enum Body {
    case plain(() -> Void)
    case finalized(() -> () -> Void)
  }

  /// Kept after it runs, as `Suspense` runs layout effects again when it reveals its content.
  var body: Body
  private var cleanup: (() -> Void)?
  private(set) var isActive: Bool = false

  @usableFromInline
  init(body: consuming Body) { self.body = body }

  var needsCleanup: Bool { cleanup != nil }

  mutating func start() {
    guard !isActive else { return }
    isActive = true
    switch body {
    case .plain(let run): run()
    case .finalized(let run): cleanup = run()
    }
  }

  mutating func stop() {
    isActive = false
    cleanup.take()?()
  }
}

extension ValueBox {
  /// The action of the effect in the box, whatever that observes.
  var effectAction: Handle<EffectAction> { head(as: EffectAction.self) }
}
