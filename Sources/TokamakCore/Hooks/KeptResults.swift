/// The memos and the loads of renders that have not committed, by the identity of their hook.
///
/// A memo or a load may hold the resource that a render waits for. If it were dropped with that
/// render, the next try would make another resource and wait again. So a lane keeps both until it
/// commits. A load also lasts for as long as a waiting `Suspense` has it among its dependencies.
final class KeptResults {
  private struct WeakLoad {
    weak var load: Load?
  }

  /// False once a page has given up waiting.
  var startsLoads: Bool = true
  /// True in a page that shows the fallback of whatever waits.
  var neverWaits: Bool = false
  private let garbage: Garbage
  /// Two transitions may each wait for what one memo has made for them.
  private var memos: [Lane: [Identity: ValueBox]] = [:]
  private var heldLoads: [Lane: [ObjectIdentifier: Load]] = [:]
  /// Every live load, by hook, with the newest last. Lanes may ask one hook for different keys.
  private var loads: [Identity: [WeakLoad]] = [:]

  init(garbage: Garbage) { self.garbage = garbage }

  /// Drops the memos that some lanes have kept, and returns the loads that they held.
  @discardableResult
  func release(_ lanes: Lanes) -> [Load] {
    guard _slowPath(!memos.isEmpty || !heldLoads.isEmpty) else { return [] }
    for lane in Array(memos.keys) where lanes.has(lane) {
      for memo in memos.removeValue(forKey: lane)!.values { garbage.add(memo) }
    }
    return Array(heldLoads.keys).filter(lanes.has).flatMap {
      heldLoads.removeValue(forKey: $0)!.values
    }
  }

  /// Gives the memos and the loads of one lane to another.
  func move(from source: Lane, to target: Lane) {
    for (hook, memo) in memos.removeValue(forKey: source) ?? [:] {
      keep(memo, of: hook, for: target)
    }
    guard let loads = heldLoads.removeValue(forKey: source) else { return }
    heldLoads[target, default: [:]].merge(loads) { first, _ in first }
  }

  // MARK: Memos, which only mounted components keep

  var hasMemos: Bool { !memos.isEmpty }

  /// What each lane has kept of the cell.
  func memos(of cell: Cell) -> [ValueBox] {
    memos.sorted { $0.key.rank < $1.key.rank }.compactMap { $1[cell.identity] }
  }

  func keep(memo: ValueBox, of cell: Cell, for lane: Lane) {
    keep(memo, of: cell.identity, for: lane)
  }

  private func keep(_ memo: ValueBox, of hook: Identity, for lane: Lane) {
    if let older = memos[lane, default: [:]].updateValue(memo, forKey: hook) { garbage.add(older) }
  }

  // MARK: Loads

  /// Finds the hook's load for `key` or starts one, and keeps it for the lane of `scope`.
  ///
  /// - Throws: If renders keep making a new key each time that a load has come.
  func load<Key: Equatable, Value: Sendable>(
    of hook: Identity, for key: Key, in scope: RenderScope,
    _ operation: @escaping @Sendable () async throws -> Value
  ) throws -> Load {
    let known: [Load] = loads[hook]?.compactMap(\.load) ?? []
    var found: Load? = known.first {
      $0.resource is Resource<Value> && ($0.key as? [Key]).map { isSame($0[0], key) } == true
    }
    if found == nil {
      // In any render but a retry, the new key may have come from the user.
      let lost: Load? = known.last.flatMap {
        scope.isRetry && $0.resource.isSettled && !$0.wasRead ? $0 : nil
      }
      let wasted: Int = lost.map { $0.wasted + 1 } ?? 0
      guard wasted < Limits.reruns else { throw Misuse.loadKeyKeepsChanging }
      let resource: Resource<Value> = Resource(isLoad: true, load: startsLoads ? operation : nil)
      found = Load(of: hook, key: [key], resource: resource, wasted: wasted, in: self)
      loads[hook, default: []].append(WeakLoad(load: found))
    }
    let load: Load = found!
    if load.resource.isSettled { load.wasRead = true }
    heldLoads[scope.lane, default: [:]][ObjectIdentifier(load)] = load
    return load
  }

  /// For a lane that is to wait: lets go of the loads that its last render did not ask for.
  func keepOnlyLoads(among dependencies: [Dependency], for lane: Lane) {
    guard let old = heldLoads[lane] else { return }
    let used: [Load] = dependencies.compactMap { ($0 as? LoadDependency)?.load }
    heldLoads[lane] = Dictionary(used.map { (ObjectIdentifier($0), $0) }) { first, _ in first }
    extendLifetime(old)
  }

  func forgetReleasedLoads(of hook: Identity) {
    loads[hook]?.removeAll { $0.load == nil }
    if loads[hook]?.isEmpty == true { loads[hook] = nil }
    if loads.isEmpty { loads = [:] }
  }

  #if CHECK_INVARIANTS
    func audit(_ census: inout Census) {
      for memo in memos.values.flatMap(\.values) { census.claim(memo.block, as: "a kept memo") }
    }
  #endif
}

extension Cell {
  /// For a cell of a mounted component.
  var identity: Identity { Identity(serial: weak.serial) }
}
