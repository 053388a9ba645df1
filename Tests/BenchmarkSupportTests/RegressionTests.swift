import Foundation
import Testing

@testable import BenchmarkSupport

/// Seeds mistakes into the app in `Tests/InboxBench`, and reads what its gate says.
struct RegressionTests {
  private let workspace: Workspace

  init() throws { workspace = try Workspace("inbox-bench") }

  @Test(arguments: [
    ("unstableHandler", "type", #"Row \| 0 \| 200 \| .*200 renders \| prop onSelect changed"#),
    ("lostKey", "receive", #"Row \| 0 \| 199 \| .* \| moved without a key; prop mail changed"#),
    (
      "wideContext", "type",
      #"Row \| 0 \| 200 \| .* \| context Theme changed \(.*Inbox.swift:\d+\)"#
    ),
    (
      "wideSelector", "star",
      #"Star \| 1 \| 200 \| .* \| store Mailbox changed \(.*Inbox.swift:\d+\)"#
    ),
    (
      "doubledPage", "page",
      #"(?s)html-renders\*\* \| \*\*regressed.*html-bytes\*\* \| \*\*regressed.*Row \| 200 \| 400"#
    ),
  ])
  func theGateNamesTheCause(regression: String, workload: String, pattern: String) throws {
    _ = try workspace.results("--filter \(workload)")
    let check = "check base.json --filter \(workload) --format markdown"
    let (clean, seeded) = (
      try workspace.run(check), try workspace.run(check, adding: ["REGRESSION": regression])
    )
    #expect(clean.status == 0, "\(clean.text)")
    #expect(try seeded.status == 1 && seeded.text.contains(Regex(pattern)), "\(seeded.text)")
  }

  @Test(.enabled(if: Callgrind.isInstalled)) func onlyInstructionsGateAHeavyLoop() throws {
    let baseline = try workspace.results("--filter type --instructions valgrind")
    #expect(baseline.instructionCounter == .valgrind)
    let (check, heavy) = ("check base.json --filter type", ["REGRESSION": "heavyLoop"])
    #expect(try workspace.run("\(check) --instructions off", adding: heavy).status == 0)
    let (status, text) = try workspace.run(check, adding: heavy)
    #expect(
      status == 1 && text.contains(/instructions +regressed/)
        && text.contains("counted by valgrind"))
  }
}
