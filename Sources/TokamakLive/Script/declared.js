// Events that attributes declare, and the mark on an element whose event has had no answer.
// Handlers/DeclaredEvent.swift describes the attributes.

const [STOPS_BUBBLING, STOPS_DEFAULT, IS_HEARD] = [1, 2, 4];

const BUBBLING_NAMES = new Map([
  [CLICK, "click"],
  [SELECT, "click"],
  [INPUT, "input"],
  [CHANGE, "change"],
  [KEY_DOWN, "keydown"],
]);

/** @type {Set<string>} */
const declaredNames = new Set();
/** The elements that are marked, with the number of their last message.
 * @type {Map<Element, number>} */
const pending = new Map();

/** @type {(node: Node, name: string) => number} */
function flagsOf(node, name) {
  let flags = 0;
  for (const [attribute, value] of (modelOf(node) || {attributes: []}).attributes)
    if (value === name && attribute.startsWith("data-tk-on")) flags |= Number(attribute[10]);
  return flags;
}

/** @type {(node: Node, name: string) => boolean} */
const stopsBubbling = (node, name) => (flagsOf(node, name) & STOPS_BUBBLING) !== 0;

/** @type {(event: any) => unknown} */
function detailOf(event) {
  if (event instanceof CustomEvent) return event.detail;
  if (event.type === "close") return event.target.returnValue;
  if (event.type !== "toggle") return null;
  return event.newState ? event.newState === "open" : event.target.open;
}

/** A library's detail may refer to itself, and a handler that takes none must still be called.
 * @type {(detail: unknown) => string} */
function asJSON(detail) {
  try {
    return JSON.stringify(detail) || "null";
  } catch (error) {
    return "null";
  }
}

/** @type {(name: string) => void} */
function listenFor(name) {
  if (declaredNames.has(name)) return;
  declaredNames.add(name);
  /** @type {(event: Event) => void} */
  const handle = (event) => {
    if (isPatching) return;
    let hearer = null;
    const path = /** @type {Node[]} */ (event.bubbles ? event.composedPath() : [event.target]);
    for (const node of path) {
      const flags = flagsOf(node, name);
      if (flags & STOPS_DEFAULT) event.preventDefault();
      if (flags & IS_HEARD) hearer = hearer || node;
      if (flags & STOPS_BUBBLING) break;
    }
    if (hearer) send(NAMED, hearer, name, event.bubbles ? "1" : "", asJSON(detailOf(event)));
  };
  // A listener for the wheel or a touch on the document is passive unless it says otherwise.
  document.addEventListener(name, handle, {capture: true, passive: false});
}

/** Marks an element until the last message so far is answered.
 * @type {(element: any) => void} */
function markPending(element) {
  if (!(element instanceof Element)) return;
  pending.set(element, lastNumber);
  Element.prototype.toggleAttribute.call(element, "data-live-pending", true);
}

function settlePending() {
  for (const [element, number] of pending) {
    if (number > answered) continue;
    pending.delete(element);
    Element.prototype.toggleAttribute.call(element, "data-live-pending", false);
  }
}
