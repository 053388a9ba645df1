import TokamakTags

/// The mistakes that the tests seed into the app, one at a time.
enum Regression: String {
  case unstableHandler, lostKey, wideContext, wideSelector, heavyLoop, doubledPage
  case heavyCell, doubledSelector, eagerDraft

  static let seeded: Regression? = ProcessInfo.processInfo.environment["REGRESSION"].flatMap(
    Self.init)
}

struct Mail: Equatable, Identifiable {
  let id: Int
  var subject: String { "Mail \(id)" }
}

struct Theme: Equatable {
  var color: String = "black"
  /// Has no business here: it changes with each key that is typed.
  var draft: String = ""
}

struct Mailbox: Equatable {
  var starred: Set<Int> = []
}

let theme: Context<Theme> = Context(default: Theme())
let mailbox: Store<Mailbox> = Store(Mailbox())

struct Inbox: LeafComponent {
  struct Props: Equatable {
    var mails: [Mail] = (0..<200).map(Mail.init)
    var draft: String = ""
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let selected: State<Int?> = hooks.state(nil)
    let stable: Handler<Int> = hooks.handler(Null()) { selected.set($0) }
    let onSelect: Handler<Int> =
      Regression.seeded == .unstableHandler ? Handler { selected.set($0) } : stable
    let rows: [AnyNode] = props.mails.map { mail in
      let row: AnyNode = Row.node(
        .init(mail: mail, isSelected: mail.id == selected.value, onSelect: onSelect))
      return Regression.seeded == .lostKey ? row : row.key(mail.id)
    }
    return theme.provider(
      Theme(draft: Regression.seeded == .wideContext ? props.draft : ""),
      Fragment.node([Search.node(props.draft), Element.node(.init("ul"), rows)]))
  }
}

struct Search: MarkupComponent {
  typealias Props = String

  static func body(props draft: String, hooks: Hooks) -> some Markup {
    p { matches(for: draft) }
  }

  /// The loop allocates nothing and changes no output, so only time and instructions show it.
  private static func matches(for draft: String) -> String {
    var (hash, turns): (UInt64, Int) = (1, Regression.seeded == .heavyLoop ? 300_000 : 10)
    while turns > 0 { (hash, turns) = ((hash ^ hash >> 7) &* 31 &+ 1, turns - 1) }
    return hash == 0 ? "" : draft
  }
}

struct Row: MarkupComponent {
  struct Props: Equatable {
    let mail: Mail
    let isSelected: Bool
    let onSelect: Handler<Int>
  }

  static func body(props: Props, hooks: Hooks) -> some Markup {
    let color: String = hooks.context(theme).color
    li(.class(props.isSelected ? "selected" : color)) {
      props.mail.subject
      Star.node(props.mail.id)
    }
  }
}

struct Star: MarkupComponent {
  typealias Props = Int

  static func body(props id: Int, hooks: Hooks) -> some Markup {
    let starred: Set<Int> = hooks.select(mailbox) {
      Regression.seeded == .wideSelector ? $0.starred : $0.starred.intersection([id])
    }
    if Regression.seeded == .doubledSelector { Unread.node() }
    span { starred.contains(id) ? "★" : "☆" }
  }
}

/// Its selector always gives the same, so a write to the store never renders it.
struct Unread: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    _ = hooks.select(mailbox) { $0.starred.contains(-1) }
    return Null.node()
  }
}

func page() -> AnyNode {
  HTMLDocument.node(.init(title: "Inbox")) {
    Inbox.node(.init())
    if Regression.seeded == .doubledPage { Inbox.node(.init()) }
  }
}
