/// What assistive technology is told about a view. An empty string counts as none.
public struct Accessibility: Equatable, Sendable {
  /// Whether the view's content is hidden from it.
  public let elementsHidden: Bool
  /// What using the view does.
  public let hint: String?
  /// Whether it should ignore the view's siblings.
  public let isModal: Bool
  /// The view's name.
  public let label: String?
  /// The language of the view's text, as a BCP 47 tag.
  public let language: String?
  /// The view's value, in words.
  public let value: String?
  /// A name by which tests find the view.
  public let identifier: String?

  /// Creates a description.
  public init(
    elementsHidden: Bool = false, hint: String? = nil, isModal: Bool = false, label: String? = "",
    language: String? = nil, value: String? = "", identifier: String? = ""
  ) {
    self.elementsHidden = elementsHidden
    self.hint = hint
    self.isModal = isModal
    self.label = label
    self.language = language
    self.value = value
    self.identifier = identifier
  }
}
