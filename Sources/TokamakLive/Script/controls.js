// Fields. The model has what the app's props say, and the element what the visitor sees. A field
// is *unsettled* while it is yet to be made to show its props.

/** The unsettled fields, with the number of the edit that made them so, or 0 if the server did.
 * @type {Map<any, number>} */
const unsettled = new Map();
/** The value that the server last heard of, and the number of that message.
 * @type {WeakMap<any, {value: string, number: number}>} */
const reported = new WeakMap();
/** Fields that are not controlled, and to which this patch gave another value or another name.
 * @type {Set<any>} */
const outdated = new Set();
/** Fields whose edits we have discarded. The browser goes on taking them for edited, and so does
 * not show a new `value` attribute by itself.
 * @type {WeakSet<any>} */
const reverted = new WeakSet();
/** Edits that could not be sent or were thrown away, by their kinds.
 * @type {Map<any, Set<number>>} */
const unsent = new Map();
/** The field that an input method is composing in, and that with edits since its last `change`.
 * @type {any[]} */
let [composing, unfinished] = [null, null];

/** The edit of a debounced field, which waits for a pause or for any other message.
 * @type {{field: any, timer: number} | null} */
let heldEdit = null;

/** @type {(node: any) => boolean} */
const isControl = (node) => !!node && ["input", "textarea", "select"].includes(node.localName);
/** @type {(control: any) => boolean} */
const isBox = (control) => control.type === "checkbox" || control.type === "radio";

/** Whether the field holds a text that is not its value, such as "1." or half a date. Chromium
 * throws that text away when the attribute is set, so the attribute waits until the focus leaves.
 * @type {(field: any) => boolean} */
const isBeingTypedInto = (field) =>
  field === document.activeElement &&
  field.localName === "input" &&
  field.selectionStart === null &&
  holdsText(field) &&
  early.edited.has(field);

/** @type {(field: any) => string} */
function valueInProps(field) {
  const model = modelOf(field);
  if (field.localName === "input" && model) return model.attributes.get("value") || "";
  return isControl(field) ? field.defaultValue || "" : textOf(model);
}

/** The values of the chosen options, if it is a `select`.
 * @type {(control: any) => string[]} */
const chosenIn = (control) => [...(control.selectedOptions || [])].map((option) => option.value);

/** @type {(control: any) => boolean} */
function differsFromHTML(control) {
  if (isBox(control)) return control.checked !== control.defaultChecked;
  // A copy that is reset shows what the browser makes of the attributes.
  const [form, copy] = [document.createElement("form"), control.cloneNode(true)];
  copy.removeAttribute("form");
  form.append(copy);
  HTMLFormElement.prototype.reset.call(form);
  return control.value !== copy.value || String(chosenIn(control)) !== String(chosenIn(copy));
}

/** @type {(field: any) => boolean} */
function showsProps(field) {
  if (field.localName === "select" || (isControl(field) && isBox(field)))
    return !differsFromHTML(field);
  const [shown, wanted] = [early.valueOf(field), valueInProps(field)];
  // "1.0" is on its way to "1.05", and must not be set back to "1".
  const isSameNumber = field.type === "number" && !!shown && !!wanted && +shown === +wanted;
  return shown === wanted || isSameNumber || field.type === "file";
}

/** The radio buttons of which one can be checked, or else the field alone.
 * @type {(field: any) => any[]} */
function groupOf(field) {
  if (field.type !== "radio" || !field.name || !field.isConnected) return [field];
  return [...document.getElementsByName(field.name)].filter(
    (/** @type {any} */ it) => it.type === "radio" && it.form === field.form,
  );
}

/** @type {(field: any, number: number) => void} */
function unsettle(field, number) {
  for (const member of groupOf(field).filter((it) => isControl(it) || isEditedText(it)))
    unsettled.set(member, Math.max(number, unsettled.get(member) || 0));
}

/** A text that the visitor has edited ignores its attribute, unless the field is controlled.
 * @type {(control: any) => void} */
function noteNewProps(control) {
  const isChoice = isBox(control) || control.localName === "select";
  const isReverted = reverted.has(control) && !early.edited.has(control);
  if (wants(control, CONTROLLED) || isChoice || isReverted) unsettle(control, 0);
  else outdated.add(control);
}

/** @type {(model: Model, name: string) => void} */
function noteAttributeChange({dom}, name) {
  const select = name === "selected" && closest(dom, "select");
  if (select) unsettle(select, 0);
  if (!isControl(dom)) return;
  if (name === (isBox(dom) ? "checked" : "value")) noteNewProps(dom);
  else if (/^(id|name|type|value)$/.test(name)) outdated.add(dom);
  else if (dom.type === "range" && /^(min|max|step)$/.test(name)) noteNewProps(dom);
}

/** @type {(parent: Model) => void} */
function noteContentChange(parent) {
  if (parent.text === "textarea") noteNewProps(parent.dom);
  if (parent.text === "script") changedScripts.add(parent);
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

/** Writes the attribute that had to wait.
 * @type {(field: any) => void} */
function writeValueAttribute(field) {
  const model = field.localName === "input" && modelOf(field);
  const value = model && model.attributes.has("value") ? model.attributes.get("value") : null;
  if (model && holdsText(field) && field.getAttribute("value") !== value)
    writeAttribute(field, "value", value);
}

/** @type {(field: any) => void} */
function showProps(field) {
  if (field.localName === "select") {
    for (const option of field.options) option.selected = option.defaultSelected;
  } else if (!isControl(field)) {
    showServersText(field);
  } else if (isBox(field)) {
    field.checked = field.defaultChecked;
  } else if (field.type !== "file") {
    const {value, selectionStart, selectionEnd, selectionDirection} = field;
    writeValueAttribute(field);
    field.value = valueInProps(field);
    const [start, end] = [selectionStart, selectionEnd].map((it) => follow(it, value, field.value));
    if (selectionStart !== null) field.setSelectionRange(start, end, selectionDirection);
  }
  reported.set(field, {value: early.valueOf(field), number: 0});
}

/** @type {(field: any) => void} */
function discardEdits(field) {
  if (early.edited.has(field) || !showsProps(field)) {
    showProps(field);
    reverted.add(field);
  }
  early.edited.delete(field);
  reported.delete(field);
}

/** @param {boolean} isNewPage Whether the patch has followed a link. */
function settleControls(isNewPage = false) {
  // A link has reused these elements for other fields, which must not show the old page's drafts.
  if (isNewPage) outdated.forEach(discardEdits);
  outdated.clear();
  for (const [field, kinds] of unanswered.length || !isWelcome ? [] : [...unsent]) {
    unsent.delete(field);
    if (modelOf(field)) for (const kind of kinds) sendEdit(field, kind);
  }
  for (const [field, number] of unsettled) {
    const lastEdit = Math.max(number, (reported.get(field) || {number: 0}).number);
    const isHalfTyped = number > 0 && isBeingTypedInto(field) && field.validity.badInput;
    if (lastEdit > answered || field === composing || isHalfTyped || unsent.has(field)) continue;
    if (heldEdit && heldEdit.field === field) continue;
    unsettled.delete(field);
    if (!modelOf(field) || showsProps(field)) continue;
    // What the server has replaced unasked is no longer the visitor's draft.
    if (number > 0) showProps(field);
    else discardEdits(field);
  }
}

/** @type {(field: any, kind: number) => unknown} */
const sendLater = (field, kind) => unsent.set(field, (unsent.get(field) || new Set()).add(kind));

/** @type {(field: any, kind: number, texts?: string[]) => void} */
function sendEdit(field, kind, texts = early.editOf(field)) {
  // A held edit changes what the server last heard of its field.
  sendHeldEdit();
  const [[value, checked], listener] = [texts, nearest(field, kind)];
  const last = reported.get(field);
  const before = last ? last.value : isControl(field) ? valueInProps(field) : "";
  const isSent = !!listener && send(kind, listener, value, before, checked);
  if (isSent && listener === field) {
    reported.set(field, {value, number: lastNumber});
    if (wants(field, CONTROLLED)) unsettle(field, lastNumber);
  } else if (kind === INPUT) {
    // An edit that the field's own handler has not heard of must not be undone.
    unsettled.delete(field);
  }
  if (listener && !isSent && isBacklogFull()) sendLater(field, kind);
}

function sendHeldEdit() {
  if (!heldEdit) return;
  const {field, timer} = heldEdit;
  clearTimeout(timer);
  heldEdit = null;
  if (modelOf(field)) sendEdit(field, INPUT);
}

on("input", (event, field) => {
  early.edited.add(field);
  unfinished = field;
  const delay = modelOf(field) && Number(modelOf(field).attributes.get("data-tk-debounce"));
  if (!delay) return sendEdit(field, INPUT);
  if (heldEdit && heldEdit.field === field) clearTimeout(heldEdit.timer);
  else sendHeldEdit();
  heldEdit = {field, timer: setTimeout(sendHeldEdit, delay)};
});
on("change", (event, field) => {
  early.edited.add(field);
  unfinished = null;
  sendEdit(field, CHANGE);
});
on("compositionstart", (event, field) => (composing = field));
on("compositionend", () => {
  composing = null;
  setTimeout(() => settleControls());
});
on("focusout", (event, field) => {
  // The window may be what has lost the focus.
  if (field !== document.activeElement) writeValueAttribute(field);
  if (unsettled.has(field)) setTimeout(() => settleControls());
});
on("reset", (event, form) => {
  for (const field of /** @type {any} */ (document.querySelectorAll("input,textarea,select"))) {
    if (field.form !== form) continue;
    writeValueAttribute(field);
    reported.delete(field);
    early.edited.delete(field);
  }
});
