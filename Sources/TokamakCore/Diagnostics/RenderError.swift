/// An error that says what to do, and to which the walk that meets it adds the component path.
protocol DescribedError: Error {
  var problem: String { get }
  var advice: String { get }
}

/// An error of the engine itself, as boundaries, `flush` and `onError` get it.
struct RenderError: Error, CustomStringConvertible {
  let description: String

  init(_ cause: any DescribedError, path: ComponentPath) {
    description = path.message(problem: cause.problem, advice: cause.advice)
  }
}

/// Something that is probably a mistake, but that the engine works around.
public struct RenderWarning: CustomStringConvertible, Sendable {
  /// What happened, the path of components that leads to it, and what to do.
  public let description: String

  init(problem: String, path: ComponentPath, advice: String) {
    description = path.message(problem: problem, advice: advice)
  }
}
