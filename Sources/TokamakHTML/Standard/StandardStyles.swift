/// The `style` element with the look of the standard components, or the place that it is to take.
struct StandardStyles: HTMLHost {
  enum Need { case never, onDemand, always }

  struct Props: Equatable {
    let need: Need
    let nonce: String?
  }

  typealias Children = Null

  static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    if props.need == .onDemand, html.specialElements.last?.role == .head {
      html.settings.hasPlaceForStandardStyles = true
      return html.add(.placeForStandardStyles)
    }
    try html.openElement("style", ["nonce": props.nonce])
    try html.text(HTMLDocument.standardStyles)
  }
}

extension HTMLDocument {
  /// The look of the standard components as CSS, and which of them take spare room. The rest of their
  /// layout is inline.
  public static let standardStyles: String = """
    :root{--tk-accent:#0a66d0;--tk-line:#d0d4da;--tk-fill:#f1f3f6}
    body{margin:0;font:15px/1.4 system-ui,sans-serif;color:#1c1f24}
    [class^=tk-]{box-sizing:border-box}
    \(spareRoomRules)
    .tk-button,.tk-field,.tk-segments button,.tk-tab-bar button{font:inherit;color:inherit}
    .tk-button{padding:6px 14px;border:1px solid var(--tk-line);border-radius:6px;\
    background:var(--tk-fill);color:var(--tk-accent)}
    .tk-field{min-width:0;padding:6px 8px;border:1px solid var(--tk-line);border-radius:4px}
    [class^=tk-]:disabled,.tk-segments button:disabled{opacity:.45}
    .tk-slider{margin:0;accent-color:var(--tk-accent)}
    .tk-progress{width:100%;flex-shrink:1e6;accent-color:var(--tk-accent)}
    .tk-checkbox input{margin:0 6px 0 0;vertical-align:middle;accent-color:var(--tk-accent)}
    .tk-switch{appearance:none;flex:none;margin:0;width:42px;height:24px;border-radius:12px;\
    background:radial-gradient(circle,#fff 9px,transparent 10px) left/24px no-repeat #aab0b9}
    .tk-switch:checked{background-position:right;background-color:var(--tk-accent)}
    .tk-segments{padding:2px;border-radius:8px;background:var(--tk-fill)}
    .tk-segments button{flex:1;padding:4px 12px;border:0;border-radius:6px;background:none}
    .tk-segments [aria-pressed=true]{background:#fff;box-shadow:0 1px 3px #0004}
    .tk-segments label{flex:1;padding:4px 12px;border-radius:6px;text-align:center}
    .tk-segments input{position:absolute;opacity:0}
    .tk-segments label:has(:checked){background:#fff;box-shadow:0 1px 3px #0004}
    .tk-segments label:has(:focus-visible){outline:auto}
    .tk-segments label:has(:disabled){opacity:.45}
    .tk-throbber{flex:none;border:3px solid;border-right-color:transparent;border-radius:50%}
    .tk-throbber[aria-busy=true]{animation:tk-spin 1s linear infinite}
    @keyframes tk-spin{to{rotate:1turn}}
    @media (prefers-reduced-motion){.tk-throbber[aria-busy=true]{animation:none}}
    .tk-list li{padding:8px 12px;border-bottom:1px solid var(--tk-line)}
    .tk-list ul+ul,.tk-grid ul+ul{border-top:12px solid transparent}
    .tk-backdrop{background:#0005}
    .tk-modal{padding:20px;border:0;border-radius:12px;color:inherit;box-shadow:0 8px 32px #0005}
    .tk-title{margin:0;padding:10px 16px;border-bottom:1px solid var(--tk-line);font-size:17px}
    .tk-title[data-large]{font-size:28px}
    .tk-tab-bar{border-top:1px solid var(--tk-line);background:var(--tk-fill)}
    .tk-tab-bar button{flex:1;padding:10px;border:0;background:none}
    .tk-tab-bar [aria-selected=true]{color:var(--tk-accent);font-weight:600}
    .tk-tab-bar img{height:20px;margin-inline-end:6px;vertical-align:middle}
    .tk-badge{margin-inline-start:6px;padding:0 6px;border-radius:9px;background:#c92a2a;\
    color:#fff;font-size:12px}
    """
}
