import Foundation

#if Lint
  import HooksLint

  let command: Command = Command(Array(CommandLine.arguments.dropFirst()))
  for (lines, handle) in [
    (command.output, FileHandle.standardOutput), (command.remarks, .standardError),
  ] {
    try? handle.write(contentsOf: Data(lines.map { $0 + "\n" }.joined().utf8))
  }
  exit(command.status)
#else
  let advice: String = "error: the linter needs Tokamak's trait: .package(…, traits: [\"Lint\"])\n"
  try? FileHandle.standardError.write(contentsOf: Data(advice.utf8))
  exit(2)
#endif
