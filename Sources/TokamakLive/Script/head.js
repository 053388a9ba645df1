// Keeps the head, and the attributes of `html` and `body`, as the server last described them. What
// other scripts have added there is left alone.

/** The elements of the last description, with their keys. Null before the first.
 * @type {{key: string, element: Element}[] | null} */
let ownHead = null;
/** The same for the attributes of `html` and of `body`.
 * @type {Map<string, string>[]} */
let ownAttributes = [];

/** Equal for elements that say the same. A browser hides the nonce of one that is in the page.
 * @type {(element: Element) => string} */
function headKey(element) {
  const names = element.getAttributeNames().filter((name) => name !== "nonce");
  const attributes = names.sort().map((name) => [name, element.getAttribute(name)]);
  return JSON.stringify([element.localName, attributes, element.textContent]);
}

/** @type {(element: Element, old: Map<string, string>, wanted: Map<string, string>) => void} */
function changeDocumentAttributes(element, old, wanted) {
  if (old.get("style") !== wanted.get("style")) removeStandIns(element);
  for (const name of old.keys()) if (!wanted.has(name)) writeAttribute(element, name, null);
  for (const [name, value] of wanted)
    if (old.get(name) !== value) writeAttribute(element, name, value);
}

/** @type {(markup: string) => void} */
function applyHead(markup) {
  // The page's policy holds for a parsed document too, and forbids a `style` attribute.
  const parsed = new DOMParser().parseFromString(
    markup.replace(/(<(?:html|body)\b[^>]* )style="/g, '$1tk-style="'),
    "text/html",
  );
  /** @type {(attribute: Attr) => [string, string]} */
  const pairOf = ({name, value}) => [name === "tk-style" ? "style" : name, value];
  const attributes = [parsed.documentElement, parsed.body].map(
    (element) => new Map([...element.attributes].map(pairOf)),
  );
  const isFirst = !ownHead;
  [document.documentElement, document.body].forEach((element, index) => {
    if (!isFirst) changeDocumentAttributes(element, ownAttributes[index], attributes[index]);
  });
  ownAttributes = attributes;

  const unused =
    ownHead || [...document.head.children].map((element) => ({key: headKey(element), element}));
  const wanted = [...parsed.querySelectorAll("meta,link,style,script")].filter(
    (element) => !element.closest("noscript"),
  );
  /** @type {{key: string, element: Element}[]} */
  const own = [];
  for (const element of wanted) {
    const key = headKey(element);
    const index = unused.findIndex((it) => it.key === key);
    if (index >= 0) {
      own.push(...unused.splice(index, 1));
      continue;
    }
    // The first HTML has run its scripts, so one that differs in the session is not run again.
    const isScript = element.localName === "script";
    if (!isScript || !isFirst) {
      const previous = own.map((it) => it.element).filter((it) => it.isConnected).pop();
      document.head.insertBefore(element, previous ? previous.nextSibling : null);
      if (isScript) runInTurn(element);
    }
    own.push({key, element});
  }
  if (!isFirst) for (const {element} of unused) element.remove();
  ownHead = own;
}
