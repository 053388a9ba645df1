// Finds an element again in a page that has changed, so that a click or a draft which was meant for
// one item never goes to another.
//
// Elements that look alike, such as the "Delete" buttons of a list, have one signature. The text
// around each tells them apart.

/** @typedef {{tag: string, signature: string, context: string, index: number, count: number,
 *   isAmbiguous: boolean, holdsText: boolean}} Landmark */

/** @type {(element: any) => boolean} */
const holdsText = (element) =>
  element.isContentEditable === true ||
  element.localName === "textarea" ||
  (element.localName === "input" &&
    !/^(checkbox|radio|submit|image|button|reset|range|color)$/.test(element.type));

/** @type {(element: any) => string} */
function signatureOf(element) {
  const read = (/** @type {string[]} */ ...names) => names.map((it) => element.getAttribute(it));
  const [id, name] = read("id", "name");
  // A new session masks a password that the old one had revealed.
  const type = formerPasswords.has(element) ? "password" : element.getAttribute("type");
  const parts = [id, name, type, isControl(element) && isBox(element) ? element.value : null];
  if (isControl(element) && element.form) parts.push(element.form.getAttribute("id"));
  if (!id && !name) {
    const label = isControl(element) && closest(element, "label");
    const words = label && document.createTreeWalker(label, NodeFilter.SHOW_TEXT).nextNode();
    parts.push(...read("placeholder", "aria-label", "href"), words ? words.data : null);
  }
  // The row's text is part of it, so that a click is lost rather than given to another row. Not so
  // for a text field or a form: its row may show what was typed, which a new session does not know.
  const row = !holdsText(element) && element.localName !== "form" && closest(element, "li,tr");
  return JSON.stringify([...parts, row ? row.textContent : null]);
}

/** The text of the largest part of the page that holds `element` and none of `others`.
 * @type {(element: Node, others: Node[]) => string} */
function contextOf(element, others) {
  let region = element;
  for (let up = element.parentNode; up && up !== container; up = up.parentNode) {
    const parent = up;
    if (others.some((other) => other && contains(parent, other))) break;
    region = up;
  }
  const before = region === element && /** @type {any} */ (element).previousElementSibling;
  return (before ? before.textContent : "") + region.textContent;
}

/** The elements of the page at one moment, by tag and signature. */
class Census {
  constructor() {
    /** @type {Map<string, Map<string, {elements: Element[], contexts?: string[]}>>} */
    this.groups = new Map();
  }

  /** @param {string} tag @param {string} signature */
  group(tag, signature) {
    const bySignature = this.groups.get(tag) || new Map();
    for (const element of this.groups.has(tag) ? [] : container.getElementsByTagName(tag)) {
      const key = signatureOf(element);
      if (!bySignature.has(key)) bySignature.set(key, {elements: []});
      bySignature.get(key).elements.push(element);
    }
    this.groups.set(tag, bySignature);
    const group = bySignature.get(signature) || {elements: []};
    /** @type {Element[]} */
    const elements = group.elements;
    /** @type {string[]} */
    const contexts =
      group.contexts ||
      elements.map((it, index) =>
        elements.length > 1 ? contextOf(it, [elements[index - 1], elements[index + 1]]) : "",
      );
    group.contexts = contexts;
    return {elements, contexts};
  }

  /** @param {Element} element @returns {Landmark} */
  describe(element) {
    const [tag, signature] = [element.localName, signatureOf(element)];
    const {elements, contexts} = this.group(tag, signature);
    const index = elements.indexOf(element);
    const [context, count] = [contexts[index], elements.length];
    const isAmbiguous = contexts.indexOf(context) !== contexts.lastIndexOf(context);
    return {tag, signature, context, index, count, isAmbiguous, holdsText: holdsText(element)};
  }

  /** @param {Landmark} landmark @returns {any} Null if it is gone, or could be any of several. */
  find(landmark) {
    const {elements, contexts} = this.group(landmark.tag, landmark.signature);
    const same = elements.filter((_, index) => contexts[index] === landmark.context);
    if (same.length === 1 && !landmark.isAmbiguous) return same[0];
    if (elements.length !== landmark.count) return null;
    // The text around a field often shows what is typed into it, and so differs in a new session.
    const isInPlace =
      contexts[landmark.index] === landmark.context || (landmark.holdsText && !same.length);
    return isInPlace ? elements[landmark.index] : null;
  }
}
