#if LiveServer
  import TokamakLive

  enum SignInProblem: String {
    case wrong, taken, weak

    var message: String {
      switch self {
      case .wrong: "That name or password is wrong."
      case .taken: "That name is taken."
      case .weak: "Choose a name of up to 40 characters, and a password of at least 8."
      }
    }
  }

  /// Its form has no handler, as only a plain request can be answered with a cookie.
  struct SignInPage: MarkupComponent {
    static func body(props problem: SignInProblem?, hooks: Hooks) -> some Markup {
      h1 { "Sign in" }
      if let problem { p(.role("alert")) { problem.message } }
      form(.method("post"), .action("/sign-in")) {
        label {
          "Name"
          input(.id("name"), .name("name"), .required(), .autocomplete("username"), .autofocus())
        }
        label {
          "Password"
          input(.id("password"), .name("password"), .type("password"), .required())
        }
        button(.id("enter")) { "Sign in" }
        " "
        button(.id("join"), .name("isNew"), .value("true")) { "Create an account" }
      }
    }
  }
#endif
