/// How the components of a workload are written.
enum Form: String {
  /// `render` components, in a list that `map` and `key` make.
  case map
  /// The same components, in a `ForEach`.
  case forEach = "foreach"
  /// Markup components, in a `ForEach`.
  case markup
  /// The same, with bound handlers in place of new closures.
  case bound
  /// Markup whose rows have UUIDs for ids.
  case uuid
  /// Markup whose rows have a condition. Its arm changes with the label.
  case condition

  var isMarkup: Bool { self != .map && self != .forEach }
}
