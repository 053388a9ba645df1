/// The `malloc` that a workload runs on.
package enum Allocator: String, CaseIterable, Sendable {
  case jemalloc
  /// The C library's, which is what programs get unless they link another.
  case system

  /// What to add to `environment`, so that an executable linked with jemalloc runs on this.
  func settings(in environment: [String: String], isCounting: Bool) -> [String: String] {
    func extending(_ name: String, _ value: String, separator: String) -> [String: String] {
      [name: [environment[name] ?? "", value].filter { !$0.isEmpty }.joined(separator: separator)]
    }
    switch self {
    case .jemalloc:
      // A thread's cache keeps its counts to itself, and only that thread can flush it.
      return isCounting ? extending("MALLOC_CONF", "tcache:false", separator: ",") : [:]
    case .system:
      // The loader binds a symbol to the first library that has it, and preloaded ones come first.
      // libstdc++ is here because jemalloc also defines `operator new`.
      return extending("LD_PRELOAD", "libc.so.6:libstdc++.so.6", separator: ":")
    }
  }
}
