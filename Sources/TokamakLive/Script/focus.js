// Reports the focus, grants requests for it, and keeps it in the topmost modal.

/** @type {Set<HTMLElement>} */
const focusWishes = new Set();
/** The elements that the server takes to have the focus in them, the innermost first.
 * @type {Node[]} */
let focused = [];
/** @type {{dialog: HTMLElement, opener: any}[]} */
let modals = [];

/** @type {(element: any) => void} */
function focusIn(element) {
  const inner =
    closest(element, FOCUSABLE) === element
      ? element
      : element.querySelector(`:is(${FOCUSABLE}):not(:disabled)`);
  if (inner && !contains(element, document.activeElement)) inner.focus();
}

/** In Firefox, a field that `moveBefore` has moved has the focus and takes no keys until this.
 * @type {(field: any) => void} */
function restoreCaret(field) {
  if (isControl(field) && field !== composing) field.focus({preventScroll: true});
}

/** @type {(target: any) => void} */
function reportFocus(target) {
  /** @type {Node[]} */
  const now = [];
  for (
    let node = nearest(target, FOCUS, BLUR);
    node;
    node = nearest(node.parentNode, FOCUS, BLUR)
  )
    now.push(node);
  for (const node of focused) if (!now.includes(node)) send(BLUR, node);
  for (const node of now) if (!focused.includes(node)) send(FOCUS, node);
  focused = now;
}

/** Keeps the focus in the topmost modal, and gives it back when that goes. */
function followModals() {
  const shown = [...dialogs].filter(
    (dialog) => dialog.ariaModal === "true" && dialog.getClientRects().length,
  );
  const closed = modals.find((modal) => !shown.includes(/** @type {any} */ (modal.dialog)));
  modals = modals.filter((modal) => shown.includes(/** @type {any} */ (modal.dialog)));
  if (closed && closed.opener) closed.opener.focus();
  for (const dialog of shown) {
    if (!modals.some((modal) => modal.dialog === dialog))
      modals.push({dialog, opener: document.activeElement});
  }
  // The latest is on top, wherever it is in the document.
  modals.forEach(({dialog}, index) => {
    const backdrop = dialog.parentElement;
    if (backdrop && backdrop.classList.contains("tk-backdrop"))
      backdrop.style.zIndex = String(index + 1);
  });
  if (modals.length) focusIn(modals[modals.length - 1].dialog);
}

/** @type {(element: Node) => boolean} */
const isBehindModal = (element) =>
  modals.length > 0 &&
  !modals[modals.length - 1].dialog.contains(element) &&
  !closest(element, "dialog:modal");

// A dialog or a popover grants a wish by itself when it opens. The next patch must not do so again.
on("focusin", (event, target) => {
  for (const element of focusWishes) if (contains(element, target)) focusWishes.delete(element);
});

/** @type {(before: any) => void} */
function settleFocus(before) {
  if (before && before !== document.activeElement && container.contains(before))
    before.focus({preventScroll: true});
  followModals();
  for (const element of focusWishes) {
    const isWanted = element.isConnected && element.hasAttribute("autofocus");
    if (isWanted && !isBehindModal(element)) focusIn(element);
    const isGranted = isWanted && contains(element, document.activeElement);
    if (isGranted || !isWanted) focusWishes.delete(element);
    // The server ends its request only when it hears of the focus.
    if (isGranted) focused = focused.filter((node) => node !== nearest(element, FOCUS));
  }
  reportFocus(document.activeElement);
}
