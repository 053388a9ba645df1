protocol AnyUnique {
  var boundArgument: Any? { get }
}

extension Unique: AnyUnique {
  var boundArgument: Any? { storage.isBound ? storage.box(as: BoundAction.self).argument : nil }
}

/// A `Unique`, or an optional one.
protocol MaybeUnique {}

extension Unique: MaybeUnique {}
extension Optional: MaybeUnique where Wrapped: MaybeUnique {}

/// A type of ours whose fields would mean nothing to a user.
package protocol ShownAsOther {
  var shown: Any { get }
}

extension State: ShownAsOther { package var shown: Any { value } }
extension ReducerState: ShownAsOther { package var shown: Any { value } }
extension Reduced: ShownAsOther { package var shown: Any { value } }
extension Memo: ShownAsOther { package var shown: Any { value } }
extension ProvidedValue: ShownAsOther { package var shown: Any { value } }
extension AnyEquatable: ShownAsOther { package var shown: Any { value } }
extension Transition: ShownAsOther { package var shown: Any { isPending } }

extension AnyNode: ShownAsOther {
  package var shown: Any {
    let children: [AnyNode] = childNodes()
    return (
      node: componentType, key: head.keyKind == .none ? nil : keyDescription, props: props,
      children: children.isEmpty ? nil : children
    )
  }
}
