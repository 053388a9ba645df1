/// Tells in which stored properties the props of two nodes of one component differ.
final class PropFields {
  private let address: (NodeView) -> RawAddress
  /// Those that are Equatable, up to one for each bit of a mask.
  private let fields: [(field: StoredField, type: any Equatable.Type)]
  /// The bits of those that are a `Unique`, such as a handler.
  private let uniques: UInt64

  init(of node: NodeView) {
    func open<C: Component>(_: C.Type) -> (Any.Type, (NodeView) -> RawAddress) {
      (C.Props.self, { RawAddress($0.props(as: C.Props.self)) })
    }
    let component: any Component.Type = node.type
    let (type, address): (Any.Type, (NodeView) -> RawAddress) = open(component)
    self.address = address
    // Names that start with an underscore are the insides of `Int`, `String` and the like.
    let named: [StoredField] = storedFields(of: type).filter {
      $0.isStrong && !$0.name.isEmpty && !$0.name.hasPrefix("_")
    }
    fields = Array(
      named.compactMap { field in (field.type as? any Equatable.Type).map { (field, $0) } }
        .prefix(UInt64.bitWidth))
    uniques = fields.enumerated().reduce(0) {
      $0 | ($1.element.type is any MaybeUnique.Type ? 1 << $1.offset : 0)
    }
  }

  /// A bit for each field that differs.
  func changes(from old: NodeView, to new: NodeView) -> UInt64 {
    let (left, right): (RawAddress, RawAddress) = (address(old), address(new))
    var mask: UInt64 = 0
    for index in fields.indices {
      let offset: Int = fields[index].field.offset
      if !fields[index].type.areEqual(at: left + offset, right + offset) { mask |= 1 << index }
    }
    return mask
  }

  /// Whether the props are equal, or differ in nothing but handlers and the like.
  func areAlike(_ left: NodeView, _ right: NodeView) -> Bool {
    guard uniques != 0, uniques.nonzeroBitCount < fields.count else {
      return left.type._propsAreEqual(left, right)
    }
    return changes(from: left, to: right) & ~uniques == 0
  }

  func names(of mask: UInt64) -> [String] {
    fields.indices.filter { mask >> $0 & 1 == 1 }.map { fields[$0].field.name }
  }

  func value(at index: Int, of node: NodeView) -> Any {
    fields[index].type.value(at: address(node) + fields[index].field.offset)
  }
}

/// The ``PropFields`` of each component, worked out once.
struct PropTables {
  private var tables: [ObjectIdentifier: PropFields] = [:]
  private var last: (type: ObjectIdentifier, fields: PropFields)?

  mutating func fields(of node: NodeView) -> PropFields {
    if let last, last.type == node.typeID { return last.fields }
    let fields: PropFields = tables[node.typeID] ?? PropFields(of: node)
    (tables[node.typeID], last) = (fields, (node.typeID, fields))
    return fields
  }
}

extension Equatable {
  fileprivate static func areEqual(at left: RawAddress, _ right: RawAddress) -> Bool {
    left.handle(as: Self.self).value == right.handle(as: Self.self).value
  }

  fileprivate static func value(at address: RawAddress) -> Any {
    address.handle(as: Self.self).value
  }
}
