#if LiveServer
  import TokamakLive

  /// What stands around every page. Its props are the user's name.
  struct Frame: CompositeMarkupComponent {
    typealias Props = String?
    typealias Children = AnyNode

    private static let styles: String = """
      header{display:flex;gap:16px;align-items:center;padding:10px 24px;background:#1c2b40;color:#fff}
      header a{color:inherit}header form{margin-left:auto}main{max-width:760px;margin:0 auto;padding:8px 24px}
      table{width:100%;border-collapse:collapse}th,td{padding:6px 8px;text-align:left;border-bottom:1px solid #d0d4da}
      a{color:#0a58b8}.closed{color:#6b7280;text-decoration:line-through}.details{white-space:pre-wrap}
      label{display:block;margin:12px 0}label>*{display:block}input,select,textarea,button{font:inherit;padding:4px 8px}
      [role=alert]{color:#b42318}button[data-live-pending]{opacity:.5}
      #title,#details{width:100%;box-sizing:border-box}#file{padding:0}h1{margin:16px 0}h1,td a,.details{overflow-wrap:anywhere}
      .chart button{display:grid;grid-template-columns:9em 1fr;width:100%;padding:2px 0;border:0;background:none;text-align:left;cursor:pointer}
      .chart button::after{content:"";height:100%;width:calc(var(--share)*100%);background:#5b93dd;border-radius:3px}
      .tools{display:flex;gap:12px;align-items:center}.tools a{margin-left:auto}
      """

    static func body(props user: String?, children page: AnyNode, hooks: Hooks) -> some Markup {
      let nonce: String? = hooks.nonce()
      style(.nonce(nonce)) { styles }
      script(.nonce(nonce)) { Chart.script }
      header {
        strong { "Tracker" }
        if let user {
          a(.href("/")) { "Issues" }
          a(.href("/new")) { "New issue" }
          form(.method("post"), .action("/sign-out")) {
            "\(user) "
            button { "Sign out" }
          }
        }
      }
      main { page }
    }
  }
#endif
