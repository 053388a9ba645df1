// Makes the server's nodes, or adopts those of the first HTML for them.

/** @type {Map<number, ChildNode>} */
let nodes = new Map();
/** @type {WeakMap<Node, {id: number, mask: number, followers: ChildNode[]}>} */
const records = new WeakMap();
/** What differed from the first HTML. It is null except while that is adopted.
 * @type {[number, number][] | null} */
let mismatches = null;

/** @type {(id: number) => any} */
const byID = (id) => nodes.get(id) || null;
/** @type {(node: Node | null) => number} */
const idOf = (node) => ((node && records.get(node)) || {id: 0}).id;
/** Raw markup is an empty text, and the nodes that follow it.
 * @type {(node: ChildNode) => ChildNode[]} */
const groupOf = (node) => [node, ...(records.get(node) || {followers: []}).followers];
/** @type {(id: number, how: number) => unknown} */
const differs = (id, how) => mismatches && mismatches.push([id, how]);

// A form's fields hide its members of the same name, so these come from the prototypes.
/** @type {(node: Node) => unknown} */
const remove = (node) => node.parentNode && node.parentNode.removeChild(node);
/** @type {(outer: Node, inner: Node | null) => boolean} */
const contains = (outer, inner) => Node.prototype.contains.call(outer, inner);
/** @type {(element: Element, selector: string) => any} */
const closest = (element, selector) => Element.prototype.closest.call(element, selector);
/** @type {(element: any) => CSSStyleDeclaration} */
const styleOf = (element) => Reflect.get(Object.getPrototypeOf(element), "style", element);

/** What holds an element's children. A `noscript` gets a template, so that nothing in it loads.
 * @type {(element: any) => ParentNode & Node} */
function inside(element) {
  if (element.localName === "noscript" && !element.content) {
    element.content = document.createElement("template").content;
  }
  return element.content instanceof DocumentFragment ? element.content : element;
}

/** @type {(read: Reader) => Map<string, string>} */
const readAttributes = (read) =>
  new Map(Array.from({length: read.number()}, () => [read.text(), read.text()]));

/** @type {(read: Reader, id: number) => Spec} */
function readSpec(read, id) {
  /** @type {Spec} */
  const spec = {
    id,
    kind: read.number(),
    text: read.text(),
    mask: 0,
    attributes: new Map(),
    children: [],
  };
  if (spec.kind !== ELEMENT) return spec;
  [spec.mask, spec.attributes] = [read.number(), readAttributes(read)];
  for (let child = read.number(); child; child = read.number())
    spec.children.push(readSpec(read, child));
  return spec;
}

/** @type {(node: ChildNode, parent: any, next: Node | null) => void} */
function place(node, parent, next) {
  // Unlike a removal and an insertion, moveBefore keeps focus, scrolling and animations.
  if (parent.moveBefore && node.isConnected && parent.isConnected) parent.moveBefore(node, next);
  else parent.insertBefore(node, next);
}

/** @type {(element: any, name: string, value: string | null) => void} */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  // A Content-Security-Policy forbids the attribute, and allows this.
  else if (name === "style") styleOf(element).cssText = value;
  else if (name.startsWith("xlink:"))
    element.setAttributeNS("http://www.w3.org/1999/xlink", name, value);
  else element.setAttribute(name, value);
  if (name === "autofocus" && value !== null) focusWishes.add(element);
  if (name === "value" || name === "checked") unsettle(element, 0);
  if (name === "selected") unsettle(element.closest("select"), 0);
}

/** @type {(element: Element, spec: Spec) => void} */
function fitAttributes(element, spec) {
  const wanted = new Set([...spec.attributes.keys()].map((name) => name.toLowerCase()));
  const style = element.getAttribute("data-tk-style") || element.getAttribute("style");
  element.removeAttribute("data-tk-style");
  let isSame = true;
  for (const name of element.getAttributeNames()) {
    const isTheVisitors = name === "open" && element.localName === "details";
    if (wanted.has(name.toLowerCase()) || name === "nonce" || isTheVisitors) continue;
    setAttribute(element, name, null);
    isSame = false;
  }
  for (const [name, value] of spec.attributes) {
    const isEqual = (name === "style" ? style : element.getAttribute(name)) === value;
    if (!isEqual || name === "style" || (name === "autofocus" && mismatches))
      setAttribute(element, name, value);
    isSame = isSame && isEqual;
  }
  if (!isSame) differs(spec.id, OTHER_ATTRIBUTES);
}

/** @type {(spec: Spec, parent: any) => ChildNode} */
function makeNode(spec, parent) {
  if (spec.kind !== ELEMENT) return document.createTextNode(spec.kind === TEXT ? spec.text : "");
  const holdsHTML =
    !parent.namespaceURI ||
    parent.namespaceURI === HTML ||
    ["foreignObject", "desc", "title", "mi", "mo", "mn", "ms", "mtext"].includes(
      parent.localName,
    );
  const space =
    spec.text === "svg"
      ? "http://www.w3.org/2000/svg"
      : spec.text === "math"
        ? "http://www.w3.org/1998/Math/MathML"
        : holdsHTML
          ? HTML
          : parent.namespaceURI;
  const element = parent.ownerDocument.createElementNS(
    space,
    space === HTML ? spec.text.toLowerCase() : spec.text,
  );
  if (spec.text === "style") element.nonce = script.nonce;
  return element;
}

/** @type {(node: Node | null, spec: Spec | undefined) => boolean} */
const fits = (node, spec) =>
  !!node &&
  !!spec &&
  (spec.kind === ELEMENT
    ? node.nodeName.toLowerCase() === spec.text.toLowerCase()
    : node instanceof Text);

/** A parser joins texts that stand side by side.
 * @type {(node: Node | null, text: string) => boolean} */
function splitOff(node, text) {
  if (!(node instanceof Text) || !node.data.startsWith(text)) return false;
  if (node.length > text.length) node.splitText(text.length);
  return true;
}

/** Finds the node of the first HTML that stands for `spec`, at `cursor` or just after it.
 * @type {(spec: Spec, next: Spec | undefined, cursor: ChildNode | null) => ChildNode | null} */
function claim(spec, next, cursor) {
  if (spec.kind === MARKUP || (spec.kind === TEXT && !spec.text)) return null;
  if (spec.kind === TEXT && next && next.kind !== ELEMENT && splitOff(cursor, spec.text))
    return cursor;
  // A parser puts a parent around rows and columns that are directly in a table.
  if (
    cursor &&
    {tr: "TBODY", col: "COLGROUP"}[spec.text] === cursor.nodeName &&
    cursor.firstChild
  ) {
    const first = cursor.firstChild;
    for (const child of [...cursor.childNodes]) place(child, cursor.parentNode, cursor);
    remove(cursor);
    return first;
  }
  for (let node = cursor, tries = 0; node && tries < 8; node = node.nextSibling, tries++) {
    if (fits(node, spec)) return node;
    if (fits(node, next)) break;
  }
  differs(spec.id, MISSING);
  return null;
}

/** Makes the node for `spec` from `found` or anew, and puts it before `cursor` unless it is that.
 * @type {(spec: Spec, found: ChildNode | null, parent: any, cursor: ChildNode | null,
 *   known: Map<number, ChildNode>) => ChildNode} The last of its nodes. */
function build(spec, found, parent, cursor, known) {
  const node = found || makeNode(spec, parent);
  const outer = mismatches;
  if (!found || spec.text === "noscript") mismatches = null;
  if (found) groupOf(found).slice(1).forEach(remove);
  /** @type {ChildNode[]} */
  const followers = [];
  nodes.set(spec.id, node);
  records.set(node, {id: spec.id, mask: spec.mask, followers});
  if (node instanceof Element) {
    if (spec.id !== 1) fitAttributes(node, spec);
    fill(inside(node), spec, known);
  } else if (spec.kind === TEXT && node.nodeValue !== spec.text) {
    differs(spec.id, OTHER_TEXT);
    node.nodeValue = spec.text;
    unsettle(parent, 0);
  }
  mismatches = outer;
  if (node !== cursor) place(node, parent, cursor);
  if (spec.kind !== MARKUP) return node;
  const range = document.createRange();
  range.selectNodeContents(parent);
  let last = node;
  for (const parsed of [...range.createContextualFragment(spec.text).childNodes]) {
    const next = last.nextSibling;
    const isThere =
      mismatches &&
      next &&
      (parsed instanceof Text ? splitOff(next, parsed.data) : parsed.isEqualNode(next));
    last = isThere ? next : parent.insertBefore(parsed, next);
    followers.push(last);
  }
  return last;
}

/** Gives `parent` the children of `spec`, and keeps those of its nodes that can stand for them.
 * @type {(parent: ParentNode & Node, spec: Spec, known: Map<number, ChildNode>) => void} */
function fill(parent, spec, known) {
  if (!mismatches) {
    const wanted = new Set(spec.children.map((child) => child.id));
    for (const child of [...parent.childNodes]) if (!wanted.has(idOf(child))) remove(child);
  }
  /** @type {ChildNode | null} */
  let last = null;
  const following = () => (last ? last.nextSibling : parent.firstChild);
  /** @type {(end: ChildNode | null) => void} */
  const removeUpTo = (end) => {
    if (following() !== end) differs(spec.id, EXTRA);
    for (let node = following(); node && node !== end; node = following()) remove(node);
  };
  spec.children.forEach((child, index) => {
    const found = mismatches
      ? claim(child, spec.children[index + 1], following())
      : known.get(child.id) || null;
    if (mismatches && found) removeUpTo(found);
    last = build(child, found, parent, following(), known);
  });
  removeUpTo(null);
}

/** @type {(node: ChildNode) => void} */
function forget(node) {
  nodes.delete(idOf(node));
  inside(node).childNodes.forEach(forget);
}
