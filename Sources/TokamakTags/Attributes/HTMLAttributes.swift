// A nil value leaves the attribute out.

extension HTMLAttribute {
  /// The `abbr` attribute.
  @inlinable public static func abbr(_ value: String?) -> Self { Self("abbr", text: value) }
  /// The `accept` attribute.
  @inlinable public static func accept(_ value: String?) -> Self { Self("accept", text: value) }
  /// The `accept-charset` attribute.
  @inlinable public static func acceptCharset(_ value: String?) -> Self {
    Self("accept-charset", text: value)
  }
  /// The `accesskey` attribute.
  @inlinable public static func accesskey(_ value: String?) -> Self {
    Self("accesskey", text: value)
  }
  /// The `action` attribute. A script URL is replaced by a blank one.
  @inlinable public static func action(_ url: String?) -> Self { Self("action", url: url) }
  /// The `allow` attribute.
  @inlinable public static func allow(_ value: String?) -> Self { Self("allow", text: value) }
  /// The `allowfullscreen` flag.
  @inlinable public static func allowfullscreen(_ isSet: Bool = true) -> Self {
    Self("allowfullscreen", flag: isSet)
  }
  /// The `alt` attribute.
  @inlinable public static func alt(_ value: String?) -> Self { Self("alt", text: value) }
  /// The `as` attribute.
  @inlinable public static func `as`(_ value: String?) -> Self { Self("as", text: value) }
  /// The `async` flag.
  @inlinable public static func async(_ isSet: Bool = true) -> Self { Self("async", flag: isSet) }
  /// The `autocapitalize` attribute.
  @inlinable public static func autocapitalize(_ value: String?) -> Self {
    Self("autocapitalize", text: value)
  }
  /// The `autocomplete` attribute.
  @inlinable public static func autocomplete(_ value: String?) -> Self {
    Self("autocomplete", text: value)
  }
  /// The `autocorrect` attribute.
  @inlinable public static func autocorrect(_ value: String?) -> Self {
    Self("autocorrect", text: value)
  }
  /// The `autofocus` flag.
  @inlinable public static func autofocus(_ isSet: Bool = true) -> Self {
    Self("autofocus", flag: isSet)
  }
  /// The `autoplay` flag.
  @inlinable public static func autoplay(_ isSet: Bool = true) -> Self {
    Self("autoplay", flag: isSet)
  }
  /// The `blocking` attribute.
  @inlinable public static func blocking(_ value: String?) -> Self { Self("blocking", text: value) }
  /// The `capture` attribute.
  @inlinable public static func capture(_ value: String?) -> Self { Self("capture", text: value) }
  /// The `charset` attribute.
  @inlinable public static func charset(_ value: String?) -> Self { Self("charset", text: value) }
  /// The `checked` flag.
  @inlinable public static func checked(_ isSet: Bool = true) -> Self {
    Self("checked", flag: isSet)
  }
  /// The `cite` attribute. A script URL is replaced by a blank one.
  @inlinable public static func cite(_ url: String?) -> Self { Self("cite", url: url) }
  /// The `class` attribute.
  @inlinable public static func `class`(_ value: String?) -> Self { Self("class", text: value) }
  /// The `closedby` attribute.
  @inlinable public static func closedby(_ value: String?) -> Self { Self("closedby", text: value) }
  /// The `cols` attribute.
  @inlinable public static func cols(_ value: some AttributeValue) -> Self { Self("cols", value) }
  /// The `colspan` attribute.
  @inlinable public static func colspan(_ value: some AttributeValue) -> Self {
    Self("colspan", value)
  }
  /// The `command` attribute.
  @inlinable public static func command(_ value: String?) -> Self { Self("command", text: value) }
  /// The `commandfor` attribute.
  @inlinable public static func commandfor(_ value: String?) -> Self {
    Self("commandfor", text: value)
  }
  /// The `content` attribute.
  @inlinable public static func content(_ value: String?) -> Self { Self("content", text: value) }
  /// The `contenteditable` attribute.
  @inlinable public static func contenteditable(_ value: String?) -> Self {
    Self("contenteditable", text: value)
  }
  /// The `controls` flag.
  @inlinable public static func controls(_ isSet: Bool = true) -> Self {
    Self("controls", flag: isSet)
  }
  /// The `coords` attribute.
  @inlinable public static func coords(_ value: String?) -> Self { Self("coords", text: value) }
  /// The `crossorigin` attribute.
  @inlinable public static func crossorigin(_ value: String?) -> Self {
    Self("crossorigin", text: value)
  }
  /// The `data` attribute. A script URL is replaced by a blank one.
  @inlinable public static func data(_ url: String?) -> Self { Self("data", url: url) }
  /// The `datetime` attribute.
  @inlinable public static func datetime(_ value: String?) -> Self { Self("datetime", text: value) }
  /// The `decoding` attribute.
  @inlinable public static func decoding(_ value: String?) -> Self { Self("decoding", text: value) }
  /// The `default` flag.
  @inlinable public static func `default`(_ isSet: Bool = true) -> Self {
    Self("default", flag: isSet)
  }
  /// The `defer` flag.
  @inlinable public static func `defer`(_ isSet: Bool = true) -> Self { Self("defer", flag: isSet) }
  /// The `dir` attribute.
  @inlinable public static func dir(_ value: String?) -> Self { Self("dir", text: value) }
  /// The `dirname` attribute.
  @inlinable public static func dirname(_ value: String?) -> Self { Self("dirname", text: value) }
  /// The `disabled` flag.
  @inlinable public static func disabled(_ isSet: Bool = true) -> Self {
    Self("disabled", flag: isSet)
  }
  /// The `download` attribute.
  @inlinable public static func download(_ value: String?) -> Self { Self("download", text: value) }
  /// The `draggable` attribute.
  @inlinable public static func draggable(_ value: String?) -> Self {
    Self("draggable", text: value)
  }
  /// The `enctype` attribute.
  @inlinable public static func enctype(_ value: String?) -> Self { Self("enctype", text: value) }
  /// The `enterkeyhint` attribute.
  @inlinable public static func enterkeyhint(_ value: String?) -> Self {
    Self("enterkeyhint", text: value)
  }
  /// The `fetchpriority` attribute.
  @inlinable public static func fetchpriority(_ value: String?) -> Self {
    Self("fetchpriority", text: value)
  }
  /// The `for` attribute.
  @inlinable public static func `for`(_ value: String?) -> Self { Self("for", text: value) }
  /// The `form` attribute.
  @inlinable public static func form(_ value: String?) -> Self { Self("form", text: value) }
  /// The `formaction` attribute. A script URL is replaced by a blank one.
  @inlinable public static func formaction(_ url: String?) -> Self { Self("formaction", url: url) }
  /// The `formenctype` attribute.
  @inlinable public static func formenctype(_ value: String?) -> Self {
    Self("formenctype", text: value)
  }
  /// The `formmethod` attribute.
  @inlinable public static func formmethod(_ value: String?) -> Self {
    Self("formmethod", text: value)
  }
  /// The `formnovalidate` flag.
  @inlinable public static func formnovalidate(_ isSet: Bool = true) -> Self {
    Self("formnovalidate", flag: isSet)
  }
  /// The `formtarget` attribute.
  @inlinable public static func formtarget(_ value: String?) -> Self {
    Self("formtarget", text: value)
  }
  /// The `headers` attribute.
  @inlinable public static func headers(_ value: String?) -> Self { Self("headers", text: value) }
  /// The `height` attribute.
  @inlinable public static func height(_ value: some AttributeValue) -> Self {
    Self("height", value)
  }
  /// The `hidden` flag.
  @inlinable public static func hidden(_ isSet: Bool = true) -> Self { Self("hidden", flag: isSet) }
  /// The `high` attribute.
  @inlinable public static func high(_ value: some AttributeValue) -> Self { Self("high", value) }
  /// The `href` attribute. A script URL is replaced by a blank one.
  @inlinable public static func href(_ url: String?) -> Self { Self("href", url: url) }
  /// The `hreflang` attribute.
  @inlinable public static func hreflang(_ value: String?) -> Self { Self("hreflang", text: value) }
  /// The `http-equiv` attribute.
  @inlinable public static func httpEquiv(_ value: String?) -> Self {
    Self("http-equiv", text: value)
  }
  /// The `id` attribute.
  @inlinable public static func id(_ value: String?) -> Self { Self("id", text: value) }
  /// The `imagesizes` attribute.
  @inlinable public static func imagesizes(_ value: String?) -> Self {
    Self("imagesizes", text: value)
  }
  /// The `imagesrcset` attribute.
  @inlinable public static func imagesrcset(_ value: String?) -> Self {
    Self("imagesrcset", text: value)
  }
  /// The `inert` flag.
  @inlinable public static func inert(_ isSet: Bool = true) -> Self { Self("inert", flag: isSet) }
  /// The `inputmode` attribute.
  @inlinable public static func inputmode(_ value: String?) -> Self {
    Self("inputmode", text: value)
  }
  /// The `integrity` attribute.
  @inlinable public static func integrity(_ value: String?) -> Self {
    Self("integrity", text: value)
  }
  /// The `is` attribute.
  @inlinable public static func `is`(_ value: String?) -> Self { Self("is", text: value) }
  /// The `ismap` flag.
  @inlinable public static func ismap(_ isSet: Bool = true) -> Self { Self("ismap", flag: isSet) }
  /// The `itemid` attribute.
  @inlinable public static func itemid(_ value: String?) -> Self { Self("itemid", text: value) }
  /// The `itemprop` attribute.
  @inlinable public static func itemprop(_ value: String?) -> Self { Self("itemprop", text: value) }
  /// The `itemref` attribute.
  @inlinable public static func itemref(_ value: String?) -> Self { Self("itemref", text: value) }
  /// The `itemscope` flag.
  @inlinable public static func itemscope(_ isSet: Bool = true) -> Self {
    Self("itemscope", flag: isSet)
  }
  /// The `itemtype` attribute.
  @inlinable public static func itemtype(_ value: String?) -> Self { Self("itemtype", text: value) }
  /// The `kind` attribute.
  @inlinable public static func kind(_ value: String?) -> Self { Self("kind", text: value) }
  /// The `label` attribute.
  @inlinable public static func label(_ value: String?) -> Self { Self("label", text: value) }
  /// The `lang` attribute.
  @inlinable public static func lang(_ value: String?) -> Self { Self("lang", text: value) }
  /// The `list` attribute.
  @inlinable public static func list(_ value: String?) -> Self { Self("list", text: value) }
  /// The `loading` attribute.
  @inlinable public static func loading(_ value: String?) -> Self { Self("loading", text: value) }
  /// The `loop` flag.
  @inlinable public static func loop(_ isSet: Bool = true) -> Self { Self("loop", flag: isSet) }
  /// The `low` attribute.
  @inlinable public static func low(_ value: some AttributeValue) -> Self { Self("low", value) }
  /// The `max` attribute.
  @inlinable public static func max(_ value: some AttributeValue) -> Self { Self("max", value) }
  /// The `maxlength` attribute.
  @inlinable public static func maxlength(_ value: some AttributeValue) -> Self {
    Self("maxlength", value)
  }
  /// The `media` attribute.
  @inlinable public static func media(_ value: String?) -> Self { Self("media", text: value) }
  /// The `method` attribute.
  @inlinable public static func method(_ value: String?) -> Self { Self("method", text: value) }
  /// The `min` attribute.
  @inlinable public static func min(_ value: some AttributeValue) -> Self { Self("min", value) }
  /// The `minlength` attribute.
  @inlinable public static func minlength(_ value: some AttributeValue) -> Self {
    Self("minlength", value)
  }
  /// The `multiple` flag.
  @inlinable public static func multiple(_ isSet: Bool = true) -> Self {
    Self("multiple", flag: isSet)
  }
  /// The `muted` flag.
  @inlinable public static func muted(_ isSet: Bool = true) -> Self { Self("muted", flag: isSet) }
  /// The `name` attribute.
  @inlinable public static func name(_ value: String?) -> Self { Self("name", text: value) }
  /// The `nomodule` flag.
  @inlinable public static func nomodule(_ isSet: Bool = true) -> Self {
    Self("nomodule", flag: isSet)
  }
  /// The `nonce` attribute.
  @inlinable public static func nonce(_ value: String?) -> Self { Self("nonce", text: value) }
  /// The `novalidate` flag.
  @inlinable public static func novalidate(_ isSet: Bool = true) -> Self {
    Self("novalidate", flag: isSet)
  }
  /// The `open` flag.
  @inlinable public static func open(_ isSet: Bool = true) -> Self { Self("open", flag: isSet) }
  /// The `optimum` attribute.
  @inlinable public static func optimum(_ value: some AttributeValue) -> Self {
    Self("optimum", value)
  }
  /// The `pattern` attribute.
  @inlinable public static func pattern(_ value: String?) -> Self { Self("pattern", text: value) }
  /// The `ping` attribute. A script URL is replaced by a blank one.
  @inlinable public static func ping(_ url: String?) -> Self { Self("ping", url: url) }
  /// The `placeholder` attribute.
  @inlinable public static func placeholder(_ value: String?) -> Self {
    Self("placeholder", text: value)
  }
  /// The `playsinline` flag.
  @inlinable public static func playsinline(_ isSet: Bool = true) -> Self {
    Self("playsinline", flag: isSet)
  }
  /// The `popover` attribute.
  @inlinable public static func popover(_ value: String?) -> Self { Self("popover", text: value) }
  /// The `popovertarget` attribute.
  @inlinable public static func popovertarget(_ value: String?) -> Self {
    Self("popovertarget", text: value)
  }
  /// The `popovertargetaction` attribute.
  @inlinable public static func popovertargetaction(_ value: String?) -> Self {
    Self("popovertargetaction", text: value)
  }
  /// The `poster` attribute. A script URL is replaced by a blank one.
  @inlinable public static func poster(_ url: String?) -> Self { Self("poster", url: url) }
  /// The `preload` attribute.
  @inlinable public static func preload(_ value: String?) -> Self { Self("preload", text: value) }
  /// The `property` attribute.
  @inlinable public static func property(_ value: String?) -> Self { Self("property", text: value) }
  /// The `readonly` flag.
  @inlinable public static func readonly(_ isSet: Bool = true) -> Self {
    Self("readonly", flag: isSet)
  }
  /// The `referrerpolicy` attribute.
  @inlinable public static func referrerpolicy(_ value: String?) -> Self {
    Self("referrerpolicy", text: value)
  }
  /// The `rel` attribute.
  @inlinable public static func rel(_ value: String?) -> Self { Self("rel", text: value) }
  /// The `required` flag.
  @inlinable public static func required(_ isSet: Bool = true) -> Self {
    Self("required", flag: isSet)
  }
  /// The `reversed` flag.
  @inlinable public static func reversed(_ isSet: Bool = true) -> Self {
    Self("reversed", flag: isSet)
  }
  /// The `role` attribute.
  @inlinable public static func role(_ value: String?) -> Self { Self("role", text: value) }
  /// The `rows` attribute.
  @inlinable public static func rows(_ value: some AttributeValue) -> Self { Self("rows", value) }
  /// The `rowspan` attribute.
  @inlinable public static func rowspan(_ value: some AttributeValue) -> Self {
    Self("rowspan", value)
  }
  /// The `sandbox` attribute.
  @inlinable public static func sandbox(_ value: String?) -> Self { Self("sandbox", text: value) }
  /// The `scope` attribute.
  @inlinable public static func scope(_ value: String?) -> Self { Self("scope", text: value) }
  /// The `selected` flag.
  @inlinable public static func selected(_ isSet: Bool = true) -> Self {
    Self("selected", flag: isSet)
  }
  /// The `shadowrootmode` attribute.
  @inlinable public static func shadowrootmode(_ value: String?) -> Self {
    Self("shadowrootmode", text: value)
  }
  /// The `shape` attribute.
  @inlinable public static func shape(_ value: String?) -> Self { Self("shape", text: value) }
  /// The `size` attribute.
  @inlinable public static func size(_ value: some AttributeValue) -> Self { Self("size", value) }
  /// The `sizes` attribute.
  @inlinable public static func sizes(_ value: String?) -> Self { Self("sizes", text: value) }
  /// The `slot` attribute.
  @inlinable public static func slot(_ value: String?) -> Self { Self("slot", text: value) }
  /// The `span` attribute.
  @inlinable public static func span(_ value: some AttributeValue) -> Self { Self("span", value) }
  /// The `spellcheck` attribute.
  @inlinable public static func spellcheck(_ value: String?) -> Self {
    Self("spellcheck", text: value)
  }
  /// The `src` attribute. A script URL is replaced by a blank one.
  @inlinable public static func src(_ url: String?) -> Self { Self("src", url: url) }
  /// The `srcdoc` attribute.
  @inlinable public static func srcdoc(_ value: String?) -> Self { Self("srcdoc", text: value) }
  /// The `srclang` attribute.
  @inlinable public static func srclang(_ value: String?) -> Self { Self("srclang", text: value) }
  /// The `srcset` attribute. A script URL is replaced by a blank one.
  @inlinable public static func srcset(_ url: String?) -> Self { Self("srcset", url: url) }
  /// The `start` attribute.
  @inlinable public static func start(_ value: some AttributeValue) -> Self { Self("start", value) }
  /// The `step` attribute.
  @inlinable public static func step(_ value: some AttributeValue) -> Self { Self("step", value) }
  /// The `style` attribute.
  @inlinable public static func style(_ value: String?) -> Self { Self("style", text: value) }
  /// The `tabindex` attribute.
  @inlinable public static func tabindex(_ value: some AttributeValue) -> Self {
    Self("tabindex", value)
  }
  /// The `target` attribute.
  @inlinable public static func target(_ value: String?) -> Self { Self("target", text: value) }
  /// The `title` attribute.
  @inlinable public static func title(_ value: String?) -> Self { Self("title", text: value) }
  /// The `translate` attribute.
  @inlinable public static func translate(_ value: String?) -> Self {
    Self("translate", text: value)
  }
  /// The `type` attribute.
  @inlinable public static func type(_ value: String?) -> Self { Self("type", text: value) }
  /// The `usemap` attribute.
  @inlinable public static func usemap(_ value: String?) -> Self { Self("usemap", text: value) }
  /// The `value` attribute.
  @inlinable public static func value(_ value: some AttributeValue) -> Self { Self("value", value) }
  /// The `width` attribute.
  @inlinable public static func width(_ value: some AttributeValue) -> Self { Self("width", value) }
  /// The `wrap` attribute.
  @inlinable public static func wrap(_ value: String?) -> Self { Self("wrap", text: value) }
  /// The `writingsuggestions` attribute.
  @inlinable public static func writingsuggestions(_ value: String?) -> Self {
    Self("writingsuggestions", text: value)
  }
}
