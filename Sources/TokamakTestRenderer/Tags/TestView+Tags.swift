import TokamakKit
@_spi(Testing) import TokamakLive

extension TestView {
  /// The name of a tag's element, and nil for any other view.
  public var tag: String? { node.htmlElement?.name }

  /// An attribute of a tag. That of a flag which is set is empty.
  public subscript(attribute: String) -> String? { node.htmlElement?[attribute] }

  /// Chooses a file in an input that has `.onUpload`.
  public func upload(_ bytes: [UInt8], name: String, mediaType: String = "application/octet-stream")
    throws
  {
    try actOnPage("upload to") { $0.upload(bytes, name: name, mediaType: mediaType, to: $1) }
  }

  /// Dispatches an event that `.on` hears, as a script would.
  public func dispatch(_ name: String, detail: some Encodable = Int?.none) throws {
    let json: String = String(decoding: try JSONEncoder().encode(detail), as: UTF8.self)
    try actOnPage("dispatch \(name) at") { $0.dispatch(name, detail: json, at: $1) }
  }

  /// Whether it is a tag or a text, for which the rules of a live page hold.
  var isHTML: Bool { host.type == TextNode.self || tag != nil }

  var isBox: Bool { tag == "input" && ["checkbox", "radio"].contains(self["type"]?.lowercased()) }

  /// The value of a field, or else all the text inside.
  func text(of element: HTMLElement) -> String? {
    if ["input", "textarea", "select"].contains(element.name), !isBox,
      let value = host.peer.draft ?? element["value"] ?? (element.name == "input" ? "" : nil)
    {
      return value
    }
    if element.name == "select" {
      let options: [TestView] = findAll(tag: "option")
      let chosen: TestView? =
        options.last { $0["selected"] != nil }
        ?? options.first { element["multiple"] == nil && $0["disabled"] == nil }
      return chosen?["value"] ?? chosen?.text ?? ""
    }
    var texts: [String] = []
    host.walk { inner, _ in
      if inner.type == TextNode.self, let text = inner.props(String.self) { texts.append(text) }
      return true
    }
    return texts.isEmpty ? nil : texts.joined()
  }

  /// Its start tag, with what has been entered in it.
  func description(of element: HTMLElement) -> String {
    var attributes: [String: String] = Dictionary(element.attributes.map { ($0.name, $0.value) }) {
      $1
    }
    if let draft = host.peer.draft {
      attributes[isBox ? "checked" : "value"] = !isBox ? draft : draft == "1" ? "" : nil
    }
    let words: [String] = attributes.filter { !$0.key.hasPrefix("data-tk-on") }.sorted {
      $0.key < $1.key
    }
    .map { $1.isEmpty ? $0 : "\($0)=\(String(reflecting: $1))" }
    return "<\(([element.name] + words).joined(separator: " "))>"
  }

  /// Runs an action on a live page that is made from the tree as it now stands.
  func actOnPage(_ verb: String, _ action: (PageMirror, HostID) -> PageMirror.Outcome) throws {
    try act(verb) {
      guard let surface = host.surface else { return "its renderer is gone" }
      let (mirror, hosts): (PageMirror, [MountedHost<Slot>]) = surface.mirror()
      defer {
        for (index, host) in hosts.enumerated() { host.peer.draft = mirror.drafts[.at(index)] }
      }
      switch action(mirror, .at(hosts.firstIndex { $0 === host }!)) {
      case .done: return nil
      case .refused(let reason): return reason
      case .request(let request, let isLink):
        guard let browser = surface.root.peer.browser else {
          return "it leads to \(String(reflecting: request.target)), which takes a TestBrowser"
        }
        browser.add(Errands.Errand(request: request, keepsState: isLink))
        return nil
      }
    }
  }

  func focusOnPage() throws {
    guard let surface = host.surface else { return }
    let old: Int? = surface.focused.flatMap { old in surface.allHosts.firstIndex { $0 === old } }
    try actOnPage("focus") { $0.moveFocus(from: old.map(HostID.at), to: $1) }
    surface.noteFocus(on: host)
  }
}

extension Surface<TestView.Slot> {
  /// The root, and then the hosts that are attached, parents first.
  var allHosts: [MountedHost<Peer>] {
    var all: [MountedHost<Peer>] = [root]
    root.walk { host, _ in
      all.append(host)
      return true
    }
    return all
  }

  /// - Returns: The page, and the hosts in the order of their ids there.
  fileprivate func mirror() -> (PageMirror, [MountedHost<Peer>]) {
    let (mirror, hosts): (PageMirror, [MountedHost<Peer>]) = (PageMirror(), allHosts)
    var ids: [HostHandle: HostID] = [:]
    for (index, host) in hosts.enumerated() {
      let (id, parent): (HostID, HostID) = (
        .at(index), host.parent.flatMap { ids[$0.handle] } ?? .root
      )
      (ids[host.handle], mirror.drafts[id]) = (id, host.peer.draft)
      (host === root ? PageMirror.container : host.node).withHostView {
        mirror.renderer.create(id, in: parent, view: $0)
      }
      mirror.renderer.insert(id, into: parent, before: nil)
    }
    mirror.renderer.endCommit()
    return (mirror, hosts)
  }
}

extension HostID {
  fileprivate static func at(_ index: Int) -> HostID { HostID(UInt32(index + 1)) }
}
