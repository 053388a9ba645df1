#if LiveServer
  import TokamakLive

  struct NewIssuePage: MarkupComponent {
    struct Props: Equatable {
      let issues: Issues
      let author: String
    }

    static func body(props: Props, hooks: Hooks) -> some Markup {
      let (errors, navigator): (State<FormErrors>, Navigator) = (
        hooks.state(FormErrors()), hooks.navigator()
      )
      // It stays true until the next page shows, so that a second click makes no second issue.
      let isSaved: State<Bool> = hooks.state(false)
      let save: AsyncAction<FormFields> = hooks.action { (fields: FormFields) in
        do {
          let id: Int = try await props.issues.add(checked(fields), by: props.author)
          isSaved.set(true)
          navigator.go(to: "/issues/\(id)")
        } catch let found as FormErrors {
          errors.set(found)
        }
      }
      h1 { "New issue" }
      form(.onSubmit(save.run)) {
        field("Title", errors.value["title"], input(.id("title"), .name("title"), .autofocus()))
        field(
          "Priority", errors.value["priority"],
          select(.id("priority"), .name("priority")) {
            for priority in Issue.Priority.allCases {
              option(.value(priority.rawValue), .selected(priority == .normal)) { priority.name }
            }
          })
        field("Estimate in hours", errors.value["hours"], input(.id("hours"), .name("hours")))
        field(
          "Details", errors.value["details"], textarea(.id("details"), .name("details"), .rows(4)))
        button(.id("save"), .disabled(save.isPending || isSaved.value)) { "Save" }
      }
    }

    private static func checked(_ fields: FormFields) throws(FormErrors) -> Issue.Draft {
      let draft: Issue.Draft = try fields.decode()
      var errors: FormErrors = FormErrors()
      // One `Character` can hold any number of accents, and so would be no limit.
      if draft.title.unicodeScalars.count > 120 {
        errors.messages["title"] = "Use at most 120 characters."
      }
      if draft.hours ?? 0 < 0 { errors.messages["hours"] = "Enter 0 or more." }
      guard errors.messages.isEmpty else { throw errors }
      return draft
    }

    private static func field(_ title: String, _ error: String?, _ control: some Markup)
      -> some Markup
    {
      label {
        title
        control
        if let error { span(.role("alert")) { error } }
      }
    }
  }
#endif
