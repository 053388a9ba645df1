/// The loads that no commit has put in a cell yet, by the place of their hook.
///
/// It finds them and does not own them. A load lasts while a render of some lane may still ask for
/// it, or a boundary waits with it among its dependencies. Releasing it cancels it.
final class Loads {
  final class Load {
    fileprivate let place: Int
    fileprivate let key: Any
    fileprivate let resource: any Awaitable
    /// How many loads in a row came to this place before it, and finished for nothing.
    fileprivate let wasted: Int
    fileprivate var wasRead: Bool = false
    private weak var table: Loads?

    fileprivate init(at place: Int, key: Any, resource: any Awaitable, wasted: Int, in table: Loads)
    {
      (self.place, self.key, self.resource, self.wasted) = (place, key, resource, wasted)
      self.table = table
    }

    /// A render that was set aside may still hold the resource.
    deinit {
      resource.cancel()
      table?.forgetReleased(at: place)
    }
  }

  private struct Entry {
    weak var load: Load?
  }

  /// That a render asked for a load. A wait that subscribes to it keeps the load for the next try.
  private final class Use: Dependency {
    private(set) weak var load: Load?

    init(_ load: Load, by reader: Fiber) {
      self.load = load
      super.init(reader: reader)
    }

    override func hasChanged() -> Bool { load == nil }

    override func subscribe(_ listener: Listener) -> () -> Void {
      { [load] in extendLifetime(load) }
    }
  }

  /// False where nothing will wait for a result.
  var startsNew: Bool = true
  /// Several lanes may each have a key of their own at one place. The newest is last.
  private var entries: [Int: [Entry]] = [:]
  private var held: [Lane: [ObjectIdentifier: Load]] = [:]

  /// - Throws: If the key keeps changing between a load and the render that it wakes.
  func resource<Key: Equatable, Value>(
    for key: Key, at place: Identity, of reader: Fiber, in scope: RenderScope,
    _ operation: @escaping @Sendable () async throws -> Value
  ) throws -> Resource<Value> {
    let known: [Load] = entries[place.identity]?.compactMap(\.load) ?? []
    let load: Load =
      try known.first {
        $0.resource is Resource<Value> && ($0.key as? [Key]).map { isSame($0[0], key) } == true
      }
      ?? start(operation, for: [key], at: place.identity, after: known.last, in: scope.lane)
    if load.resource.isSettled { load.wasRead = true }
    held[scope.lane, default: [:]][ObjectIdentifier(load)] = load
    scope.journal.add(Use(load, by: reader))
    return load.resource as! Resource<Value>
  }

  /// For a lane that is to wait: lets go of the loads that its last render did not ask for.
  func keepOnly(_ dependencies: [Dependency], for lane: Lane) {
    guard let old = held[lane] else { return }
    let used: [Load] = dependencies.compactMap { ($0 as? Use)?.load }
    held[lane] = Dictionary(used.map { (ObjectIdentifier($0), $0) }) { first, _ in first }
    extendLifetime(old)
  }

  /// Ends the claim of some lanes, and gives their loads.
  @discardableResult
  func release(_ lanes: Lanes) -> [Load] {
    guard !held.isEmpty else { return [] }
    return Array(held.keys).filter(lanes.has).flatMap { held.removeValue(forKey: $0)!.values }
  }

  private func start<Value: Sendable>(
    _ operation: @escaping @Sendable () async throws -> Value, for key: Any, at place: Int,
    after previous: Load?, in lane: Lane
  ) throws -> Load {
    var wasted: Int = 0
    // An urgent render that overtakes a retry has a reason of its own for a new key.
    if let previous, previous.resource.isSettled, !previous.wasRead, lane == .retry || lane.isSliced
    {
      wasted = previous.wasted + 1
    }
    guard wasted < Limits.reruns else { throw Misuse.loadKeyKeepsChanging }
    let resource: Resource<Value> = Resource(
      isLoad: true, load: startsNew ? operation : nil)
    let load: Load = Load(at: place, key: key, resource: resource, wasted: wasted, in: self)
    entries[place, default: []].append(Entry(load: load))
    return load
  }

  private func forgetReleased(at place: Int) {
    entries[place]?.removeAll { $0.load == nil }
    if entries[place]?.isEmpty == true { entries[place] = nil }
    if entries.isEmpty { entries = [:] }
  }
}
