/// Finds the types of props through which nodes can nest. Their values go in a ``NestingBox``.
///
/// Nothing counts the levels of such nodes, so no limit can refuse them. The box makes them safe to
/// free, and is kept from other types because it takes about 180 instructions.
@usableFromInline
enum NestingTypes {
  private static let facts: TypeFacts = TypeFacts()

  /// The part of the test that specialisation folds to a constant.
  ///
  /// A struct too small for a node can still have an array of them. To the compiler it looks like
  /// any other with a reference, though, so finding it would cost most nodes a lookup.
  @inlinable @inline(__always)
  static func mayInclude<Value>(_: Value.Type) -> Bool {
    MemoryLayout<Value>.size >= MemoryLayout<AnyNode>.size
      ? !_isPOD(Value.self) : Value.self == [AnyNode].self || Value.self == [AnyNode]?.self
  }

  @inlinable @inline(__always)
  static func include<Value>(_: Value.Type) -> Bool {
    mayInclude(Value.self) && leadsToNodes(Value.self)
  }

  @usableFromInline
  static func leadsToNodes(_ type: Any.Type) -> Bool { facts.answer(for: type, finding: search) }

  /// Looks through structs, optionals and arrays. Any other type counts if a node would fit in it.
  private static func search(_ top: Any.Type) -> Bool {
    func fitsNode<Value>(_: Value.Type) -> Bool { mayInclude(Value.self) }
    var (upcoming, seen): ([Any.Type], Set<ObjectIdentifier>) = ([top], [])
    while let type = upcoming.popLast() {
      // A generic struct can name ever new types through an array.
      if type == AnyNode.self || seen.count == 1_000 { return true }
      guard seen.insert(ObjectIdentifier(type)).inserted else { continue }
      let parts: [Any.Type] =
        (type as? any Container.Type).map { [$0.content] } ?? storedFields(of: type).map(\.type)
      if parts.isEmpty, _openExistential(type, do: fitsNode) { return true }
      upcoming += parts
    }
    return false
  }
}

private protocol Container {
  static var content: Any.Type { get }
}

extension Optional: Container {
  fileprivate static var content: Any.Type { Wrapped.self }
}

extension Array: Container {
  fileprivate static var content: Any.Type { Element.self }
}
