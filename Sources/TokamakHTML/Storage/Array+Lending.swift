extension Array {
  /// Lends each element in turn, for as long as `body` gives true. A `for` loop would copy each, which
  /// for an enum or a tuple of strings costs more than most of our bodies.
  ///
  /// - Returns: The index at which it stopped, or nil.
  @inline(__always) @discardableResult
  func lendEach(while body: (Element) throws -> Bool) rethrows -> Int? {
    try unsafe withUnsafeBufferPointer { elements in
      // Nothing is written. The compiler trusts an `inout` value to stay as it is.
      let start: UnsafeMutablePointer<Element>? = unsafe .init(mutating: elements.baseAddress)
      for index in 0..<elements.count {
        guard try unsafe lend(&start.unsafelyUnwrapped[index], to: body) else { return index }
      }
      return nil
    }
  }
}
