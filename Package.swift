// swift-tools-version: 6.2

import PackageDescription

let package: Package = Package(
  name: "Tokamak",
  platforms: [.macOS(.v15), .iOS(.v18), .tvOS(.v18), .watchOS(.v11), .visionOS(.v2)],
  products: [
    .library(name: "TokamakCore", targets: ["TokamakCore"])
  ],
  targets: [
    .target(name: "TokamakCore"),
    .target(
      name: "TokamakTestSupport", dependencies: ["TokamakCore"], path: "Tests/TokamakTestSupport"),
    .testTarget(name: "TokamakCoreTests", dependencies: ["TokamakCore", "TokamakTestSupport"]),
  ]
)
