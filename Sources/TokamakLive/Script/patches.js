// Applies the server's messages.

let isPatching = false;
/** Whether the patch under way has brought another page. */
let isNewPage = false;
/** Whether an outline has not fitted the page. A new connection then brings a snapshot. */
let hasPageDiffered = false;

/** @type {(spec: Spec) => void} */
function applySnapshot(spec) {
  const known = models;
  models = new Map();
  if (known.size) return void build(spec, container.parentNode, known);
  adoptPage(spec, !hasRestarted);
  // A new session is at the address that the browser shows, and knows of no link that was clicked.
  if (awaited && awaited.kind === NAVIGATE) awaitPage(awaited);
}

/** In the order of Patch.Operation.
 * @type {((read: Reader) => unknown)[]} */
const operations = [
  (read) => welcome(read.text(), read.number() === 1, read.number()),
  (read) => applySnapshot(readSpec(read, read.number())),
  function create(read) {
    const [parent, next] = [byID(read.number()), byID(read.number())];
    insert(build(readSpec(read, read.number()), inside(parent.dom), models), parent, next);
  },
  function move(read) {
    const [parent, next] = [byID(read.number()), byID(read.number())];
    insert(byID(read.number()), parent, next);
  },
  (read) => detach(byID(read.number())),
  function forgetNode(read) {
    const model = byID(read.number());
    if (model) forget(model);
  },
  (read) => setText(byID(read.number()), read.text()),
  (read) => setAttribute(byID(read.number()), read.text(), read.text()),
  (read) => setAttribute(byID(read.number()), read.text(), null),
  (read) => setMask(byID(read.number()), read.number()),
  function setKeys(read) {
    wantsEveryKey = read.number() === 1;
    shortcuts = new Set(Array.from({length: read.number()}, read.text));
  },
  (read) => applyHead(read.text()),
  (read) => (isNewPage = changeAddress(read.text(), read.number())),
  (read) => (document.title = read.text()),
  function outline(read) {
    const spec = readOutline(read);
    if (spec) applySnapshot(spec);
    else hasPageDiffered = true;
  },
  (read) => (uploadPace = read.number()),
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
  rememberScroll();
  rememberScrolledElements();
  const before = document.activeElement;
  [isPatching, isNewPage] = [true, false];
  try {
    while (!read.isDone() && !hasPageDiffered) operations[read.number()](read);
    if (hasPageDiffered) {
      hasPageDiffered = false;
      return startOver();
    }
    settleNodes();
    settleControls(isNewPage);
    settleDrafts();
    settleTopLayer();
    settleFocus(before);
    settleLists();
    settleScroll();
    settleScripts(isNewPage);
    reportOpenDialogs();
  } finally {
    isPatching = false;
  }
  settlePending();
  settleUploads();
  settleWidgets();
  transmit();
  watch();
}
