/// A whole page: the doctype, a head with the charset, viewport, title and stylesheets, and a body
/// that holds the children.
public struct HTMLDocument: PureComponent {
  /// What goes in a page's head.
  public struct Props: Equatable {
    /// The page's title, where no ``Head`` gives another.
    public let title: String
    let language: String?
    let stylesheet: String?
    private(set) var standardStyles: StandardStyles.Need
    let head: [AnyNode]
    private(set) var htmlAttributes: HTMLAttributes = [:]
    private(set) var bodyAttributes: HTMLAttributes = [:]

    /// Creates props.
    ///
    /// - Parameters:
    ///   - title: The page's title.
    ///   - language: The language of its text, as a BCP 47 tag.
    ///   - stylesheet: The URL of a stylesheet.
    ///   - usesStandardStyles: Whether to embed ``HTMLDocument/standardStyles`` ahead of that, if
    ///     the page has a standard component.
    ///   - head: More elements for the head.
    public init(
      title: String, language: String? = nil, stylesheet: String? = nil,
      usesStandardStyles: Bool = true, head: [AnyNode] = []
    ) {
      self.title = title
      self.language = language
      self.stylesheet = stylesheet
      standardStyles = usesStandardStyles ? .onDemand : .never
      self.head = head
    }

    /// The same props, with attributes for the `html` and the `body` element.
    public func attributes(html: HTMLAttributes = [:], body: HTMLAttributes = [:]) -> Props {
      var props: Props = self
      (props.htmlAttributes, props.bodyAttributes) = (html, body)
      return props
    }

    /// The same for a page that may get its first standard component after it has loaded.
    @_spi(Adoption) public var forLivePage: Props {
      var props: Props = self
      if standardStyles == .onDemand { props.standardStyles = .always }
      return props
    }
  }

  public typealias Children = [AnyNode]

  public static func render(props: Props, children: [AnyNode]) -> AnyNode {
    let viewport: HTMLAttributes = [
      "content": "width=device-width, initial-scale=1", "name": "viewport",
    ]
    var htmlAttributes: HTMLAttributes = props.htmlAttributes
    if let language = props.language { htmlAttributes["lang"] = language }
    return Fragment.node {
      UnsafeRawHTML.node("<!DOCTYPE html>")
      Element.node(.init("html", attributes: htmlAttributes)) {
        Element.node(.init("head")) {
          Element.node(.init("meta", attributes: ["charset": "utf-8"]))
          Element.node(.init("meta", attributes: viewport))
          Element.node(.init("title"), TextNode.node(props.title))
          DocumentStyles.node(.init(standard: props.standardStyles, url: props.stylesheet))
          props.head
        }
        Element.node(.init("body", attributes: props.bodyAttributes), children)
      }
    }
  }
}

private struct DocumentStyles: LeafComponent {
  struct Props: Equatable {
    let standard: StandardStyles.Need
    let url: String?
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let nonce: String? = hooks.nonce()
    return Fragment.node {
      if props.standard != .never { StandardStyles.node(.init(need: props.standard, nonce: nonce)) }
      if let url = props.url {
        Element.node(.init("link", attributes: ["href": url, "nonce": nonce, "rel": "stylesheet"]))
      }
    }
  }
}
