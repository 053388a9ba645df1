/// The children of one host in markup, for a visitor to read in place. They last while it is
/// called.
@usableFromInline
package struct TypedChildren: BitwiseCopyable {
  /// What the walk is to visit before the visitor goes on.
  package enum Stop: BitwiseCopyable {
    case hole(Int)
    case host(Int)
    case end
  }

  /// How far a visitor has come with a host and its children.
  package enum Progress: BitwiseCopyable {
    case at(bookmark: Int)
    case done
  }

  package enum Child {
    case hole(Int)
    case host(number: Int, type: Any.Type, propsOffset: Int)
  }

  private static let plans: TypeTable<Int> = TypeTable()

  @usableFromInline let content: MarkupContent
  /// Their parent's number.
  package let host: Int

  init(of host: Int, in content: MarkupContent) { (self.content, self.host) = (content, host) }

  @inlinable @inline(__always)
  package func withProps<Props, Result>(
    at offset: Int, as _: Props.Type, _ body: (Props) throws -> Result
  ) rethrows -> Result {
    try lend(&(content.address + offset).handle(as: Props.self).value, to: body)
  }

  /// The children of any host in this markup.
  package func children(of number: Int) -> [Child] {
    var children: [Child] = []
    content.shape.value.forEachChild(of: number) { part in
      switch part {
      case .hole(let index):
        children.append(.hole(index))
      case .host(let number):
        let host: MarkupShape.Host = content.shape.value.hosts[number]
        children.append(.host(number: number, type: host.type, propsOffset: host.offset))
      }
    }
    return children
  }

  /// A word that `make` works out once in a process, for all children of this shape.
  package func plan(variant: UInt32, making make: () -> Int) -> Int {
    let key: UInt64 = UInt64(truncatingIfNeeded: host) << 32 | UInt64(variant)
    return Self.plans.value(for: content.shape.value.type, variant: key, making: make).value
  }
}
