// Turns DOM events into messages.

let isPatching = false;
let wantsEveryKey = false;
/** @type {Set<string>} */
let shortcuts = new Set();

/** @type {(node: Node, kind: number) => boolean} */
const wants = (node, kind) => (((records.get(node) || {mask: 0}).mask >> kind) & 1) === 1;

/** @type {(target: Node | null, ...kinds: number[]) => Node | null} */
function nearest(target, ...kinds) {
  for (let node = target; node; node = node.parentNode) {
    for (const kind of kinds) if (wants(node, kind)) return node;
  }
  return null;
}

/** @type {(name: string, handle: (event: any, target: any) => unknown) => void} */
function on(name, handle) {
  document.addEventListener(
    name,
    (event) => isPatching || !token || handle(event, event.target),
    true,
  );
}

/** @type {(target: Node, kind: number) => Node | null} The node that was told. */
function tellNearest(target, kind) {
  const node = nearest(target, kind);
  if (node) send(kind, node);
  return node;
}

/** @type {(form: HTMLFormElement, button: HTMLButtonElement | null) => void} */
function sendForm(form, button) {
  const fields = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  if (button && button.name) fields.push([button.name, button.value]);
  send(SUBMIT, form, String(idOf(button)), ...fields.flat().map(String));
}

/** The answer to what was just typed may enable the form's button, so the server has to decide.
 * @type {(field: any) => void} */
function submitDespiteLatency(field) {
  const form = field.localName === "input" && field.type !== "submit" && field.form;
  if (!form || !wants(form, SUBMIT) || !unanswered.length) return;
  const button = [...form.querySelectorAll("button,input")].find(({type}) => type === "submit");
  if (button && button.disabled && (form.noValidate || form.reportValidity()))
    sendForm(form, button);
}

on("click", (event, target) => {
  const link = closest(target, "a[href]");
  const [cell, control] = [nearest(target, SELECT), closest(target, `${FOCUSABLE},label`)];
  if (cell && !cell.contains(control)) send(SELECT, cell);
  const told = tellNearest(target, CLICK);
  if (link && told && link.contains(told)) event.preventDefault();
  else if (link && container.contains(link)) followLink(event, link);
});
on("input", (event, target) => sendEdit(target, INPUT));
on("change", (event, target) => sendEdit(target, CHANGE));
on("submit", (event, form) => {
  if (!wants(form, SUBMIT)) return;
  event.preventDefault();
  sendForm(form, event.submitter);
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
on("compositionstart", (event, target) => (composing = target));
on("compositionend", () => {
  composing = null;
  setTimeout(settleControls);
});

/** Whether a key with no command modifier is the focused control's, and so is no shortcut.
 * @type {(target: any, key: string) => boolean} */
function usesKey(target, key) {
  if (!isControl(target) || isBox(target))
    return closest(target, FOCUSABLE) === target && (key === "Enter" || key === " ");
  if (target.localName !== "input") return !/^(Escape|F\d+)$/.test(key);
  return key === "Enter" ? wants(target, ENTER) : !/^(Escape|F\d+|ArrowUp|ArrowDown)$/.test(key);
}

on("keydown", (event, target) => {
  if (
    event.isComposing ||
    !event.key ||
    ["Shift", "Control", "Alt", "AltGraph", "Meta"].includes(event.key)
  )
    return;
  const isCharacter = [...event.key].length === 1;
  const key = isCharacter ? event.key.toLowerCase() : event.key;
  const isSign = isCharacter && !/[\p{L} ]/u.test(key);
  const held = [event.shiftKey && !isSign, event.ctrlKey, event.altKey, event.metaKey];
  const modifiers =
    held.reduce((all, isHeld, bit) => all | (Number(isHeld) << bit), 0) &
    (event.getModifierState("AltGraph") ? 1 : 15);
  const isShortcut =
    shortcuts.has(`${modifiers} ${key}`) && (modifiers > 1 || !usesKey(target, key));
  const node = key === "Enter" && wants(target, ENTER) ? target : nearest(target, KEY_DOWN);
  if (isShortcut) event.preventDefault();
  if (node || isShortcut || wantsEveryKey)
    send(KEY_DOWN, node, key, String(modifiers), isShortcut ? "1" : "");
  if (key === "Enter" && !isShortcut) submitDespiteLatency(target);
});
