/// The part of an effect that a commit runs.
@usableFromInline
struct EffectAction {
  @usableFromInline
  enum Body {
    case plain(() -> Void)
    case finalized(() -> () -> Void)
    /// A layout effect of a built-in hook that runs in hidden content too, and may run twice.
    case unheld(() -> Void)
  }

  /// Kept after it runs, as a boundary runs effects again when it reveals its content.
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
    case .plain(let run), .unheld(let run): run()
    case .finalized(let run): cleanup = run()
    }
  }

  mutating func stop() {
    isActive = false
    cleanup.take()?()
  }
}

/// The kinds of effect that a commit does not start where it meets them, as their content is hidden
/// or a reveal will start them.
struct HeldEffects: OptionSet, BitwiseCopyable {
  let rawValue: UInt8

  static var layout: HeldEffects { HeldEffects(rawValue: 1) }
  static var passive: HeldEffects { HeldEffects(rawValue: 2) }
  static var all: HeldEffects { HeldEffects(rawValue: 3) }

  /// Those that end while a boundary hides its content.
  init(by boundary: AnyNode.Kind) { self = boundary == .activity ? .all : .layout }

  init(rawValue: UInt8) { self.rawValue = rawValue }
}

extension ValueBox {
  /// The action of the effect in the box, whatever that observes.
  var effectAction: Handle<EffectAction> { head(as: EffectAction.self) }
}
