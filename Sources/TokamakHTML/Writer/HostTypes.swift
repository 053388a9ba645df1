/// Remembers the host types of one render, as a dynamic cast costs more than writing a host.
struct HostTypes {
  private var known: [any HTMLHost.Type] = []

  mutating func conformance(of type: Any.Type) throws -> any HTMLHost.Type {
    for candidate in known where candidate == type { return candidate }
    return try add(type)
  }

  private mutating func add(_ type: Any.Type) throws -> any HTMLHost.Type {
    guard let host = type as? any HTMLHost.Type else {
      throw HostError(
        "The host component \(type) has no HTML form.", advice: "Conform \(type) to HTMLHost.")
    }
    known.append(host)
    return host
  }
}
