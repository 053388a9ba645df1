@_exported import TokamakHTML

/// An element that can have children. Call it with its attributes and a block.
///
///     div(.class("row"), .id("first")) { span { "Text" } }
public struct ContainerTag<Name: _TagName>: Sendable {
  @inlinable init() {}

  /// The element with at most one attribute, and no children.
  @inlinable @inline(__always)
  public func callAsFunction(_ attribute: consuming HTMLAttribute = .empty) -> _HostMarkup<
    _Tag<Name>, _EmptyMarkup
  > {
    _Tag<Name>.with(attribute)
  }

  /// The element with several attributes, and no children.
  @inlinable @inline(__always)
  public func callAsFunction(
    _ first: HTMLAttribute, _ second: HTMLAttribute, _ others: HTMLAttribute...
  ) -> _HostMarkup<_Tag<Name>, _EmptyMarkup> {
    _Tag<Name>.with(.all(first, second, others))
  }

  /// The element with at most one attribute.
  @inlinable @inline(__always)
  public func callAsFunction<Content: Markup>(
    _ attribute: consuming HTMLAttribute = .empty, @MarkupBuilder children: () throws -> Content
  ) rethrows -> _HostMarkup<_Tag<Name>, Content> {
    try _Tag<Name>.with(attribute, children: children)
  }

  /// The element with several attributes.
  @inlinable @inline(__always)
  public func callAsFunction<Content: Markup>(
    _ first: HTMLAttribute, _ second: HTMLAttribute, _ others: HTMLAttribute...,
    @MarkupBuilder children: () throws -> Content
  ) rethrows -> _HostMarkup<_Tag<Name>, Content> {
    try _Tag<Name>.with(.all(first, second, others), children: children)
  }
}

/// An element that can hold nothing, such as `img`. Call it with its attributes.
public struct VoidTag<Name: _TagName>: Sendable {
  @inlinable init() {}

  /// The element with at most one attribute.
  @inlinable @inline(__always)
  public func callAsFunction(_ attribute: consuming HTMLAttribute = .empty) -> _HostMarkup<
    _Tag<Name>, _EmptyMarkup
  > {
    _Tag<Name>.with(attribute)
  }

  /// The element with several attributes.
  @inlinable @inline(__always)
  public func callAsFunction(
    _ first: HTMLAttribute, _ second: HTMLAttribute, _ others: HTMLAttribute...
  ) -> _HostMarkup<_Tag<Name>, _EmptyMarkup> {
    _Tag<Name>.with(.all(first, second, others))
  }

  /// It puts the compiler's error on the line of the mistake.
  @available(*, unavailable, message: "This element cannot have children.")
  public func callAsFunction(
    _ attributes: HTMLAttribute..., @MarkupBuilder children: () throws -> some Markup
  ) -> _HostMarkup<_Tag<Name>, _EmptyMarkup> {
    fatalError("It is unavailable.")
  }
}

/// An element of any name, such as a custom element or one of XML. It has the checks of `Element`.
@inlinable
public func tag<Content: Markup>(
  _ name: String, _ attributes: HTMLAttribute..., @MarkupBuilder children: () throws -> Content
) rethrows -> _HostMarkup<_NamedTag, Content> {
  try _NamedTag.with(.init(name, .all(attributes)), children: children)
}

/// An element of any name, with no children.
@inlinable
public func tag(_ name: String, _ attributes: HTMLAttribute...) -> _HostMarkup<
  _NamedTag, _EmptyMarkup
> {
  _NamedTag.with(.init(name, .all(attributes)))
}

extension HTMLAttribute {
  @usableFromInline
  static func all(_ first: HTMLAttribute, _ second: HTMLAttribute, _ others: [HTMLAttribute])
    -> HTMLAttribute
  {
    guard !others.isEmpty else { return all([first, second]) }
    var list: [HTMLAttribute] = []
    list.reserveCapacity(2 + others.count)
    list.append(first)
    list.append(second)
    list.append(contentsOf: others)
    return all(list)
  }
}
