// Elements that are left to a script of the page.

/** @typedef {{name: string, data: string | undefined, handle: any}} Widget */

/** Null for one that this patch has made: its children are still to be placed.
 * @type {Map<any, Widget | null>} */
const widgets = new Map();

/** @type {(model: Model | null) => boolean} */
function isInWidget(model) {
  for (let outer = widgets.size ? model : null; outer; outer = outer.parent)
    if (widgets.get(outer.dom)) return true;
  return false;
}

/** Takes the attributes of an adopted widget for the server's, whatever a script has made of them.
 * @type {(model: Model, spec: Spec, isFirst: boolean) => void} */
function keepScriptsAttributes(model, spec, isFirst) {
  if (!isFirst) return;
  const found = model.attributes;
  model.attributes = new Map(spec.attributes);
  for (const name of ["data-tk-widget", "data-tk-data"]) {
    if (found.has(name)) model.attributes.set(name, String(found.get(name)));
    else model.attributes.delete(name);
  }
}

/** An error of the page's script must not cost the rest of a patch.
 * @type {(work: () => any) => any} */
function callScript(work) {
  try {
    return work();
  } catch (error) {
    setTimeout(() => {
      throw error;
    });
  }
}

/** @type {(element: any, {handle}: Widget) => void} */
function removeWidget(element, {handle}) {
  widgets.set(element, null);
  if (handle && handle.remove) callScript(() => handle.remove());
  const model = modelOf(element);
  if (!model) return;
  // The server has another use for the element.
  for (const name of element.getAttributeNames())
    if (!model.attributes.has(name)) element.removeAttribute(name);
  for (const [name, value] of model.attributes) writeAttribute(element, name, value);
  restoreSubtree(model);
}

/** Call it after a patch, as a script may answer with an event at once. */
function settleWidgets() {
  for (const [element, old] of widgets) {
    const {attributes} = modelOf(element) || {attributes: new Map()};
    const [name, data] = [attributes.get("data-tk-widget"), attributes.get("data-tk-data")];
    if (old && old.name !== name) removeWidget(element, old);
    if (name === undefined) {
      widgets.delete(element);
      continue;
    }
    const widget = widgets.get(element) || {name, data: undefined, handle: null};
    widgets.set(element, widget);
    const mount = early.widgets.definitions.get(name);
    if (!widget.handle && mount && element.isConnected)
      widget.handle = callScript(() => mount(element)) || {};
    if (!widget.handle || widget.data === data) continue;
    widget.data = data;
    if (data && widget.handle.update) callScript(() => widget.handle.update(JSON.parse(data)));
  }
}

early.widgets.didDefine = () => Promise.resolve().then(settleWidgets);
