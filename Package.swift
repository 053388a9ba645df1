// swift-tools-version: 6.2

import PackageDescription

let package: Package = Package(
  name: "Tokamak",
  platforms: [.macOS(.v15), .iOS(.v18), .tvOS(.v18), .watchOS(.v11), .visionOS(.v2)],
  products: [
    .library(name: "TokamakCore", targets: ["TokamakCore"]),
    .library(name: "Tokamak", targets: ["Tokamak"]),
    .library(name: "TokamakTestRenderer", targets: ["TokamakTestRenderer"]),
    .library(name: "TokamakHTML", targets: ["TokamakHTML"]),
    .library(name: "TokamakBenchmark", targets: ["TokamakBenchmark"]),
    .executable(name: "tokamak-bench", targets: ["tokamak-bench"]),
  ],
  targets: [
    .target(name: "TokamakCore"),
    .target(name: "Tokamak", dependencies: ["TokamakCore"]),
    .target(name: "TokamakTestRenderer", dependencies: ["Tokamak"]),
    .target(name: "TokamakHTML", dependencies: ["Tokamak"]),

    .target(name: "Gallery", dependencies: ["Tokamak"], path: "Sources/Examples/Gallery"),
    .executableTarget(
      name: "tokamak-gallery", dependencies: ["Gallery", "TokamakHTML"],
      path: "Sources/Examples/HTMLGallery"),

    .systemLibrary(name: "CJemalloc", pkgConfig: "jemalloc"),
    // The harness's logic, apart from jemalloc, which AddressSanitizer cannot share a process with.
    .target(name: "BenchmarkSupport"),
    .target(
      name: "TokamakBenchmark", dependencies: ["TokamakCore", "CJemalloc", "BenchmarkSupport"]),
    .executableTarget(
      name: "tokamak-bench", dependencies: ["TokamakBenchmark", "TokamakHTML"],
      path: "Benchmarks/TokamakBench"),

    .target(
      name: "TokamakTestSupport", dependencies: ["TokamakCore"], path: "Tests/TokamakTestSupport"),
    .testTarget(name: "TokamakCoreTests", dependencies: ["TokamakCore", "TokamakTestSupport"]),
    .testTarget(
      name: "TokamakHTMLTests", dependencies: ["TokamakHTML", "Gallery", "TokamakTestSupport"]),
    .testTarget(name: "TokamakTests", dependencies: ["TokamakTestRenderer", "TokamakTestSupport"]),
  ]
)

// These take long to compile, and gain nothing from a sanitizer or from a release build.
if Context.environment["TOKAMAK_ENGINE_TESTS_ONLY"] == nil {
  package.targets += [
    // The same files twice: the second folder is a link to the first.
    .testTarget(
      name: "Swift6CompatibilityTests", dependencies: ["TokamakTestRenderer"],
      path: "Tests/Compatibility/Swift6"),
    .testTarget(
      name: "Swift5CompatibilityTests", dependencies: ["TokamakTestRenderer"],
      path: "Tests/Compatibility/Swift5", swiftSettings: [.swiftLanguageMode(.v5)]),
    .testTarget(
      name: "BenchmarkSupportTests", dependencies: ["BenchmarkSupport"], exclude: ["format-1.json"]),
    // The tests start it, and so keep jemalloc out of their own process.
    .executableTarget(
      name: "benchmark-fixture", dependencies: ["TokamakBenchmark"], path: "Tests/BenchmarkFixture"),
  ]
}
