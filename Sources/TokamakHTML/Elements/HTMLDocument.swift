/// A whole page: the doctype, a head with the charset, viewport, title and stylesheets, and a body
/// that holds the children.
public struct HTMLDocument: PureComponent {
  /// What goes in a page's head.
  public struct Props: Equatable {
    let title: String
    let language: String?
    let stylesheet: String?
    let usesStandardStyles: Bool
    let head: [AnyNode]

    /// Creates props.
    ///
    /// - Parameters:
    ///   - title: The page's title.
    ///   - language: The language of its text, as a BCP 47 tag.
    ///   - stylesheet: The URL of a stylesheet.
    ///   - usesStandardStyles: Whether to embed ``HTMLDocument/standardStyles`` ahead of that.
    ///   - head: More elements for the head.
    public init(
      title: String, language: String? = nil, stylesheet: String? = nil,
      usesStandardStyles: Bool = true, head: [AnyNode] = []
    ) {
      self.title = title
      self.language = language
      self.stylesheet = stylesheet
      self.usesStandardStyles = usesStandardStyles
      self.head = head
    }
  }

  public typealias Children = [AnyNode]

  public static func render(props: Props, children: [AnyNode]) -> AnyNode {
    let viewport: HTMLAttributes = [
      "content": "width=device-width, initial-scale=1", "name": "viewport",
    ]
    return Fragment.node {
      UnsafeRawHTML.node("<!DOCTYPE html>")
      Element.node(.init("html", attributes: ["lang": props.language])) {
        Element.node(.init("head")) {
          Element.node(.init("meta", attributes: ["charset": "utf-8"]))
          Element.node(.init("meta", attributes: viewport))
          Element.node(.init("title"), TextNode.node(props.title))
          if props.usesStandardStyles {
            Element.node(.init("style"), TextNode.node(standardStyles))
          }
          if let url = props.stylesheet {
            Element.node(.init("link", attributes: ["href": url, "rel": "stylesheet"]))
          }
          props.head
        }
        Element.node(.init("body"), children)
      }
    }
  }
}
