/// An object that a test has finished with.
///
/// Sendable is sound because it is used again only after the test that made it has ended.
package struct Kept<Object>: @unchecked Sendable {
  package let object: Object

  package init(object: Object) { self.object = object }
}
