/// The `Shortcut`s and the `KeyListener`s of one renderer, and who among them gets a key.
///
/// `Place` is whatever tells the renderer whether a person can reach one.
public struct KeyTable<Place> {
  private struct Entry {
    let number: Int
    let place: Place
    let action: (KeyPress) -> Void
  }

  /// The shortcuts by their key, and the listeners under nil.
  private var entries: [KeyPress?: [HostID: Entry]] = [:]
  private var keys: [HostID: KeyPress?] = [:]
  private var count: Int = 0

  /// Creates an empty table.
  public init() {}

  /// Whether it has no shortcut and no listener.
  public var isEmpty: Bool { keys.isEmpty }

  /// Call it when a host is created or updated. Hosts of other types are ignored.
  public mutating func note(_ host: HostID, node: borrowing AnyNode, at place: Place) {
    if let props = node.withProps(of: Shortcut.self, { props, _ in props }) {
      add(host, for: props.keyPress, at: place) { _ in props.action.value(()) }
    } else if let handler = node.withProps(of: KeyListener.self, { props, _ in props }) {
      add(host, for: nil, at: place, handler.value)
    }
  }

  /// Call it when a host is destroyed.
  public mutating func forget(_ host: HostID) { _ = take(host) }

  /// The listeners that hear a key, the latest to mount first.
  public func listeners(where works: (Place) -> Bool) -> [(KeyPress) -> Void] {
    latestFirst(nil).filter { works($0.place) }.map(\.action)
  }

  /// The action of the shortcut that takes a key: the latest to mount.
  public func shortcut(for press: KeyPress, where works: (Place) -> Bool) -> (() -> Void)? {
    latestFirst(press).first { works($0.place) }.map { entry in { entry.action(press) } }
  }

  /// The keys that some shortcut takes, and nil if a listener hears all.
  public func keys(where works: (Place) -> Bool) -> Set<KeyPress?> {
    Set(entries.filter { $0.value.values.contains { works($0.place) } }.keys)
  }

  private func latestFirst(_ key: KeyPress?) -> [Entry] {
    entries[key]?.values.sorted { $0.number > $1.number } ?? []
  }

  private mutating func add(
    _ host: HostID, for key: KeyPress?, at place: Place, _ action: @escaping (KeyPress) -> Void
  ) {
    count += 1
    let number: Int = take(host)?.number ?? count
    keys[host] = .some(key)
    entries[key, default: [:]][host] = Entry(number: number, place: place, action: action)
  }

  private mutating func take(_ host: HostID) -> Entry? {
    guard !keys.isEmpty, let key = keys.removeValue(forKey: host) else { return nil }
    defer { if entries[key]?.isEmpty == true { entries[key] = nil } }
    return entries[key]?.removeValue(forKey: host)
  }
}
