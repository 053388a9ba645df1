/// The browser's side of a live page: it applies patches to the DOM, and sends events.
enum Script {
  static let path: String = "/tokamak-live.js"

  private static let earlySource: [UInt8] = PackageResources.early_js

  /// The files of the `Script` folder, in the order in which they run. They share one scope.
  static let bytes: [UInt8] = [
    Array("\"use strict\";\n(() => {\n".utf8),
    earlySource,
    PackageResources.shared_js,
    PackageResources.nodes_js,
    PackageResources.attributes_js,
    PackageResources.adoption_js,
    PackageResources.census_js,
    PackageResources.drafts_js,
    PackageResources.controls_js,
    PackageResources.editable_js,
    PackageResources.scripts_js,
    PackageResources.head_js,
    PackageResources.focus_js,
    PackageResources.dialogs_js,
    PackageResources.events_js,
    PackageResources.scrolling_js,
    PackageResources.navigation_js,
    PackageResources.outline_js,
    PackageResources.declared_js,
    PackageResources.uploads_js,
    PackageResources.widgets_js,
    PackageResources.lists_js,
    PackageResources.patches_js,
    PackageResources.connection_js,
    Array("})();\n".utf8),
  ].flatMap { $0 }

  /// The part that stands in each page, without its comments and indentation.
  static let early: String = {
    let lines: [Substring] = String(decoding: earlySource, as: UTF8.self)
      .replacing(/\/\*\*.*?\*\/|\/\/ .*/, with: "").split(separator: "\n")
      .map { $0.drop(while: \.isWhitespace) }
    return "\"use strict\";{\(lines.joined())}"
  }()

  /// A digest, by FNV-1a. A page from another release has to be loaded again.
  static let version: String = String(
    bytes.reduce(UInt64(0xCBF2_9CE4_8422_2325)) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 36)
}
