/// Stops a loop of effects: components with updates that the root itself issued fail to render.
struct Refusal {
  enum Loop {
    /// Layout effects that each commit another render.
    case nestedCommits
    /// Effects that keep one `flush()` from ending.
    case flush
  }

  let loop: Loop
  /// How often this loop has been refused. A boundary that resets itself would restart it for
  /// ever, so after a few times the error goes past the boundaries.
  let count: Int

  var misuse: Misuse { loop == .flush ? .tooManyCommits : .tooManyNestedCommits }
  var bypassesBoundaries: Bool { count > 3 }
}
