// Native dialogs and popovers. A command or a script opens them with no word from the server.

const dialogs = container.getElementsByTagName("dialog");
/** The dialogs that the server has been told are open. It drops events from inside any other that
 * it has not opened itself.
 * @type {WeakSet<Element>} */
let reportedOpen = new WeakSet();
/** Modal dialogs and popovers that a patch has taken out of the document, which closes them.
 * @type {Set<any>} */
const displaced = new Set();

function reportOpenDialogs() {
  for (const dialog of dialogs) {
    const model = dialog.open && !reportedOpen.has(dialog) && modelOf(dialog);
    if (!model || (model.attributes.has("open") && !dialog.matches(":modal"))) continue;
    reportedOpen.add(dialog);
    sendTo(model.id, DIALOG, "1");
  }
}

/** Runs `work` with the server told that the dialogs which were opened and closed before the
 * session are open, so that it takes what was done in them.
 * @type {(work: () => void) => void} */
function withEarlyDialogsOpen(work) {
  const closed = [...dialogs].filter((dialog) => {
    const model = !dialog.open && early.toggled.has(dialog) && modelOf(dialog);
    return model && !model.attributes.has("open");
  });
  for (const dialog of closed) send(DIALOG, dialog, "1");
  work();
  for (const dialog of closed) send(DIALOG, dialog);
}

/** To remove the attribute would hide a modal dialog, and leave the page behind it inert.
 * @type {(dialog: HTMLDialogElement) => void} */
function closeDialog(dialog) {
  reportedOpen.delete(dialog);
  displaced.delete(dialog);
  dialog.close();
}

/** Call it before a node leaves the document, if only to come back.
 * @type {(node: any) => void} */
function rememberTopLayer(node) {
  if (!(node instanceof Element) || !node.isConnected) return;
  for (const element of [node, ...node.querySelectorAll("dialog,[popover]")]) {
    const isOnTop = Element.prototype.matches.call(element, ":is(dialog:modal,:popover-open)");
    if (isOnTop) displaced.add(element);
  }
}

function settleTopLayer() {
  for (const element of displaced) {
    if (modelOf(element) && !element.isConnected) continue;
    displaced.delete(element);
    if (!element.isConnected) continue;
    if (element.popover) {
      if (!element.matches(":popover-open")) element.showPopover();
    } else if (element.localName === "dialog" && !element.matches(":modal")) {
      element.removeAttribute("open");
      element.showModal();
    }
  }
}

on("toggle", reportOpenDialogs);
on("close", (event, dialog) => !dialog.open && reportedOpen.delete(dialog) && send(DIALOG, dialog));
