import Testing
import TokamakTestSupport

struct ChildProcessTests {
  @Test(arguments: [
    ("Core/A.swift:7: Fatal error: id 3", "Core/A.swift:7: Fatal error"),
    ("Core/A.swift:8: Assertion failed", "Core/A.swift:8: Assertion failed"),
    ("==1==ERROR: AddressSanitizer: SEGV on unknown address 0x10", "AddressSanitizer: SEGV"),
    ("==2==ERROR: LeakSanitizer: detected memory leaks", "LeakSanitizer: detected memory leaks"),
    ("Fault: stale props", "stale props"),
    ("nothing known", "exit status 3"),
  ])
  func theKindComesFromWhatTheChildPrinted(line: String, kind: String) throws {
    #expect(try run("echo noise >&2; echo '\(line)' >&2; exit 3")?.kind == kind)
  }

  @Test func aSilentDeathGoesByItsSignal() throws {
    #expect(try run("kill -KILL $$") == Fault("signal 9"))
  }

  @Test func successIsNoFault() throws {
    #expect(try run("echo 'Fault: only words' >&2") == nil)
  }

  private func run(_ script: String) throws -> Fault? {
    try ChildProcess(command: ["/bin/sh", "-c", script]).run()
  }
}
