/// The browser's side of a live page: it applies patches to the DOM, and sends events.
enum Script {
  static let path: String = "/tokamak-live.js"

  /// The files of the `Script` folder, in the order in which they run. They share one scope.
  static let bytes: [UInt8] = [
    Array("\"use strict\";\n(() => {\n".utf8),
    PackageResources.shared_js,
    PackageResources.nodes_js,
    PackageResources.controls_js,
    PackageResources.focus_js,
    PackageResources.events_js,
    PackageResources.navigation_js,
    PackageResources.patches_js,
    PackageResources.connection_js,
    Array("})();\n".utf8),
  ].flatMap { $0 }

  /// A digest, by FNV-1a. A page from another release has to be loaded again.
  static let version: String = String(
    bytes.reduce(UInt64(0xCBF2_9CE4_8422_2325)) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 36)
}
