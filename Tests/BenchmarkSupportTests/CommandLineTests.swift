import Foundation
import Testing

@testable import BenchmarkSupport

struct CommandLineTests {
  private let workspace: Workspace
  private var fixture: URL { workspace.executable }
  private var folder: URL { workspace.folder }

  init() throws { workspace = try Workspace("benchmark-fixture") }

  private func run(_ line: String) throws -> (status: Int32, text: String) {
    try workspace.run(line)
  }
  private func results(_ line: String) throws -> RunResults { try workspace.results(line) }

  @Test func countsAreExactAlsoOnAnotherThread() throws {
    let run = try results("--filter mount|thread")
    #expect(run.workloads.map(\.name) == ["mount", "thread-0", "thread-7"])
    #expect(run.workloads.dropFirst().map(\.allocations) == [0, 7])
    #expect(run.workloads.dropFirst().map(\.allocatedBytes) == [0, 7 * 64])
    #expect(run.workloads.map(\.renders) == [1, nil, nil])
    #expect(run.workloads.map(\.hostCalls) == [20, nil, nil])
    #expect(try #require(run.workloads[0].retainedBytesPerNode) > 72)
    #expect(run.toolchain?.hasPrefix("Swift 6.") == true && run.machine != nil && run.commit == nil)
  }

  @Test func workloadsThatAreDeclaredTogetherMeasureTheirOwnNodes() throws {
    #expect(try results("--filter together").workloads.map(\.hostCalls) == [2, 4])
  }

  @Test func whatTheSystemAllocatorCannotCountIsAbsentAndNeverPasses() throws {
    let mount = try results("--filter mount --allocator system").workloads[0]
    #expect(mount.allocations == nil && mount.retainedBytesPerNode == nil && mount.hostCalls == 20)
    let check = try run("check base.json --filter mount")
    #expect(check.status == 1 && check.text.contains("another allocator: system, not jemalloc"))
    #expect(try run("check base.json --filter mount --allocator system").status == 1)
  }

  @Test func checkGatesOnCounts() throws {
    var baseline = try results("--filter mount")
    #expect(try run("check base.json --filter mount").status == 0)
    #expect(try run("check base.json --filter mount|pause").status == 1)
    baseline.workloads[0].hostCalls = 19
    baseline.workloads[0].p50Microseconds = 0.001
    try Data(baseline.json().utf8).write(to: folder.appending(path: "edited.json"))
    #expect(try run("check edited.json --filter mount").status == 1)
    #expect(try run("check edited.json --filter mount --threshold mount:host-calls=6").status == 0)
    #expect(try run("compare edited.json base.json").status == 1)
    #expect(try run("compare base.json edited.json").status == 0)
  }

  @Test(arguments: [
    ("crash", "crashed with signal 9"), ("hang --time-limit 0.2", "stopped at the time limit"),
    ("wrong", "Wrong()"), ("idle", "never called measure"),
    ("unflushed", "end the step with bench.flush()"), ("broken-prepare", "failed: Wrong()"),
  ])
  func aFailedWorkloadEndsWithThree(filter: String, reason: String) throws {
    let (status, text) = try run("--filter \(filter)")
    #expect(status == 3 && text.contains(reason))
  }

  @Test(arguments: [
    ("--filter nothing", "no workload matches"), ("list --filter (", "not a regular expression"),
    ("check absent.json", "no such file"), ("compare .", "takes OLD.json and NEW.json"),
    ("--output no/folder.json", "missing or not writable"), ("--output .", "not a regular file"),
    ("paired absent absent", "not executable"), ("--rounds 9", "does not apply to run"),
    ("check a --threshold speed=1", "must be one of"), ("check a --threshold p50=-1", "from 0 up"),
    ("check a --format json", "only run has the other formats"), ("--fast", "unknown option"),
    ("profile nothing", "there is no workload"), ("--instructions yes", "must be one of auto"),
  ])
  func aWrongCallEndsWithTwo(line: String, reason: String) throws {
    let (status, text) = try run(line)
    #expect(status == 2 && text.contains(reason))
  }

  @Test func aBaselineIsNotLostToTheOutputOption() throws {
    let baseline = try results("--filter mount")
    #expect(try run("check base.json --format markdown --output ./base.json").status == 2)
    #expect(try run("profile mount --output base.json").status == 2)
    #expect(try run("--filter wrong --output base.json").status == 3)
    #expect(try RunResults(contentsOf: folder.appending(path: "base.json").path) == baseline)
  }

  /// The worker holds the same pipe, so that ends only when it is gone.
  @Test(.timeLimit(.minutes(1)))
  func noWorkerOutlivesItsDriver() throws {
    let (driver, output) = try workspace.start("--filter hang")
    #expect(String(decoding: output.availableData, as: UTF8.self) == "hanging")
    kill(driver.processIdentifier, SIGKILL)
    #expect(try output.readToEnd() ?? Data() == Data())
  }

  @Test func profileWritesAPageOrATrace() throws {
    let (status, text) = try run("profile mount")
    #expect(status == 0 && text.contains("1 × mounted") && text.hasSuffix("Wrote profile.html.\n"))
    #expect(
      try run("profile mount --output t.json").status == 0 && run("profile crash").status == 3)
    let files = try ["profile.html", "t.json"].map {
      try String(contentsOf: folder.appending(path: $0), encoding: .utf8)
    }
    #expect(files[0].hasPrefix("<!DOCTYPE html>") && files[1].hasPrefix(#"{"traceEvents":"#))
    #expect(files.allSatisfy { $0.contains("Cells") })
  }

  @Test func anAsyncStepCanLeaveTheMainActorAndComeBack() throws {
    #expect(
      try results("--filter async").workloads.map { [$0.renders, $0.hostCalls] } == [[1, 1]])
  }

  @Test func aNameStaysTextInMarkdown() throws {
    #expect(try run("--filter <b> --format markdown").text.contains(#"| a\|&#60;b&#62;\*c\* |"#))
  }

  @Test func theBriefFormatHasTheMainColumns() throws {
    let lines = try run("--filter ^mount$ --format brief").text.split(separator: "\n")
    let (header, row) = (lines[0].split(separator: #/ {2,}/#), lines[1].split(separator: " "))
    #expect(
      header == ["workload", "p50 µs", "p99 µs", "nodes/s", "allocations", "renders", "host calls"])
    #expect(row.first == "mount" && row.suffix(2) == ["1", "20"])
  }

  @Test func theActionFormatListsEachMetric() throws {
    struct Entry: Decodable {
      let name: String
      let unit: String
      let value: Double
    }
    let json = try run("--filter mount --format github-action-benchmark").text
    let entries = try JSONDecoder().decode([Entry].self, from: Data(json.utf8))
    #expect(entries.count == 9 && entries.first { $0.name == "mount host-calls" }?.value == 20)
  }

  /// The slow build sleeps in a step that is otherwise empty, so no noise can change the verdicts.
  @Test func pairedTellsTheSlowerBuild() throws {
    try FileManager.default.copyItem(at: fixture, to: folder.appending(path: "slow"))
    let options = "--filter pause --rounds 6"
    #expect(try run("paired \(fixture.path) slow \(options)").status == 1)
    #expect(try run("paired slow \(fixture.path) \(options)").status == 0)
    #expect(try run("paired slow slow --filter crash").status == 3)
    #expect(try run("paired slow slow --filter late --rounds 6").status == 3)
    #expect(try run("paired /bin/echo slow").status == 2)
    #expect(
      try run("paired slow slow --filter pause --rounds 5").text.contains("--rounds 6 or more"))
  }
}
