/// A simulation that does only what its steps say, and so needs no random numbers to repeat a run.
package protocol ScriptedSimulation: AnyObject {
  associatedtype Step: ScriptStep

  init()
  /// What has gone wrong so far. No step is performed after the first fault.
  var faults: [Fault] { get }
  func perform(_ step: Step)
  /// Takes the tree down, and checks that nothing is left.
  func finish()
}

extension ScriptedSimulation {
  /// - Returns: What went wrong.
  package static func replay(_ script: [Step]) -> [Fault] {
    Recording<Self> { _, perform in script.forEach(perform) }.faults
  }

  /// The body of a test that replays `script`.
  package static func testSource(for script: [Step]) -> String {
    let indent: String = "    "
    let lines: [String] =
      SourceText(script).lines(indent: indent, prefix: "let script: [\(Step.self)] = ")
      + ["\(indent)#expect(\(Self.self).replay(script) == [])"]
    return lines.joined(separator: "\n")
  }
}
