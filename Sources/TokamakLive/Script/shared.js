// What all parts of the script use. Wire/Patch.swift and Wire/ClientMessage.swift describe the
// messages.

/**
 * @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control
 * @typedef {{id: number, kind: number, text: string, mask: number,
 *   attributes: Map<string, string>, children: Spec[]}} Spec A node as the server has it.
 * @typedef {{number: () => number, text: () => string, isDone: () => boolean}} Reader
 */

const [TEXT, MARKUP, ELEMENT] = [0, 1, 2];
// The kinds of message. An element's mask has a bit for each of the first fifteen.
const [CLICK, INPUT, CHANGE, SUBMIT, KEY_DOWN, FOCUS, BLUR, DOUBLE_CLICK] = [
  0, 1, 2, 3, 4, 5, 6, 7,
];
const [POINTER_DOWN, POINTER_ENTER, POINTER_LEAVE, CONTEXT_MENU] = [8, 9, 10, 11];
const [ENTER, SELECT, CONTROLLED] = [12, 13, 14];
const [HELLO, GOODBYE, MISMATCH, NAVIGATE, TRAVERSE] = [20, 21, 22, 23, 24];
const [OTHER_TEXT, OTHER_ATTRIBUTES, MISSING, EXTRA] = [0, 1, 2, 3];
const [PUSH, REPLACE, LOAD] = [0, 1, 2];
const HTML = "http://www.w3.org/1999/xhtml";
const FOCUSABLE = "a[href],button,input,select,textarea,summary,[tabindex]";
const MOST_UNANSWERED = 500;
const PATIENCE_MS = 15000;

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const container = /** @type {HTMLElement} */ (document.getElementById("tk-live"));
const notice = /** @type {HTMLElement} */ (document.getElementById("tk-notice"));
