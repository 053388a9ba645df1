/// Sets the title of the page and adds to its head, from any component. It shows nothing.
///
/// Of the elements that say the same thing, those of the last `Head` in the document count.
public struct Head: HTMLHost {
  /// The elements.
  public typealias Props = [HeadElement]
  public typealias Children = Null

  public static func writeHTML(props: [HeadElement], children: Null, to html: HTMLWriter) throws {
    guard !html.state.contains(.xml) else {
      throw HostError(
        "An XML document has no head for a Head to add to.",
        advice: "Write the element in its place.")
    }
    var items: [HeadItem] = []
    var positions: [String: Int] = [:]
    let writer: HTMLWriter = HTMLWriter(at: Spot(state: .always), settings: html.settings)
    for element in props {
      let item: HeadItem = HeadItem(key: element.key, bytes: try element.bytes(from: writer))
      guard let position = positions[item.key] else {
        positions[item.key] = items.count
        items.append(item)
        continue
      }
      // A page can have several of one `meta`, such as `og:image`.
      if element.name != "meta" { items[position].bytes = [] }
      if element.describesMedia || !items[position].bytes.contains(item.bytes) {
        items[position].bytes += item.bytes
      }
    }
    html.add(.head(items))
  }
}

/// A title, or a `meta` or `link` element, for a ``Head``.
public struct HeadElement: Equatable, Sendable {
  fileprivate let name: String
  private var attributes: HTMLAttributes
  /// The text of a title.
  public let text: String?

  /// Its name and attributes, for a renderer.
  public var element: HTMLElement { HTMLElement(name, attributes.pairs) }

  private init(
    _ name: String, _ own: HTMLAttributes, _ more: HTMLAttributes = [:], text: String? = nil
  ) {
    (self.name, self.attributes, self.text) = (name, more, text)
    for (name, value) in own.pairs { attributes[name] = value }
  }

  /// The page's title.
  public static func title(_ text: String) -> HeadElement { HeadElement("title", [:], text: text) }

  /// A `meta` element. It replaces those with the same name and `media`.
  public static func meta(name: String, content: String, attributes: HTMLAttributes = [:])
    -> HeadElement
  {
    HeadElement("meta", ["content": content, "name": name], attributes)
  }

  /// A `meta` element of Open Graph. It replaces those with the same property.
  public static func meta(property: String, content: String) -> HeadElement {
    HeadElement("meta", ["content": content, "property": property])
  }

  /// A `link` element. It replaces one with the same relation, URL, `media`, `sizes`, `type` and
  /// `hreflang`, or with the same relation alone if that is `canonical` or `manifest`.
  public static func link(rel: String, href: String, attributes: HTMLAttributes = [:])
    -> HeadElement
  {
    HeadElement("link", ["href": href, "rel": rel], attributes)
  }

  fileprivate var key: String { Self.key(of: name, attributes) }

  fileprivate var describesMedia: Bool { Self.media(describedBy: attributes["property"]) != nil }

  /// `og:image` for `og:image:width`. Open Graph ties such a property to the one before it.
  private static func media(describedBy property: String?) -> String? {
    guard let property else { return nil }
    return ["og:image", "og:video", "og:audio"].first { property.hasPrefix($0 + ":") }
  }

  /// What an element of the head says something about.
  static func key(of name: String, _ attributes: HTMLAttributes) -> String {
    // A list of parts, or a string that grows by them, would cost more than writing the element.
    func key(_ parts: (_ add: (String?) -> Void) -> Void) -> String {
      var count: Int = name.utf8.count
      parts { count += 1 + ($0?.utf8.count ?? 0) }
      return String(utf8Count: count) { text in
        text.append(name)
        parts {
          text.append("\0")
          text.append($0 ?? "")
        }
      }
    }
    if name == "meta" {
      let (subject, media): (String?, String?) = (
        attributes["name"]?.inLowerCase, attributes["media"]
      )
      let property: String? = attributes["property"].map { Self.media(describedBy: $0) ?? $0 }
      return key { add in
        add(subject)
        add(property)
        add(media)
      }
    }
    guard name == "link" else { return name }
    let relation: String? = attributes["rel"]?.inLowerCase
    let names: [String] =
      relation == "canonical" || relation == "manifest"
      ? [] : ["href", "media", "sizes", "type", "hreflang"]
    let values: [String?] = names.map { attributes[$0] }
    return key { add in
      add(relation)
      for value in values { add(value) }
    }
  }

  fileprivate func bytes(from html: HTMLWriter) throws -> [UInt8] {
    var all: HTMLAttributes = attributes
    if all["rel"]?.inLowerCase == "stylesheet", let nonce = html.settings.options.nonce {
      all["nonce"] = nonce
    }
    try html.openElement(name, all)
    if let text { try html.text(text) }
    try html.close()
    return html.output.take(upTo: html.output.end)
  }
}

/// The elements that one `Head` has for one key.
struct HeadItem {
  let key: String
  var bytes: [UInt8]
}
