// Controlled fields. An attribute is what the server says, and the property what the visitor sees.

/** Those that are to show their attribute once the message of that number is answered.
 * @type {Map<Control, number>} */
const unsettled = new Map();
/** The value that the server last heard of.
 * @type {WeakMap<Control, string>} */
const reported = new WeakMap();
/** @type {EventTarget | null} */
let composing = null;

/** @type {(node: any) => node is Control} */
const isControl = (node) => !!node && ["input", "textarea", "select"].includes(node.localName);
/** @type {(control: any) => boolean} */
const isBox = (control) => control.type === "checkbox" || control.type === "radio";

/** @type {(control: any) => boolean} */
function isEdited(control) {
  if (isBox(control)) return control.checked !== control.defaultChecked;
  // A copy that is reset shows what the browser makes of the attributes.
  const [form, copy] = [document.createElement("form"), control.cloneNode(true)];
  copy.removeAttribute("form");
  form.append(copy);
  form.reset();
  return control.value !== copy.value;
}

/** @type {(control: any, number: number) => void} */
function unsettle(control, number) {
  if (!isControl(control)) return;
  const group =
    control.type === "radio" && control.name ? document.getElementsByName(control.name) : [];
  for (const member of [control, ...group].filter(isControl)) {
    unsettled.set(member, Math.max(number, unsettled.get(member) || 0));
  }
}

/** Where a position in `old` is in `text`.
 * @type {(position: number, old: string, text: string) => number} */
function follow(position, old, text) {
  const shorter = Math.min(old.length, text.length);
  let [start, suffix] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (
    start + suffix < shorter &&
    old[old.length - 1 - suffix] === text[text.length - 1 - suffix]
  )
    suffix++;
  return position >= old.length - suffix
    ? position + text.length - old.length
    : Math.min(position, text.length - suffix);
}

/** @type {(control: any) => void} */
function showAttribute(control) {
  if (control.localName === "select") {
    for (const option of control.options) option.selected = option.defaultSelected;
  } else if (isBox(control)) {
    control.checked = control.defaultChecked;
  } else if (control.value !== control.defaultValue && control.type !== "file") {
    const {value, selectionStart, selectionEnd, selectionDirection} = control;
    control.value = control.defaultValue;
    const [start, end] = [selectionStart, selectionEnd].map((position) =>
      follow(position, value, control.value),
    );
    if (selectionStart !== null) control.setSelectionRange(start, end, selectionDirection);
  }
  reported.set(control, control.value);
}

function settleControls() {
  for (const [control, number] of unsettled) {
    if (number > answered || control === composing) continue;
    unsettled.delete(control);
    showAttribute(control);
  }
}

/** @type {(control: any, kind: number) => void} */
function sendEdit(control, kind) {
  const before = reported.has(control) ? reported.get(control) : control.defaultValue;
  if (
    wants(control, kind) &&
    send(kind, control, control.value, before || "", control.checked ? "1" : "")
  ) {
    reported.set(control, control.value);
    if (wants(control, CONTROLLED)) unsettle(control, lastNumber);
  } else if (kind === INPUT) {
    // An edit that the server has not heard of must not be undone.
    unsettled.delete(control);
  }
}
