/// Gives a typed tag its name. The types that conform are those of `TokamakTags`.
@_documentation(visibility: internal)
public protocol _TagName {
  static var name: StaticString { get }
  static var form: _TagForm { get }
}

/// What is known of an element without its surroundings.
@frozen @_documentation(visibility: internal)
public enum _TagForm {
  case ordinary
  /// It has no end tag.
  case void
  /// It needs more than its tags nearly everywhere, so the markup around it leaves it to the walk.
  case special
}

extension _TagName {
  @inlinable @inline(__always)
  public static var form: _TagForm { .ordinary }
}

@_documentation(visibility: internal)
public protocol _VoidTagName: _TagName {}

extension _VoidTagName {
  @inlinable @inline(__always)
  public static var form: _TagForm { .void }
}

@_documentation(visibility: internal)
public protocol _SpecialTagName: _TagName {}

extension _SpecialTagName {
  @inlinable @inline(__always)
  public static var form: _TagForm { .special }
}

/// The host of a typed tag.
@_documentation(visibility: internal)
public enum _Tag<Name: _TagName>: HTMLHost, TypedTag {
  public typealias Props = HTMLAttribute
  public typealias Children = [AnyNode]

  static var name: String { Name.name.description }
  static var form: _TagForm { Name.form }

  @inlinable @inline(__always)
  public static var _writesItself: Bool { Name.form != .special }

  @inlinable
  public static func _writeStart(props: _RawAddress, with pen: _Pen) -> _Pen {
    pen.appending("<").appending(Name.name).appending(attributesAt: props).appending(">")
  }

  @inlinable
  public static func _writeEnd(with pen: _Pen) -> _Pen {
    Name.form == .void ? pen : pen.appending("</").appending(Name.name).appending(">")
  }

  public static func writeHTML(props: HTMLAttribute, children: [AnyNode], to html: HTMLWriter)
    throws
  {
    try html.open(name, with: props)
  }

  // The witnesses of a generic type are not specialised. The defaults would look up `Props` at each
  // call, and build the children that this never reads.

  @inlinable
  public static func _destroyProps(at address: _RawAddress) {
    if !address.withValue(as: HTMLAttribute.self, { $0.isAbsent }) {
      HTMLAttribute.destroy(at: address)
    }
  }

  public static func _writeHTML(_ host: borrowing HostView, to html: HTMLWriter) throws {
    try host.withTagAttributes { try html.open(name, with: $0) }
  }
}

protocol TypedTag {
  static var name: String { get }
  static var form: _TagForm { get }
}

extension _Tag: RenamedComponent {
  package static var displayName: String { "<\(name)>" }
}

extension _NamedTag: RenamedComponent {
  package static var displayName: String { "tag" }
}

extension HostView {
  /// Whether it is a tag whose name is a part of its type, and so cannot change.
  @_spi(Adoption) public var isTypedTag: Bool { componentType is any TypedTag.Type }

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
