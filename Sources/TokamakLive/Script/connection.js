// The WebSocket, and what is sent again after a drop. This part is last, and starts the rest.

const MOST_UNANSWERED = 500;
const PATIENCE_MS = 15000;

/** @type {WebSocket | null} */
let socket = null;
/** They are sent again after a drop. The server skips those that it has had.
 * @type {{number: number, kind: number, id: number, json: string}[]} */
let unanswered = [];
/** The numbers of the last messages that were made, put on this connection, and answered. */
let [lastNumber, transmitted, answered] = [0, 0, 0];
let [token, isWelcome, hasRestarted, sizeLimit] = ["", false, false, 0];
/** Why events were given up, to be said once the page is connected again. */
let refusal = "";
let [failures, openedAt, watchdog, noticeTimer] = [0, 0, 0, 0];

/** @type {(state: string, text?: string, seconds?: number) => void} */
function say(state, text = "", seconds = 0) {
  document.documentElement.dataset.live = state;
  notice.textContent = text;
  clearTimeout(noticeTimer);
  if (seconds) noticeTimer = setTimeout(() => say(state), seconds * 1000);
}

const isBacklogFull = () => unanswered.length >= MOST_UNANSWERED;

/** Says whether the message was taken.
 * @type {(kind: number, node: Node | null, ...texts: string[]) => boolean} */
function send(kind, node, ...texts) {
  if (kind !== UPLOAD && kind !== WINDOW) sendHeldEdit();
  reportOpenDialogs();
  const isSent = sendTo(idOf(node), kind, ...texts);
  if (isSent && [CLICK, INPUT, CHANGE, SUBMIT, SELECT].includes(kind)) markPending(node);
  return isSent;
}

/** @type {(id: number, kind: number, ...texts: string[]) => boolean} */
function sendTo(id, kind, ...texts) {
  // Half of a surrogate pair is not Unicode.
  const whole = texts.map((text) => text.replace(/\p{Cs}/gu, "\uFFFD"));
  const json = JSON.stringify([lastNumber + 1, kind, id, ...whole]);
  const isTooLarge = json.length * 3 > sizeLimit && new Blob([json]).size > sizeLimit;
  if (isTooLarge || isBacklogFull()) {
    const state = document.documentElement.dataset.live || "";
    say(
      state,
      isTooLarge ? "That is more than the server accepts." : "The server does not answer.",
      8,
    );
    return false;
  }
  unanswered.push({number: ++lastNumber, kind, id, json});
  transmit();
  if (unanswered.length === 1) watch();
  return true;
}

/** The server lets eight of the largest messages wait, and a character is up to three bytes. */
function transmit() {
  let characters = 0;
  for (const {number, json} of unanswered) {
    if (!socket || !isWelcome || characters > sizeLimit * 2) return;
    if (number > transmitted) socket.send(json);
    transmitted = Math.max(transmitted, number);
    characters += json.length;
  }
}

/** A connection can die without a word. */
function watch() {
  clearTimeout(watchdog);
  if (isWelcome && unanswered.length) watchdog = setTimeout(() => drop(1006, ""), PATIENCE_MS);
}

/** @type {(newToken: string, isResumed: boolean, limit: number) => void} */
function welcome(newToken, isResumed, limit) {
  hasRestarted = !!token && !isResumed;
  [token, sizeLimit, isWelcome] = [newToken, limit, true];
  if (hasRestarted) {
    releaseDrafts(() => true);
    // Ids start again, so nothing that was meant for the old page may reach the new.
    [unanswered, answered, focused, models] = [[], lastNumber, [], new Map()];
    unsent.clear();
    heldEdit = null;
    reportedOpen = new WeakSet();
    say("connected", "The page had to start afresh.", 8);
  } else {
    say("connected", refusal, refusal ? 8 : 0);
  }
  [refusal, transmitted] = ["", 0];
}

/** Gives up the messages that caused a refusal. What they said of fields and dialogs is said again.
 * @type {(reason: string) => void} */
function abandonUnanswered(reason) {
  for (const {kind, id} of unanswered) {
    const field = (kind === INPUT || kind === CHANGE) && byID(id) && byID(id).dom;
    if (!isControl(field) && !isEditedText(field)) continue;
    reported.delete(field);
    sendLater(field, kind);
  }
  [unanswered, answered, refusal, reportedOpen] = [[], lastNumber, reason, new WeakSet()];
  awaitPage(awaited);
}

function hangUp() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  [socket, isWelcome] = [null, false];
  watch();
}

function startOver() {
  hangUp();
  say("connecting");
  connect();
}

/** @type {(code: number, reason: string) => void} */
function drop(code, reason) {
  if (isWelcome && Date.now() - openedAt > 5000) failures = 0;
  hangUp();
  // The codes are those of Session/Closing.swift. What caused a refusal must not be sent again.
  const kind = Math.floor(code / 100);
  if (kind === 42 && token) {
    // After a sign-out, the next to see this address may be someone else.
    if (code !== 4202) storeDrafts();
    return location.reload();
  }
  if (kind === 40 || kind === 42) return say("ended", reason);
  if (code >= 4100 && code <= 4102) abandonUnanswered(reason);
  say("reconnecting", `${kind === 41 ? reason : "The connection was lost."} Trying again…`);
  setTimeout(connect, Math.min(10000, 200 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

function connect() {
  if (socket) return;
  const opened = new WebSocket(location.origin.replace(/^http/, "ws") + here());
  [socket, openedAt] = [opened, Date.now()];
  const version = new URL(script.src).search.slice(1);
  opened.onopen = () => {
    const texts = [version, sessionAddress, token, script.nonce || "", token ? "" : "1"];
    opened.send(JSON.stringify([0, HELLO, 0, ...texts]));
  };
  opened.onclose = (event) => drop(event.code, event.reason);
  opened.onmessage = (event) => {
    try {
      applyPatch(event.data);
    } catch (error) {
      // The rest of the patch is lost. A new connection starts with a snapshot.
      drop(1006, "");
      throw error;
    }
  };
}

addEventListener("pagehide", (event) => {
  sendHeldEdit();
  if (socket && isWelcome && !event.persisted) socket.send(JSON.stringify([0, GOODBYE, 0]));
});
say("connecting");
connect();
