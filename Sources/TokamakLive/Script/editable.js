// `contenteditable`. Once the visitor has edited such an element, its DOM is the browser's: patches
// change the models only, and the element is then settled like a field. So a text that the app only
// echoes leaves the caret and the formatting alone.

/** @type {(node: any) => boolean} */
const isEditedText = (node) =>
  early.edited.has(node) && !isControl(node) && node.isContentEditable === true;

/** Whether `model` is such an element or is inside one, which is then unsettled.
 * @type {(model: Model | null) => boolean} */
function isInEditedText(model) {
  let editor = model;
  while (editor && !isEditedText(editor.dom)) editor = editor.parent;
  if (editor) unsettle(editor.dom, 0);
  return !!editor;
}

/** @type {(model: Model) => string} */
const textOf = (model) =>
  model.kind === ELEMENT ? childrenOf(model).map(textOf).join("") : model.text;

/** @type {(model: Model) => void} */
function restoreSubtree(model) {
  restoreChildren(model);
  for (const child of childrenOf(model)) if (child.kind === ELEMENT) restoreSubtree(child);
}

/** @type {(editor: HTMLElement) => void} */
function showServersText(editor) {
  restoreSubtree(modelOf(editor));
  const selection = getSelection();
  if (!selection || editor !== document.activeElement) return;
  selection.selectAllChildren(editor);
  selection.collapseToEnd();
}
