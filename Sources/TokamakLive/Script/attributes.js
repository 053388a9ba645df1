// Sets attributes, and does for some what a parser would have done along with that.

const NAMESPACES = new Map([
  ["xlink", "http://www.w3.org/1999/xlink"],
  ["xml", "http://www.w3.org/XML/1998/namespace"],
]);

/** Null removes it.
 * @type {(element: any, name: string, value: string | null) => void} */
function writeAttribute(element, name, value) {
  const space = name.includes(":") && NAMESPACES.get(name.split(":")[0]);
  if (value === null) element.removeAttribute(name);
  // A Content-Security-Policy forbids the attribute, and allows this.
  else if (name === "style") styleOf(element).cssText = value;
  else if (space) element.setAttributeNS(space, name, value);
  else element.setAttribute(name, value);
}

/** @type {(model: Model, name: string, value: string | null) => void} */
function setAttribute(model, name, value) {
  const element = model.dom;
  if (value === null) model.attributes.delete(name);
  else model.attributes.set(name, value);
  if (name === "type" && element.type === "password") formerPasswords.add(element);
  if (name === "open" && value === null && model.text === "dialog") closeDialog(element);
  if (name !== "value" || !isBeingTypedInto(element)) writeAttribute(element, name, value);

  if (name === "autofocus" && value !== null) focusWishes.add(element);
  // The attribute counts only when a parser makes the element.
  if (name === "muted" && element instanceof HTMLMediaElement) element.muted = value !== null;
  if (name === "src" && model.text === "script") changedScripts.add(model);
  if (name === "src" && model.text === "source" && element.parentNode instanceof HTMLMediaElement)
    element.parentNode.load();
  noteAttributeChange(model, name);
  noteOwnAttribute(model, name, value);
}

/** For the attributes by which the server speaks to this script.
 * @type {(model: Model, name: string, value: string | null) => void} */
function noteOwnAttribute({dom}, name, value) {
  if (value === null || !name.startsWith("data-tk-")) return;
  if (name.startsWith("data-tk-on")) listenFor(value);
  if (name === "data-tk-widget" && !widgets.has(dom)) widgets.set(dom, null);
  if (name === "data-tk-window") noteWindow(dom, value);
}

/** Changes those that differ.
 * @type {(model: Model, wanted: Map<string, string>) => boolean} Whether any did. */
function setAttributes(model, wanted) {
  const names = [...new Set([...model.attributes.keys(), ...wanted.keys()])].filter(
    (name) => model.attributes.get(name) !== wanted.get(name),
  );
  // A field fits its value to the type and the range that it has at that moment.
  for (const name of names.sort((a, b) => Number(a === "value") - Number(b === "value")))
    setAttribute(model, name, wanted.has(name) ? String(wanted.get(name)) : null);
  return names.length > 0;
}

/** @type {(model: Model, mask: number) => void} */
function setMask(model, mask) {
  const wasControlled = wants(model.dom, CONTROLLED);
  model.mask = mask;
  if (!wasControlled && wants(model.dom, CONTROLLED)) unsettle(model.dom, 0);
}
