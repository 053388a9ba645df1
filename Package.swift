// swift-tools-version: 6.2

import Foundation
import PackageDescription

/// The toolchain's own SwiftSyntax, found from the library that runs this manifest. Linux only.
let syntaxFolder: String = {
  // Reading it by its path gives only the first page, as its size is 0.
  let maps: Data? = try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()
  let process: String = String(decoding: maps ?? Data(), as: UTF8.self)
  let library: Substring? = process.split(separator: "\n").first { $0.contains("/pm/ManifestAPI/") }
  return "\(library?.drop { $0 != "/" }.split(separator: "/pm/ManifestAPI/").first ?? "")/host"
}()
let importsSyntax: [SwiftSetting] = [.unsafeFlags(["-I", syntaxFolder], .when(traits: ["Lint"]))]
let linksSyntax: [LinkerSetting] = [
  .unsafeFlags(
    ["-L", syntaxFolder, "-Xlinker", "-rpath", "-Xlinker", syntaxFolder], .when(traits: ["Lint"]))
]

let package: Package = Package(
  name: "Tokamak",
  platforms: [.macOS(.v15), .iOS(.v18), .tvOS(.v18), .watchOS(.v11), .visionOS(.v2)],
  products: [
    .library(name: "TokamakCore", targets: ["TokamakCore"]),
    .library(name: "Tokamak", targets: ["Tokamak"]),
    .library(name: "TokamakTestRenderer", targets: ["TokamakTestRenderer"]),
    .library(name: "TokamakKit", targets: ["TokamakKit"]),
    .library(name: "TokamakConformance", targets: ["TokamakConformance"]),
    .library(name: "TokamakHTML", targets: ["TokamakHTML"]),
    .library(name: "TokamakTags", targets: ["TokamakTags"]),
    .library(name: "TokamakLive", targets: ["TokamakLive"]),
    .library(name: "TokamakLiveServer", targets: ["TokamakLiveServer"]),
    .library(name: "TokamakGTK", targets: ["TokamakGTK"]),
    .library(name: "TokamakProfiling", targets: ["TokamakProfiling"]),
    .library(name: "TokamakBenchmark", targets: ["TokamakBenchmark"]),
    .executable(name: "tokamak-bench", targets: ["tokamak-bench"]),
    .executable(name: "tokamak-lint", targets: ["tokamak-lint"]),
    .plugin(name: "CheckHooks", targets: ["CheckHooks"]),
  ],
  traits: [
    .trait(name: "GTK", description: "Builds TokamakGTK, which needs GTK 4.8 or later."),
    .trait(
      name: "LiveServer",
      description: "Builds TokamakLiveServer: needs libmicrohttpd, wslay, libev, Nettle and zlib."),
    .trait(name: "Lint", description: "Builds the linter, on the toolchain's SwiftSyntax."),
  ],
  targets: [
    // Strict memory safety makes the compiler ask for `unsafe`, which only `Storage` may write.
    .target(name: "TokamakCore", swiftSettings: [.strictMemorySafety()]),
    .target(name: "Tokamak", dependencies: ["TokamakCore"]),
    .target(name: "TokamakTestRenderer", dependencies: ["TokamakKit", "TokamakLive"]),
    .target(name: "TokamakHTML", dependencies: ["Tokamak"], swiftSettings: [.strictMemorySafety()]),
    .target(name: "TokamakTags", dependencies: ["TokamakHTML"]),
    .target(name: "TextTables"),
    .target(name: "TokamakProfiling", dependencies: ["TokamakCore", "TextTables"]),

    .systemLibrary(name: "CGTK", pkgConfig: "gtk4"),
    // These four have no package access, which proves that the public API is enough for a renderer.
    .target(name: "TokamakKit", dependencies: ["Tokamak"], packageAccess: false),
    .target(name: "TokamakConformance", dependencies: ["Tokamak"], packageAccess: false),
    .target(
      name: "TokamakGTK",
      dependencies: ["TokamakKit", .target(name: "CGTK", condition: .when(traits: ["GTK"]))],
      packageAccess: false),
    .target(
      name: "TokamakLive", dependencies: ["TokamakTags", "TokamakKit"],
      resources: [
        "early", "shared", "nodes", "attributes", "adoption", "census", "drafts", "controls",
        "editable", "scripts", "head", "focus", "dialogs", "events", "scrolling", "navigation",
        "outline", "declared", "uploads", "widgets", "lists", "patches", "connection",
      ].map { .embedInCode("Script/\($0).js") },
      packageAccess: false),
    .systemLibrary(name: "CLiveServer"),
    .target(
      name: "TokamakLiveServer",
      dependencies: [
        "TokamakLive", .target(name: "CLiveServer", condition: .when(traits: ["LiveServer"])),
      ]),

    .target(name: "Gallery", dependencies: ["Tokamak"], path: "Sources/Examples/Gallery"),
    .executableTarget(
      name: "tokamak-gallery", dependencies: ["Gallery", "TokamakHTML"],
      path: "Sources/Examples/HTMLGallery"),
    .target(name: "Shop", dependencies: ["TokamakTags"], path: "Sources/Examples/Shop"),
    .executableTarget(
      name: "tokamak-shop", dependencies: ["Shop"], path: "Sources/Examples/ShopSite"),
    .target(name: "Todo", dependencies: ["Tokamak"], path: "Sources/Examples/Todo"),
    .executableTarget(
      name: "tokamak-demo", dependencies: ["Gallery", "Todo", "TokamakGTK"],
      path: "Sources/Examples/GTKDemo"),
    .target(
      name: "Terminal", dependencies: ["TokamakKit"], path: "Sources/Examples/Terminal",
      packageAccess: false),
    .executableTarget(
      name: "tokamak-terminal", dependencies: ["Terminal", "Todo"],
      path: "Sources/Examples/TerminalDemo"),
    .systemLibrary(name: "CTracker", path: "Sources/Examples/CTracker"),
    .target(
      name: "Tracker",
      dependencies: [
        "TokamakLive", .target(name: "CTracker", condition: .when(traits: ["LiveServer"])),
      ],
      path: "Sources/Examples/Tracker", packageAccess: false),
    .executableTarget(
      name: "tokamak-tracker", dependencies: ["Tracker", "TokamakLiveServer"],
      path: "Sources/Examples/TrackerServer"),
    .executableTarget(
      name: "tokamak-live", dependencies: ["Todo", "TokamakLiveServer"],
      path: "Sources/Examples/LiveDemo"),

    .target(name: "HooksLint", swiftSettings: importsSyntax, linkerSettings: linksSyntax),
    .executableTarget(
      name: "tokamak-lint", dependencies: ["HooksLint"], path: "Sources/HooksLintTool",
      swiftSettings: importsSyntax),
    .plugin(
      name: "CheckHooks",
      capability: .command(
        intent: .custom(
          verb: "check-hooks", description: "Checks the Rules of Hooks, and stale captures")),
      dependencies: ["tokamak-lint"], path: "Sources/HooksLintPlugin"),

    .systemLibrary(name: "CJemalloc", pkgConfig: "jemalloc"),
    .systemLibrary(name: "CInstructions"),
    // The harness's logic, apart from jemalloc, which AddressSanitizer cannot share a process with.
    .target(name: "BenchmarkSupport", dependencies: ["TextTables", "CInstructions"]),
    .target(
      name: "TokamakBenchmark",
      dependencies: ["TokamakProfiling", "TokamakTestRenderer", "CJemalloc", "BenchmarkSupport"]),
    .executableTarget(
      name: "tokamak-bench",
      dependencies: ["TokamakBenchmark", "TokamakKit", "TokamakTags", "Shop"],
      path: "Benchmarks/TokamakBench"),
    .executableTarget(
      name: "tokamak-typing", dependencies: ["TokamakGTK"], path: "Benchmarks/Typing"),
    .executableTarget(
      name: "tokamak-live-load", dependencies: ["TokamakLiveServer"], path: "Benchmarks/LiveLoad"),

    .target(
      name: "TokamakTestSupport", dependencies: ["TokamakCore"], path: "Tests/TokamakTestSupport"),
  ]
)

let tests: KeyValuePairs<String, [Target]> = [
  "engine": [
    .testTarget(name: "TokamakCoreTests", dependencies: ["TokamakCore", "TokamakTestSupport"]),
    .testTarget(
      name: "TokamakTests",
      dependencies: ["TokamakTestRenderer", "TokamakConformance", "Todo", "TokamakTestSupport"]),
    .testTarget(
      name: "TokamakKitTests",
      dependencies: ["Terminal", "TokamakConformance", "Todo", "TokamakTestSupport"]),
    .testTarget(
      name: "TokamakHTMLTests",
      dependencies: [
        "TokamakTags", "TokamakProfiling", "TokamakConformance", "Gallery", "Shop",
        "TokamakTestSupport",
      ]),
  ],
  "LiveServer": [
    .testTarget(
      name: "TokamakLiveTests",
      dependencies: [
        "TokamakLiveServer", "TokamakTestRenderer", "TokamakConformance", "Todo", "Tracker",
        "TokamakTestSupport",
      ])
  ],
  "Lint": [
    .testTarget(name: "HooksLintTests", dependencies: ["HooksLint"], swiftSettings: importsSyntax)
  ],
  "threads": [
    .testTarget(name: "TokamakThreadTests", dependencies: ["TokamakTags", "TokamakTestSupport"])
  ],
  "limits": [
    .testTarget(
      name: "TokamakLimitTests", dependencies: ["TokamakTestRenderer", "TokamakTestSupport"])
  ],
  // The same files twice: the second folder is a link to the first.
  "compatibility": [
    .testTarget(
      name: "Swift6CompatibilityTests", dependencies: ["TokamakTestRenderer"],
      path: "Tests/Compatibility/Swift6"),
    .testTarget(
      name: "Swift5CompatibilityTests", dependencies: ["TokamakTestRenderer"],
      path: "Tests/Compatibility/Swift5", swiftSettings: [.swiftLanguageMode(.v5)]),
  ],
  // The tests start the fixture, and so keep jemalloc out of their own process.
  "harness": [
    .testTarget(
      name: "BenchmarkSupportTests", dependencies: ["BenchmarkSupport"],
      exclude: ["format-1.json", "format-2.json"]),
    .executableTarget(
      name: "benchmark-fixture", dependencies: ["TokamakBenchmark"], path: "Tests/BenchmarkFixture"),
    .executableTarget(
      name: "inbox-bench", dependencies: ["TokamakBenchmark", "TokamakTags"],
      path: "Tests/InboxBench"),
  ],
  "GTK": [
    .testTarget(
      name: "TokamakGTKTests",
      dependencies: ["TokamakGTK", "TokamakConformance", "Gallery", "Todo", "TokamakTestSupport"]),
    .executableTarget(name: "gtk-fixture", dependencies: ["TokamakGTK"], path: "Tests/GTKFixture"),
  ],
]

// SwiftPM builds every test whatever the filter, so the Makefile's slow builds name their groups.
let chosen: [Substring]? = Context.environment["TOKAMAK_TESTS"]?.split(separator: ",")
package.targets += tests.filter { chosen?.contains($0.key[...]) ?? true }.flatMap(\.value)

// These groups are folders of TokamakCoreTests, for the builds that compile most slowly.
let coreTestFolders: [Substring: [String]] = [
  "simulations": ["ConcurrentProperty", "Property"], "lanes": ["Lanes", "Errors", "State"],
]
let chosenFolders: [String] = chosen?.flatMap { coreTestFolders[$0] ?? [] } ?? []
if !chosenFolders.isEmpty, chosen?.contains("engine") == false {
  let folders: [String] = try FileManager.default.contentsOfDirectory(
    atPath: "\(Context.packageDirectory)/Tests/TokamakCoreTests")
  package.targets.append(
    .testTarget(
      name: "TokamakCoreTests", dependencies: ["TokamakCore", "TokamakTestSupport"],
      exclude: folders.filter { $0 != "Support" && !chosenFolders.contains($0) }.sorted()))
}
