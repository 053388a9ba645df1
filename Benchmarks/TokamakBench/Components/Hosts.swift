import TokamakCore

/// A `div` with a class.
struct Box: HostComponent {
  struct Props: Equatable {
    let className: String
  }

  typealias Children = [AnyNode]
}

/// A `span` with one text.
struct Text: HostComponent {
  struct Props: Equatable {
    let text: String
  }

  typealias Children = Null
}

/// An `a` with one text and a click handler.
struct Link: HostComponent {
  struct Props: Equatable {
    let text: String
    let onPress: Handler<()>
  }

  typealias Children = Null
}
