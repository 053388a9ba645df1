// Runs the page's own scripts as a parser would: in document order, each after what stands before
// it is there. A patch makes its nodes in another order, so a script is first made idle.

/** @type {Set<Model>} */
const scriptsToRun = new Set();
/** Those whose code this patch has changed. On a new page they are that page's scripts.
 * @type {Set<Model>} */
const changedScripts = new Set();
let lastScript = Promise.resolve();

/** A script that comes from `innerHTML` never runs. */
function makeIdleScript() {
  const holder = document.createElement("div");
  holder.innerHTML = "<script></script>";
  return holder.removeChild(holder.childNodes[0]);
}

/** Swaps a script for a copy that runs. Its nonce is copied too, so one with none stays blocked.
 * @type {(idle: any) => Promise<any> | undefined} When the next may run. */
function runScript(idle) {
  if (!idle.isConnected) return;
  const [copy, model] = [document.createElement("script"), modelOf(idle)];
  for (const {name, value} of idle.attributes) writeAttribute(copy, name, value);
  copy.nonce = idle.nonce;
  copy.append(...idle.childNodes);
  if (model) modelsByNode.set((model.dom = copy), model);
  idle.replaceWith(copy);
  const isFetched = !!copy.src && !copy.noModule && /^(|module|.*script)$/i.test(copy.type);
  if (!isFetched || copy.hasAttribute("async")) return;
  return new Promise((done) => ["load", "error"].forEach((it) => copy.addEventListener(it, done)));
}

/** @type {(idle: Element) => unknown} */
const runInTurn = (idle) => (lastScript = lastScript.then(() => runScript(idle)));

/** @type {(isNewPage: boolean) => void} */
function settleScripts(isNewPage) {
  if (isNewPage) changedScripts.forEach((model) => scriptsToRun.add(model));
  changedScripts.clear();
  if (!scriptsToRun.size) return;
  for (const element of container.querySelectorAll("script"))
    if (scriptsToRun.delete(modelOf(element))) runInTurn(element);
  for (const model of scriptsToRun) if (!modelOf(model.dom)) scriptsToRun.delete(model);
}
