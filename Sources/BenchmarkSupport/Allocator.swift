/// The `malloc` that a workload runs on.
package enum Allocator: String, CaseIterable, Codable, Sendable {
  case jemalloc
  /// The C library's, which is what programs get unless they link another.
  case system

  /// `environment`, changed so that an executable linked with jemalloc runs on this allocator.
  package func applied(to environment: [String: String]) throws(BenchmarkError) -> [String: String]
  {
    guard self == .system else { return environment }
    #if os(Linux)
      // The loader binds a symbol to the first library that has it, and preloaded ones come first.
      // libstdc++ is here because jemalloc also defines `operator new`.
      let preload: [String?] = [environment["LD_PRELOAD"], "libc.so.6", "libstdc++.so.6"]
      var result: [String: String] = environment
      result["LD_PRELOAD"] = preload.compactMap { $0 }.joined(separator: ":")
      return result
    #else
      throw BenchmarkError("--allocator system works on Linux only")
    #endif
  }
}
