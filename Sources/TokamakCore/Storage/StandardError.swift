#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// Writes one line, with one call, so that lines from different roots do not mix.
package func printToStandardError(_ message: String) {
  let bytes: [UInt8] = Array("Tokamak: \(message)\n".utf8)
  _ = unsafe write(STDERR_FILENO, bytes, bytes.count)
}
