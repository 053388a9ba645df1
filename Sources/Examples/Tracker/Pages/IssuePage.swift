#if LiveServer
  import TokamakLive

  struct IssuePage: MarkupComponent {
    struct Props: Equatable {
      let issues: Issues
      let id: Int
    }

    static func body(props: Props, hooks: Hooks) throws -> some Markup {
      let (issues, id): (Issues, Int) = (props.issues, props.id)
      let (found, files): (Issue?, [(id: Int, name: String)]) = try hooks.load(
        issues, id, hooks.revision(of: issues)
      ) {
        try await (issues.issue(id), issues.files(of: id))
      }
      let setOpen: AsyncAction<Bool> = hooks.action { (isOpen: Bool) in
        try await issues.set(id, isOpen: isOpen)
      }
      if let issue = found {
        Head.node([.title(issue.title)])
        h1 { issue.title }
        p(.id("state")) {
          "\(issue.isOpen ? "Open" : "Closed"), \(issue.priority.name.lowercased()) priority, by \(issue.author)"
        }
        if issue.hours > 0 { p { "Estimate: \(issue.hours) h" } }
        p(.class("details")) { issue.details }
        button(.id("toggle"), .disabled(setOpen.isPending), .onClick { setOpen.run(!issue.isOpen) })
        {
          issue.isOpen ? "Close" : "Reopen"
        }
        h2 { "Files" }
        ul { for file in files { li { a(.href("/files/\(file.id)")) { file.name } } } }
        Attacher.node(props)
      } else {
        PageStatus.node(.notFound)
        h1 { "There is no issue \(id)." }
      }
    }
  }

  private struct Attacher: MarkupComponent {
    static func body(props: IssuePage.Props, hooks: Hooks) -> some Markup {
      let underWay: State<Upload?> = hooks.state(nil)
      // After a restart, a file input sends its file again. So each file that arrives gets a new input.
      let arrived: State<Int> = hooks.state(0)
      let keep: AsyncAction<Upload> = hooks.action { (upload: Upload) in
        try await props.issues.attach(upload.read(), name: upload.name, to: props.id)
      }
      input(
        .id("file"), .type("file"), .attribute("aria-label", "Attach a file"),
        .onUpload(limit: 10 << 20) { upload in
          underWay.set(upload.isComplete ? nil : upload)
          guard upload.isComplete else { return }
          keep.run(upload)
          arrived.set { $0 + 1 }
        }
      ).key(arrived.value)
      if let failure = underWay.value?.failure {
        p(.role("alert")) { failure }
      } else if let upload = underWay.value {
        progress(.value("\(upload.progress)"))
      }
    }
  }
#endif
