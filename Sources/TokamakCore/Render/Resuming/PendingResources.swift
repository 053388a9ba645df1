/// The last dependency of a component that suspended: that its resources had not come.
///
/// It holds them weakly, or a shelf would keep alive a resource that no retry can find.
final class PendingResources: Dependency {
  private let watched: [WeakAwaitable]

  init(by sources: [any Awaitable]) {
    watched = sources.map(WeakAwaitable.init)
    super.init(reader: nil)
  }

  var sources: [any Awaitable] { watched.compactMap(\.source) }

  override var outlivesRollBack: Bool { false }

  override func hasChanged() -> Bool { watched.contains { $0.source?.isSettled != false } }
}
