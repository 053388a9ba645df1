// The tree of models, and the DOM that follows it.
//
// Others change the DOM too: a visitor types and opens things, and a translator swaps texts for
// elements of its own. So a message is compared with the models and never with the DOM, and only
// what the server has changed is touched.

/** @type {Map<number, Model>} */
let models = new Map();
/** @type {WeakMap<Node, Model>} */
const modelsByNode = new WeakMap();
/** Those in which a patch needed a child that someone else had taken away.
 * @type {Set<Model>} */
const disturbed = new Set();

/** @type {(id: number) => any} */
const byID = (id) => models.get(id) || null;
/** The model of a node of this session.
 * @type {(node: any) => any} */
function modelOf(node) {
  const model = node && modelsByNode.get(node);
  return model && models.get(model.id) === model ? model : null;
}
/** @type {(node: Node | null) => number} */
const idOf = (node) => (modelOf(node) || {id: 0}).id;
/** @type {(model: Model) => ChildNode[]} */
const nodesOf = (model) => [model.dom, ...model.followers];

/** @type {(model: Model) => Model[]} */
function childrenOf(model) {
  const children = [];
  for (let child = model.first; child; child = child.next) children.push(child);
  return children;
}

/** What holds an element's children. A `noscript` gets a template, so that nothing in it loads.
 * @type {(element: any) => any} */
function inside(element) {
  if (element.localName === "noscript" && !element.content) {
    element.content = document.createElement("template").content;
  }
  return element.content instanceof DocumentFragment ? element.content : element;
}

/** @type {(read: Reader, id: number) => Spec} */
function readSpec(read, id) {
  const [kind, text] = [read.number(), read.text()];
  /** @type {Spec} */
  const spec = {id, kind, text, mask: 0, attributes: new Map(), children: []};
  if (kind !== ELEMENT) return spec;
  spec.mask = read.number();
  for (let count = read.number(); count > 0; count--) spec.attributes.set(read.text(), read.text());
  for (let child = read.number(); child; child = read.number())
    spec.children.push(readSpec(read, child));
  return spec;
}

// Making nodes

/** A model with no attributes and no children yet.
 * @type {(spec: Spec, dom: Node) => Model} */
function makeModel({id, kind, text, mask}, dom) {
  const links = {parent: null, previous: null, next: null, first: null, last: null};
  const model = {id, kind, text, mask, attributes: new Map(), dom, followers: [], ...links};
  models.set(id, model);
  modelsByNode.set(dom, model);
  return model;
}

/** @type {(name: string, parent: any) => string} */
function namespaceOf(name, parent) {
  if (name === "svg") return "http://www.w3.org/2000/svg";
  if (name === "math") return "http://www.w3.org/1998/Math/MathML";
  const holdsHTML = /^(foreignObject|desc|title|m[ions]|mtext)$/.test(parent.localName);
  return (!holdsHTML && parent.namespaceURI) || HTML;
}

/** @type {(spec: Spec, parent: any) => Node} */
function makeNode({kind, text, attributes}, parent) {
  if (kind !== ELEMENT) return document.createTextNode(kind === TEXT ? text : "");
  if (text === "script") return makeIdleScript();
  const space = namespaceOf(text, parent);
  const name = space === HTML ? text.toLowerCase() : text;
  const element = parent.ownerDocument.createElementNS(space, name, {is: attributes.get("is")});
  if (name === "style") element.nonce = script.nonce;
  return element;
}

/** @type {(markup: string, parent: Node) => ChildNode[]} */
function parse(markup, parent) {
  const range = document.createRange();
  range.selectNodeContents(parent);
  return [...range.createContextualFragment(markup).childNodes];
}

/** The model for `spec`: one of `known`, changed to match, or else a new one. It is not placed.
 * @type {(spec: Spec, parent: any, known: Map<number, Model>) => Model} */
function build(spec, parent, known) {
  const old = known.get(spec.id);
  const model = old || makeModel(spec, makeNode(spec, parent));
  models.set(spec.id, model);
  if (spec.kind === MARKUP && !old) model.followers = parse(spec.text, parent);
  if (spec.kind === TEXT && model.text !== spec.text) setText(model, spec.text);
  if (spec.kind !== ELEMENT) return model;
  if (spec.text === "script" && !old) scriptsToRun.add(model);
  setAttributes(model, spec.attributes);
  const children = spec.children.map((child) => build(child, inside(model.dom), known));
  const wanted = new Set(children);
  for (const child of childrenOf(model)) if (!wanted.has(child)) detach(child);
  let cursor = model.first;
  for (const child of children) {
    if (child === cursor) cursor = child.next;
    else insert(child, model, cursor);
  }
  setMask(model, spec.mask);
  return model;
}

// Changing the tree

/** @type {(model: Model, parent: Model, next: Model | null) => void} */
function link(model, parent, next) {
  const previous = next ? next.previous : parent.last;
  Object.assign(model, {parent, previous, next});
  if (previous) previous.next = model;
  else parent.first = model;
  if (next) next.previous = model;
  else parent.last = model;
}

/** @type {(model: Model) => void} */
function unlink(model) {
  const {parent, previous, next} = model;
  if (!parent) return;
  if (previous) previous.next = next;
  else parent.first = next;
  if (next) next.previous = previous;
  else parent.last = previous;
  model.parent = model.previous = model.next = null;
}

/** Whether the DOM can take a change among the children of `parent` as it comes. If not, it is
 * brought up to date at the end of the patch.
 * @type {(parent: Model | null, child: Model | null) => boolean} */
function canChange(parent, child) {
  if (!parent) return true;
  noteContentChange(parent);
  if (isInEditedText(parent) || isInWidget(parent)) return false;
  const holder = inside(parent.dom);
  if (child && nodesOf(child).some((node) => node.parentNode !== holder)) disturbed.add(parent);
  return !disturbed.has(parent);
}

/** @type {(node: ChildNode, parent: any, next: Node | null) => void} */
function place(node, parent, next) {
  // Unlike a removal and an insertion, moveBefore keeps the focus, animations and the top layer.
  if (parent.moveBefore && node.isConnected && parent.isConnected) {
    parent.moveBefore(node, next);
    if (contains(node, document.activeElement)) restoreCaret(document.activeElement);
  } else {
    rememberTopLayer(node);
    parent.insertBefore(node, next);
  }
  hasPlacedNodes = true;
}

/** @type {(model: Model, parent: Model, next: Model | null) => void} */
function insert(model, parent, next) {
  canChange(model.parent, model);
  unlink(model);
  link(model, parent, next);
  if (!canChange(parent, next)) return;
  for (const node of nodesOf(model)) place(node, inside(parent.dom), next && next.dom);
}

/** @type {(model: Model) => void} */
function detach(model) {
  if (canChange(model.parent, model)) {
    nodesOf(model).forEach(rememberTopLayer);
    nodesOf(model).forEach(remove);
  }
  unlink(model);
}

/** @type {(model: Model, text: string) => void} */
function setText(model, text) {
  model.text = text;
  if (canChange(model.parent, model)) model.dom.data = text;
}

/** @type {(model: Model) => void} */
function forget(model) {
  models.delete(model.id);
  childrenOf(model).forEach(forget);
}

/** Gives an element the children of its model, and no others.
 * @type {(model: Model) => void} */
function restoreChildren(model) {
  const [holder, children] = [inside(model.dom), childrenOf(model)];
  const wanted = new Set(children.flatMap(nodesOf));
  for (const node of [...holder.childNodes]) if (!wanted.has(node)) remove(node);
  let cursor = holder.firstChild;
  for (const node of wanted) {
    if (node === cursor) cursor = node.nextSibling;
    else place(node, holder, cursor);
  }
  for (const {kind, dom, text} of children) if (kind === TEXT && dom.data !== text) dom.data = text;
}

function settleNodes() {
  disturbed.forEach(restoreChildren);
  disturbed.clear();
}
