import TokamakCore

/// A resource that already has its value.
package func ready(_ text: String) -> Resource<String> {
  let resource: Resource<String> = Resource()
  resource.resolve(text)
  return resource
}
