/// How the components of a workload are written.
enum Form: String, CaseIterable {
  /// `render` components, in a list that `map` and `key` make.
  case map
  /// The same components, in a `ForEach`.
  case forEach = "foreach"
  /// Markup components, in a `ForEach`.
  case markup
}
