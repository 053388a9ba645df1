/// Gives a typed tag its name. The types that conform are those of `TokamakTags`.
@_documentation(visibility: internal)
public protocol _TagName {
  static var name: String { get }
}

/// The host of a typed tag.
@_documentation(visibility: internal)
public enum _Tag<Name: _TagName>: HTMLHost, TypedTag {
  public typealias Props = HTMLAttribute
  public typealias Children = [AnyNode]

  static var name: String { Name.name }

  @inlinable
  public static func writeHTML(props: HTMLAttribute, children: [AnyNode], to html: HTMLWriter)
    throws
  {
    try html.open(Name.name, with: props)
  }

  // The witnesses of a generic type are not specialised. The defaults would look up `Props` at each
  // call, and build the children that this never reads.

  public static func _destroyProps(at address: _RawAddress) {
    _ = address.move(as: HTMLAttribute.self)
  }

  public static func _writeHTML(_ host: borrowing HostView, to html: HTMLWriter) throws {
    try host.withTagAttributes { try html.open(Name.name, with: $0) }
  }
}

protocol TypedTag {
  static var name: String { get }
}

extension _Tag: RenamedComponent {
  package static var displayName: String { "<\(name)>" }
}

extension _NamedTag: RenamedComponent {
  package static var displayName: String { "tag" }
}

extension HostView {
  /// For a typed tag.
  @inline(__always)
  func withTagAttributes<Result>(_ body: (HTMLAttribute) throws -> Result) rethrows -> Result {
    try withStoredProps(as: HTMLAttribute.self, body)
  }
}

/// The host of a tag whose name is known only at run time.
@_documentation(visibility: internal)
public enum _NamedTag: HTMLHost {
  public struct Props: Equatable {
    let name: String
    let attributes: HTMLAttribute

    @usableFromInline
    package init(_ name: String, _ attributes: HTMLAttribute) {
      (self.name, self.attributes) = (name, attributes)
    }
  }

  public typealias Children = [AnyNode]

  public static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.open(props.name, with: props.attributes)
  }
}
