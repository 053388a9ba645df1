@_spi(Adoption) import TokamakHTML

/// What the handlers of a tag attach to it.
enum TagHandler: Equatable {
  case click(Handler<()>)
  case input(Handler<String>)
  case change(Handler<String>)
  case check(Handler<Bool>)
  case submit(Handler<FormFields>)
  case keyDown(Handler<KeyPress>)
  case focus(Handler<()>)
  case blur(Handler<()>)
  // Indirect, so that a handler of any other kind fits its attachment with no box of its own.
  indirect case wish(Focus)
  indirect case upload(Handler<Upload>, limit: Int)
  /// It gets the event's detail as JSON.
  indirect case named(String, Handler<String>)
}

extension TagHandler: DefaultPreventing {
  var preventedDefault: PreventedDefault? {
    switch self {
    case .click: .click
    case .submit: .submit
    default: nil
    }
  }
}

extension Listening {
  init(_ element: HTMLElement, of host: HostID, in events: EventDispatcher) {
    self.init()
    var takesEdits: Bool = false
    for case let handler as TagHandler in element.attachments {
      switch handler {
      case .click(let action): onClick(action)
      case .input(let action): on(.input) { action.value($0.value) }
      case .change(let action): on(.change) { action.value($0.value) }
      case .check(let action): on(.change) { action.value($0.isChecked) }
      case .submit(let action): on(.submit) { action.value(FormFields(inTurn: $0.texts)) }
      case .keyDown(let action): on(.keyDown) { action.value($0.keyPress) }
      case .focus(let action): on(.focus) { _ in action.value(()) }
      case .blur(let action): on(.blur) { _ in action.value(()) }
      case .wish(let wish): events.focus.connect(wish, of: host, to: &self)
      case .upload(let action, let limit):
        on(.upload) { [uploads = events.uploads] in
          uploads.take($0, for: UploadReceiver.Input(host: host, limit: limit, handler: action))
        }
      case .named(let name, let action): on(.named) { if $0.value == name { action.value($0[2]) } }
      }
      switch handler {
      case .input, .change, .check: takesEdits = true
      default: break
      }
    }
    // A box that is not checked has no attribute to tell that state decides.
    isControlled =
      takesEdits
      && (element["value"] != nil || ["checkbox", "radio"].contains(element["type"]?.lowercased()))
  }
}
