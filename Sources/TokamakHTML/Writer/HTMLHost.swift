/// A host component that can be rendered to HTML. Conform your own hosts to it.
public protocol HTMLHost: HostComponent {
  /// Writes the host. Its child nodes go inside the elements that this leaves open, which are then
  /// closed.
  static func writeHTML(props: Props, children: Children, to html: HTMLWriter) throws

  // Its default is specialised in the conforming module. It is not for users.
  @_documentation(visibility: internal)
  static func _writeHTML(_ host: borrowing HostView, to html: HTMLWriter) throws
}

extension HTMLHost {
  @inlinable @_documentation(visibility: internal)
  public static func _writeHTML(_ host: borrowing HostView, to html: HTMLWriter) throws {
    try host.withStoredProps(as: Props.self) {
      try writeHTML(props: $0, children: host.children(as: Children.self), to: html)
    }
  }
}
