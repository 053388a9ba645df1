// What all parts of the script use. Wire/Patch.swift and Wire/ClientMessage.swift describe the
// messages.

/**
 * @typedef {{id: number, kind: number, text: string, mask: number,
 *   attributes: Map<string, string>, children: Spec[]}} Spec A subtree as a message gives it.
 * @typedef {{id: number, kind: number, text: string, mask: number,
 *   attributes: Map<string, string>, dom: any, followers: ChildNode[], parent: Model | null,
 *   previous: Model | null, next: Model | null, first: Model | null, last: Model | null}} Model
 *   A node as the server has it, and the DOM node that stands for it. Raw markup is an empty text,
 *   and its `followers`.
 * @typedef {{type: string, target: any, texts: string[], cause?: any}} Action Something that the
 *   visitor did, with the values of that moment.
 * @typedef {{number: () => number, text: () => string, isDone: () => boolean}} Reader
 */

const [TEXT, MARKUP, ELEMENT] = [0, 1, 2];
// The kinds of message. An element's mask has a bit for each of the first eighteen.
const [CLICK, INPUT, CHANGE, SUBMIT, KEY_DOWN, FOCUS, BLUR, DOUBLE_CLICK] = [
  0, 1, 2, 3, 4, 5, 6, 7,
];
const [POINTER_DOWN, POINTER_ENTER, POINTER_LEAVE, CONTEXT_MENU] = [8, 9, 10, 11];
const [ENTER, SELECT, UPLOAD, NAMED, WINDOW, CONTROLLED] = [12, 13, 14, 15, 16, 17];
const [HELLO, GOODBYE, MISMATCH, NAVIGATE, TRAVERSE, DIALOG] = [20, 21, 22, 23, 24, 25];
const HTML = "http://www.w3.org/1999/xhtml";
const FOCUSABLE = "a[href],button,input,select,textarea,summary,[tabindex],[contenteditable]";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const container = /** @type {HTMLElement} */ (document.getElementById("tk-live"));
const notice = /** @type {HTMLElement} */ (document.getElementById("tk-notice"));

// A form's fields hide its members of the same name, so these come from the prototypes.
/** @type {(node: Node) => unknown} */
const remove = (node) => node.parentNode && node.parentNode.removeChild(node);
/** @type {(outer: Node, inner: Node | null) => boolean} */
const contains = (outer, inner) => Node.prototype.contains.call(outer, inner);
/** @type {(element: any, selector: string) => any} */
const closest = (element, selector) =>
  element instanceof Element ? Element.prototype.closest.call(element, selector) : null;
/** @type {(element: any) => CSSStyleDeclaration} */
const styleOf = (element) => Reflect.get(Object.getPrototypeOf(element), "style", element);

/** Listens ahead of the page's scripts, once there is a session, and not to what a patch causes.
 * @type {(name: string, handle: (event: any, target: any) => unknown) => void} */
function on(name, handle) {
  document.addEventListener(
    name,
    (event) => isPatching || !token || handle(event, event.target),
    true,
  );
}

/** Swaps what the last page of this tab kept under a name for a value, or for null. A browser may
 * refuse storage, and there is then nothing to take.
 * @type {(name: string, value: unknown) => any} */
function stash(name, value) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(name) || "null");
    if (value) sessionStorage.setItem(name, JSON.stringify(value));
    else sessionStorage.removeItem(name);
    return kept;
  } catch (error) {
    return null;
  }
}
