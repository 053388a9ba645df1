// Makes models for the nodes that are in the page already: those of the first HTML, or those of a
// session that the server has lost. A node that is kept keeps its focus, scrolling and playback.

const [OTHER_TEXT, OTHER_ATTRIBUTES, MISSING, EXTRA] = [0, 1, 2, 3];

/** What a parser puts around rows and columns that are directly in a table. */
const IMPLIED_PARENTS = new Map([
  ["tr", "TBODY"],
  ["col", "COLGROUP"],
]);

/** Where the page differed from the server's tree, by id and kind.
 * @type {[number, number][]} */
let mismatches = [];

/** What an attribute of the first HTML stands for, in place of one that is unsafe or blocked
 * without us.
 * @type {(name: string) => string | undefined} */
function standsFor(name) {
  const [, kind] = /^data-tk-(style|submit|formmethod|click)(-\d+)?$/.exec(name) || [];
  return kind === "submit" ? "method" : kind;
}

/** @type {(element: any) => string | null} Its style, which the attribute may spell otherwise. */
function removeStandIns(element) {
  let style = null;
  for (const name of element.getAttributeNames()) {
    const real = standsFor(name);
    if (!real) continue;
    const value = element.getAttribute(name);
    element.removeAttribute(name);
    if (real === "style") style = value;
    if (real !== "click") writeAttribute(element, real, value || null);
  }
  return style;
}

/** The attributes that the first HTML gave an element, spelt as in `spec`.
 * @type {(element: any, spec: Spec) => Map<string, string>} */
function attributesInHTML(element, spec) {
  const style = removeStandIns(element);
  const spellings = new Map([...spec.attributes.keys()].map((name) => [name.toLowerCase(), name]));
  const found = new Map();
  for (const name of element.getAttributeNames())
    found.set(spellings.get(name.toLowerCase()) || name, element.getAttribute(name));
  if (style !== null) found.set("style", style);
  // A browser hides the nonce, and the server adds it to some elements by itself. The visitor may
  // have opened, closed or revealed the element.
  const isUnknown = (/** @type {string} */ name) =>
    name === "nonce" ||
    (name === "hidden" &&
      !found.has(name) &&
      /^until-found$/i.test(spec.attributes.get(name) || "")) ||
    (name === "open" &&
      /^(details|dialog)$/.test(spec.text) &&
      (element.open || early.toggled.has(element)));
  for (const name of ["nonce", "hidden", "open"].filter(isUnknown)) {
    if (spec.attributes.has(name)) found.set(name, spec.attributes.get(name));
    else found.delete(name);
  }
  return found;
}

/** @type {(node: any, spec: Spec | undefined) => boolean} */
function fits(node, spec) {
  if (!node || !spec) return false;
  if (spec.kind !== ELEMENT) return node instanceof Text;
  if (node.nodeName.toLowerCase() !== spec.text.toLowerCase()) return false;
  // What was typed into one kind of field must not show in another.
  const type = spec.attributes.get("type") || "";
  return spec.text !== "input" || (node.getAttribute("type") || "") === type;
}

/** A parser joins texts that stand side by side.
 * @type {(node: Node | null, text: string) => boolean} */
function splitOff(node, text) {
  if (!(node instanceof Text) || !node.data.startsWith(text)) return false;
  if (node.length > text.length) node.splitText(text.length);
  return true;
}

/** Finds the node that stands for `spec`, at `cursor` or just after it.
 * @type {(spec: Spec, next: Spec | undefined, cursor: ChildNode | null) => ChildNode | null} */
function claim(spec, next, cursor) {
  if (spec.kind === MARKUP || (spec.kind === TEXT && !spec.text)) return null;
  if (spec.kind === TEXT && next && next.kind !== ELEMENT && splitOff(cursor, spec.text))
    return cursor;
  const added = spec.kind === ELEMENT && IMPLIED_PARENTS.get(spec.text);
  if (cursor && added === cursor.nodeName && cursor.firstChild) {
    const first = cursor.firstChild;
    for (const child of [...cursor.childNodes]) place(child, cursor.parentNode, cursor);
    remove(cursor);
    return first;
  }
  for (let node = cursor, tries = 0; node && tries < 8; node = node.nextSibling, tries++) {
    if (fits(node, spec)) return node;
    if (fits(node, next)) break;
  }
  mismatches.push([spec.id, MISSING]);
  return null;
}

/** @type {(spec: Spec, node: any) => Model} */
function adopt(spec, node) {
  const lost = modelsByNode.get(node);
  const model = makeModel(spec, node);
  if (spec.kind === TEXT) {
    if (node.data === spec.text) return model;
    mismatches.push([spec.id, OTHER_TEXT]);
    node.data = spec.text;
    return model;
  }
  const isWidget = spec.attributes.has("data-tk-widget");
  if (node !== container) {
    model.attributes = lost ? lost.attributes : attributesInHTML(node, spec);
    if (isWidget) keepScriptsAttributes(model, spec, !lost);
    if (setAttributes(model, spec.attributes)) mismatches.push([spec.id, OTHER_ATTRIBUTES]);
    for (const [name, value] of spec.attributes) noteOwnAttribute(model, name, value);
    if (spec.attributes.has("autofocus")) focusWishes.add(node);
  }
  if (spec.text === "noscript" || isEditedText(node) || isWidget) {
    // A parser leaves a `noscript` as text, and the others' content is not ours: nothing to match.
    for (const child of spec.children) link(build(child, inside(node), new Map()), model, null);
  } else {
    adoptChildren(spec, model);
  }
  return model;
}

/** @type {(spec: Spec, model: Model) => void} */
function adoptChildren(spec, model) {
  const holder = inside(model.dom);
  /** @type {ChildNode | null} */
  let last = null;
  const following = () => (last ? last.nextSibling : holder.firstChild);
  /** @type {(end: ChildNode | null) => void} */
  const removeUpTo = (end) => {
    if (following() !== end) mismatches.push([spec.id, EXTRA]);
    for (let node = following(); node && node !== end; node = following()) remove(node);
  };
  spec.children.forEach((childSpec, index) => {
    const found = claim(childSpec, spec.children[index + 1], following());
    if (found) removeUpTo(found);
    const child = found ? adopt(childSpec, found) : build(childSpec, holder, new Map());
    link(child, model, null);
    last = found || holder.insertBefore(child.dom, following());
    child.followers = child.followers.map((parsed) => {
      const next = following();
      const isThere =
        next && (parsed instanceof Text ? splitOff(next, parsed.data) : parsed.isEqualNode(next));
      return (last = isThere ? next : holder.insertBefore(parsed, next));
    });
  });
  removeUpTo(null);
}

/** Adopts the whole page, and tells the session what the visitor has done that it does not know.
 * @type {(spec: Spec, isFirst: boolean) => void} */
function adoptPage(spec, isFirst) {
  early.end.abort();
  /** @type {Action[]} */
  const actions = early.actions.splice(0).filter((/** @type {Action} */ {target}) =>
    contains(container, target),
  );
  const oldPage = new Census();
  const landmarks = new Map(
    actions
      .flatMap(({target, cause}) => (cause ? [target, cause] : [target]))
      .map((element) => [element, oldPage.describe(element)]),
  );
  collectDrafts(oldPage, isFirst);
  const hadFocus = container.contains(document.activeElement);

  // A lost session has left texts side by side, which a parser would have joined.
  container.normalize();
  mismatches = [];
  adopt(spec, container);
  if (hadFocus) focusWishes.clear();
  if (isFirst) for (const [id, how] of mismatches.slice(0, 10)) sendTo(id, MISMATCH, String(how));

  // After a mismatch, a button may stand for another item than the one that the visitor meant.
  const newPage = mismatches.length ? new Census() : null;
  /** @type {(element: any) => any} */
  const find = (element) =>
    newPage && element ? newPage.find(/** @type {any} */ (landmarks.get(element))) : element;
  const placed = placeDrafts(newPage);
  let hasLostAny = false;
  /** The texts of each field's last edit. A draft that says the same has been delivered.
   * @type {Map<Element, string>} */
  const lastEdits = new Map();
  /** @type {(action: Action) => void} */
  const replay = (action) => {
    const [target, cause] = [find(action.target), find(action.cause)];
    if (target && !cause === !action.cause) perform({...action, target, cause});
    else hasLostAny = true;
    if (action.type === "input") lastEdits.set(target, String(action.texts));
  };
  if (actions.length) withEarlyDialogsOpen(() => actions.forEach(replay));
  placed
    .filter(({element}) => lastEdits.get(element) !== String(early.editOf(element)))
    .forEach(reportDraft);
  // No session has the files that were chosen before this one.
  container.querySelectorAll("input[type=file]").forEach(uploadChosenFiles);
  if (hasLostAny) say("connected", "The page changed while it loaded. Check what you last did.", 8);
}
