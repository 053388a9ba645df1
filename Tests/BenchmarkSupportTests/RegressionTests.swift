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
    ("heavyCell", "list", #"ArchivedMail \| 200 \| 600 \| .*400 hosts \| each render gives more"#),
    ("eagerDraft", "keys", #"ArchivedMail \| 0 \| 200 \| .*200 renders \| props changed"#),
    (
      "doubledSelector", "star",
      #"(?s)selectors\*\* \| \*\*regressed.*Unread \| 0 \| 200 \| .*200 selector runs"#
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

  @Test func cellsControlsAndSelectorsAreCounted() throws {
    let results = try workspace.results("--filter star|list|window|press|keys").workloads
    // The screen and its list render once, and then each cell. Two keys render the screen twice.
    #expect(results.map(\.renders) == [1, 102, 34, 102, 2])
    #expect(results.map(\.selectors) == [201, 0, 0, 0, 0])
    #expect(results[0].selectorCauses == [.init(component: "Star", store: "Mailbox", runs: 201)])
    // A press updates the field, the button, the list and the label of each cell.
    #expect(results[3].hostCalls == 103 && results[3].retainedBytesPerNode == nil)
    #expect(try workspace.run("profile star").text.contains(/Star +201 +Mailbox/))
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
