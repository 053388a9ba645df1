// Turns DOM events into messages.

let wantsEveryKey = false;
/** @type {Set<string>} */
let shortcuts = new Set();

/** @type {(node: Node, kind: number) => boolean} */
const wants = (node, kind) => (((modelOf(node) || {mask: 0}).mask >> kind) & 1) === 1;

/** @type {(target: Node | null, ...kinds: number[]) => Node | null} */
function nearest(target, ...kinds) {
  for (let node = target; node; node = node.parentNode) {
    for (const kind of kinds) if (wants(node, kind)) return node;
    const name = declaredNames.size && BUBBLING_NAMES.get(kinds[0]);
    if (name && stopsBubbling(node, name)) break;
  }
  return null;
}

/** @type {(target: Node, kind: number) => Node | null} The node that was told. */
function tellNearest(target, kind) {
  const node = nearest(target, kind);
  if (node) send(kind, node);
  return node;
}

/** @type {(target: any) => Node | null} The node with the handler. */
function sendClick(target) {
  const [cell, control] = [nearest(target, SELECT), closest(target, `${FOCUSABLE},label`)];
  if (cell && !cell.contains(control)) send(SELECT, cell);
  return tellNearest(target, CLICK);
}

/** Sends what was done at some earlier moment, with the values of that moment.
 * @type {(action: Action) => void} */
function perform({type, target, cause, texts}) {
  if (type === "click") sendClick(target);
  // The button may still be disabled, and a handler around it must then get nothing.
  if (type === "press" && wants(target, CLICK)) send(CLICK, target);
  if (type === "input" || type === "change")
    sendEdit(target, type === "input" ? INPUT : CHANGE, texts);
  if (type === "enter") sendKey(target, "Enter", 0, false);
  if (type !== "submit" || !wants(target, SUBMIT)) return;
  if (send(SUBMIT, target, cause ? String(idOf(cause)) : "", ...texts)) markPending(cause);
}

on("click", (event, target) => {
  const [anchor, told] = [closest(target, LINKS), sendClick(target)];
  if (anchor && told && anchor.contains(told)) event.preventDefault();
});
on("submit", (event, form) => {
  if (!wants(form, SUBMIT)) return;
  const button = event.submitter;
  // The method `dialog` sends nothing, and closes the dialog around the form.
  const method = (button && button.getAttribute("formmethod")) || form.getAttribute("method");
  if (!/^dialog$/i.test(method)) event.preventDefault();
  perform(early.submit(form, button));
});
on("focusin", (event, target) => (isBehindModal(target) ? followModals() : reportFocus(target)));
on("focusout", (event) => reportFocus(event.relatedTarget));
on("dblclick", (event, target) => tellNearest(target, DOUBLE_CLICK));
on("pointerdown", (event, target) => tellNearest(target, POINTER_DOWN));
on(
  "pointerenter",
  (event, target) => wants(target, POINTER_ENTER) && send(POINTER_ENTER, target),
);
on(
  "pointerleave",
  (event, target) => wants(target, POINTER_LEAVE) && send(POINTER_LEAVE, target),
);
on("contextmenu", (event, target) => tellNearest(target, CONTEXT_MENU) && event.preventDefault());

/** Whether a key with no command modifier is the focused control's, and so is no shortcut.
 * @type {(target: any, key: string) => boolean} */
function usesKey(target, key) {
  if (!target.isContentEditable && (!isControl(target) || isBox(target)))
    return closest(target, FOCUSABLE) === target && (key === "Enter" || key === " ");
  if (target.localName !== "input") return !/^(Escape|F\d+)$/.test(key);
  return key === "Enter" ? wants(target, ENTER) : !/^(Escape|F\d+|ArrowUp|ArrowDown)$/.test(key);
}

/** @type {(target: any, key: string, modifiers: number, isShortcut: boolean) => void} */
function sendKey(target, key, modifiers, isShortcut) {
  const node = key === "Enter" && wants(target, ENTER) ? target : nearest(target, KEY_DOWN);
  if (node || isShortcut || wantsEveryKey)
    send(KEY_DOWN, node, key, String(modifiers), isShortcut ? "1" : "");
}

on("keydown", (event, target) => {
  // Safari ends a composition before the Enter that confirms it, and only the code tells.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (isComposing || !event.key || /^(Shift|Control|Alt|AltGraph|Meta)$/.test(event.key)) return;
  const isCharacter = [...event.key].length === 1;
  const key = isCharacter ? event.key.toLowerCase() : event.key;
  const isSign = isCharacter && !/[\p{L} ]/u.test(key);
  const held = [event.shiftKey && !isSign, event.ctrlKey, event.altKey, event.metaKey];
  const modifiers =
    held.reduce((all, isHeld, bit) => all | (Number(isHeld) << bit), 0) &
    (event.getModifierState("AltGraph") ? 1 : 15);
  const isShortcut =
    shortcuts.has(`${modifiers} ${key}`) && (modifiers > 1 || !usesKey(target, key));
  if (isShortcut) event.preventDefault();
  sendKey(target, key, modifiers, isShortcut);
  // The answer to what was just typed may enable the form's button, so the server has to decide.
  const mayBeEnabled = key === "Enter" && !isShortcut && unanswered.length;
  if (mayBeEnabled) early.blockedActions(wants(target.form, SUBMIT)).forEach(perform);
});
