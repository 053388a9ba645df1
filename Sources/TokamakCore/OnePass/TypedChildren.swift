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
    case hole(Int, offset: Int)
    case host(number: Int, type: any HostComponent.Type, propsOffset: Int)
  }

  private static let notes: TypeTable<Int> = TypeTable()

  @usableFromInline let content: MarkupContent
  /// Their parent's number.
  package let host: Int

  init(of host: Int, in content: MarkupContent) { (self.content, self.host) = (content, host) }

  /// Where the offsets of props and holes count from.
  @inlinable package var address: _RawAddress { content.address }

  /// Calls the ``MarkupWriter``, which the markup must have.
  @inlinable @inline(__always)
  package func write(segment: Int, topProps: _RawAddress?, with pen: _Pen) -> _Pen {
    lend(&content.shape.value.writer!.value) { $0.write(segment, content.address, topProps, pen) }
  }

  package var hasWriter: Bool { content.shape.value.writer != nil }

  /// Whether a hole holds `Null`, as does a condition that is false.
  @inlinable @inline(__always)
  package func isEmpty(holeAt offset: Int) -> Bool {
    (content.address + offset).handle(as: NodeHead.self).value.kind == .null
  }

  /// The children of any host in this markup.
  package func children(of number: Int) -> [Child] {
    var children: [Child] = []
    content.shape.value.forEachChild(of: number) { part in
      switch part {
      case .hole(let index):
        children.append(.hole(index, offset: content.shape.value.holes[index].offset))
      case .host(let number):
        let host: MarkupShape.Host = content.shape.value.hosts[number]
        children.append(.host(number: number, type: host.type, propsOffset: host.offset))
      }
    }
    return children
  }

  @inlinable package var markupType: Any.Type { content.shape.value.type }

  /// A word that `make` works out once in a process, for all children of this shape.
  package func note(variant: UInt32, making make: () -> Int) -> Int {
    let key: UInt64 = UInt64(truncatingIfNeeded: host) << 32 | UInt64(variant)
    return Self.notes.value(for: markupType, variant: key, making: make).value
  }

  /// That word for the children of the outermost host, if it has been worked out.
  package static func note(forMarkup type: Any.Type, variant: UInt32) -> Int? {
    notes.find(type, UInt64(variant))?.value
  }
}
