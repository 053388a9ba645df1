import Foundation
import PackagePlugin

/// `swift package check-hooks`, for the paths that it is given or else for all the package's
/// targets.
@main
struct CheckHooks: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    var extractor: ArgumentExtractor = ArgumentExtractor(arguments)
    let names: [String] = extractor.extractOption(named: "target")
    let format: [String] = extractor.extractOption(named: "format").flatMap { ["--format", $0] }
    let targets: [any Target] =
      !names.isEmpty
      ? try context.package.targets(named: names)
      : extractor.remainingArguments.isEmpty ? context.package.targets : []
    let top: String = context.package.directoryURL.path + "/"
    // GitHub wants paths from the top of the repository, which is where plugins run.
    let files: [String] = targets.compactMap(\.sourceModule).flatMap {
      $0.sourceFiles(withSuffix: ".swift")
    }
    .map { String($0.url.path.trimmingPrefix(top)) }.sorted()
    let linter: Process = try Process.run(
      context.tool(named: "tokamak-lint").url,
      arguments: format + extractor.remainingArguments + files)
    linter.waitUntilExit()
    guard linter.terminationStatus != 0 else { return }
    Diagnostics.error(
      linter.terminationStatus == 1
        ? "check-hooks has findings" : "check-hooks could not run as asked")
  }
}
