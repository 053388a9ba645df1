#if LiveServer
  import TokamakLiveServer

  /// The script's side of the counter's session. It checks each answer.
  struct Visitor {
    /// The container is 1, and nodes are numbered as they are made.
    private static var buttonID: Int { 3 }

    private(set) var clicks: Int = 0

    static func hello(to app: LiveApp) async -> String {
      let page: String = String(
        decoding: await app.respond(to: .init(target: "/")).body, as: UTF8.self)
      guard let version = page.firstMatch(of: /live\.js\?(\w+)/)?.1 else {
        fail("The page has no script.")
      }
      return #"[0,20,0,"\#(version)","/",""]"#
    }

    /// What the session answers to a click, for a server that only echoes to send as much.
    static func answer(to click: String) -> String {
      let number: Substring = Substring(click.utf8.dropFirst().prefix { $0 != UInt8(ascii: ",") })
      return #"[[\#(number),6,6,0],["Count: \#(number)"]]"#
    }

    mutating func click() -> String {
      clicks += 1
      return "[\(clicks),0,\(Self.buttonID)]"
    }

    func check(_ answer: some BidirectionalCollection<UInt8>) {
      let end: String = #""Count: \#(clicks)"]]"#
      guard clicks == 0 || answer.suffix(end.utf8.count).elementsEqual(end.utf8) else {
        fail("After \(clicks) clicks came \(String(decoding: answer, as: UTF8.self))")
      }
    }
  }
#endif
