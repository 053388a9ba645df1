import Observation
import TokamakCore
import TokamakTestSupport

/// A number outside the tree, and the way in which a branch reads it.
enum Source: Codable, CaseIterable {
  case closures, otherClosures, store, otherStore, model

  /// Whether any thread may write it.
  var isShared: Bool { self == .store || self == .otherStore }
}

/// The numbers of one run. A branch sees half of each, so that some writes change nothing for it.
final class Sources {
  @Observable final class Model { var value = 0 }

  private let closures = [TestStore(), TestStore()]
  private let stores = [Store(0), Store(0)]
  private let model = Model()

  var subscriberCount: Int { closures.map(\.subscriberCount).reduce(0, +) }

  func read(_ source: Source, _ hooks: Hooks) -> Int {
    switch source {
    // tokamak-ignore: hook-order
    case .closures, .otherClosures: closures[source == .closures ? 0 : 1].read(hooks) / 2
    // tokamak-ignore: hook-order
    case .store, .otherStore: hooks.select(stores[source == .store ? 0 : 1]) { $0 / 2 }
    // tokamak-ignore: hook-order
    case .model: hooks.observe { model.value / 2 }
    }
  }

  /// What a branch that is up to date shows.
  func value(of source: Source) -> Int {
    switch source {
    case .closures, .otherClosures: closures[source == .closures ? 0 : 1].value / 2
    case .store, .otherStore: stores[source == .store ? 0 : 1].value / 2
    case .model: model.value / 2
    }
  }

  func write(_ source: Source) {
    switch source {
    case .closures, .otherClosures:
      let store = closures[source == .closures ? 0 : 1]
      store.value += 1
      store.notify()
    case .store, .otherStore: stores[source == .store ? 0 : 1].update { $0 += 1 }
    case .model: model.value += 1
    }
  }
}
