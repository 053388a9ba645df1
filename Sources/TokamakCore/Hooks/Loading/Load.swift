/// One run of a `load` hook's closure, until a commit puts its resource in a cell. Releasing it
/// cancels it.
final class Load {
  let hook: Identity
  let key: Any
  let resource: any Awaitable
  /// How many loads of this hook in a row came before it, and finished for nothing.
  let wasted: Int
  var wasRead: Bool = false
  private weak var table: KeptResults?

  init(of hook: Identity, key: Any, resource: any Awaitable, wasted: Int, in table: KeptResults) {
    (self.hook, self.key, self.resource, self.wasted) = (hook, key, resource, wasted)
    self.table = table
  }

  /// Cancels the resource explicitly, as a render that was set aside may still hold it.
  deinit {
    resource.cancel()
    table?.forgetReleasedLoads(of: hook)
  }
}

/// Records that a render asked for a load. A wait that subscribes to this dependency keeps the load
/// alive for the next try.
final class LoadDependency: Dependency {
  private(set) weak var load: Load?

  init(_ load: Load, by reader: Fiber) {
    self.load = load
    super.init(reader: reader)
  }

  override func hasChanged() -> Bool { load == nil }

  override func subscribe(_ listener: Listener) -> () -> Void { { [load] in extendLifetime(load) } }
}
