// Applies the server's messages.

let scrollBefore = [0, 0];

/** @type {(spec: Spec) => void} */
function applySnapshot(spec) {
  const known = nodes;
  nodes = new Map();
  if (known.size) return void build(spec, container, container.parentNode, container, known);
  const edited = [...container.querySelectorAll("input,textarea,select")].filter(isEdited);
  const hadFocus = container.contains(document.activeElement);
  /** @type {[number, number][]} */
  const found = [];
  mismatches = hasRestarted ? null : found;
  build(spec, container, container.parentNode, container, known);
  mismatches = null;
  if (hadFocus) focusWishes.clear();
  for (const [id, how] of found.slice(0, 10)) send(MISMATCH, byID(id), String(how));
  for (const control of /** @type {Control[]} */ (edited)) {
    // After a mismatch, a box may stand for another item than the one that was ticked.
    if (isBox(control) && found.length) unsettle(control, 0);
    else if (control.type !== "radio" || /** @type {any} */ (control).checked) {
      sendEdit(control, INPUT);
      if (control !== document.activeElement || !("selectionStart" in control) || isBox(control))
        sendEdit(control, CHANGE);
    }
  }
}

/** @type {(read: Reader) => void} */
function applyHead(read) {
  document.title = read.text();
  for (let count = read.number(); count > 0; count--) {
    const attributes = readAttributes(read);
    const links = [...document.head.querySelectorAll("link[rel=stylesheet]")];
    if (links.some((link) => link.getAttribute("href") === attributes.get("href"))) continue;
    const link = document.createElement("link");
    attributes.forEach((value, name) => link.setAttribute(name, value));
    link.nonce = script.nonce;
    document.head.append(link);
  }
}

/** In the order of Patch.Operation.
 * @type {((read: Reader) => unknown)[]} */
const operations = [
  (read) => welcome(read.text(), read.number() === 1, read.number()),
  (read) => applySnapshot(readSpec(read, read.number())),
  function create(read) {
    const [parent, next, spec] = [
      inside(byID(read.number())),
      byID(read.number()),
      readSpec(read, read.number()),
    ];
    build(spec, byID(spec.id), parent, next, nodes);
  },
  function move(read) {
    const [parent, next, node] = [
      inside(byID(read.number())),
      byID(read.number()),
      byID(read.number()),
    ];
    for (const member of groupOf(node)) place(member, parent, next);
  },
  (read) => groupOf(byID(read.number())).forEach(remove),
  function forgetNode(read) {
    const node = byID(read.number());
    if (node) forget(node);
  },
  function setText(read) {
    const node = byID(read.number());
    node.data = read.text();
    unsettle(node.parentNode, 0);
  },
  (read) => setAttribute(byID(read.number()), read.text(), read.text()),
  (read) => setAttribute(byID(read.number()), read.text(), null),
  (read) => Object.assign(records.get(byID(read.number())) || {}, {mask: read.number()}),
  function setKeys(read) {
    wantsEveryKey = read.number() === 1;
    shortcuts = new Set(Array.from({length: read.number()}, read.text));
  },
  applyHead,
  (read) => changeAddress(read.text(), read.number()),
];

/** @type {(json: string) => void} */
function applyPatch(json) {
  /** @type {[number[], string[]]} */
  const [numbers, texts] = JSON.parse(json);
  let position = 0;
  const read = {
    number: () => numbers[position++],
    text: () => texts[numbers[position++]],
    isDone: () => position >= numbers.length,
  };
  answered = Math.max(answered, read.number());
  unanswered = unanswered.filter((message) => message.number > answered);
  scrollBefore = [scrollX, scrollY];
  const before = document.activeElement;
  isPatching = true;
  try {
    while (!read.isDone()) operations[read.number()](read);
    settleControls();
    settleFocus(before);
    settleScroll();
  } finally {
    isPatching = false;
  }
  transmit();
  watch();
}
