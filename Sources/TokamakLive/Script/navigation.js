// Links and the history. The address changes with the content, when the server says so.

const [PUSH, REPLACE, LOAD, CONFIRM] = [0, 1, 2, 3];
const LINKS = "a[*|href],area[href]";

const here = () => location.pathname + location.search;
/** The address that the session is at, or has been told to go back or forward to. */
let sessionAddress = here();
/** The request for a page that has not come yet.
 * @type {{kind: number, address: string} | null} */
let awaited = null;
/** A change of the history that the browser has refused, as it does when there are too many.
 * @type {{url: string, isPush: boolean} | null} */
let unwritten = null;
let historyTimer = 0;

const isInSession = () => !!token && document.documentElement.dataset.live !== "ended";
const newEntryKey = () => Math.random().toString(36).slice(2);

/** @type {(request: {kind: number, address: string} | null) => void} */
function awaitPage(request) {
  awaited = request && send(request.kind, null, request.address) ? request : null;
  document.documentElement.toggleAttribute("data-live-loading", !!awaited);
}

/** Writes the address and the key of the entry that shows, now or as soon as the browser lets us.
 * @type {(url: string, isPush: boolean) => void} */
function writeHistory(url, isPush) {
  const change = {url, isPush: isPush || (!!unwritten && unwritten.isPush)};
  try {
    if (change.isPush) history.pushState({tk: shownEntry}, "", url);
    else history.replaceState({...history.state, tk: shownEntry}, "", url);
  } catch (error) {
    // Safari throws, where other browsers do nothing. Both show below.
  }
  unwritten = location.href === url && (history.state || {}).tk === shownEntry ? null : change;
  clearTimeout(historyTimer);
  if (unwritten) historyTimer = setTimeout(() => unwritten && writeHistory(url, false), 1000);
}

/** Takes the browser's current entry for the one that shows.
 * @type {() => number[] | undefined} Where it was scrolled to when it last showed. */
function enterCurrentEntry() {
  shownEntry = (history.state || {}).tk || newEntryKey();
  if ((history.state || {}).tk !== shownEntry) writeHistory(location.href, false);
  history.scrollRestoration = "manual";
  return positions.get(shownEntry);
}

/** The address of a link that the session is to follow, or null for one that is the browser's.
 * @type {(anchor: any) => string | null} */
function addressInSession(anchor) {
  const target = anchor.getAttribute("target") || "_self";
  const isTopmost = target === "_self" || (/^_(top|parent)$/.test(target) && top === window);
  if (!isTopmost || anchor.matches("[download],[rel~=external i]") || anchor.isContentEditable)
    return null;
  // The `href` of a link in SVG is no URL, so another element resolves it.
  const url = document.createElement("a");
  url.href = typeof anchor.href === "string" ? anchor.href : anchor.href.baseVal;
  const address = url.pathname + url.search;
  const isOwn = url.protocol === location.protocol && url.host === location.host;
  const isJump = address === here() && url.href.includes("#");
  return isOwn && !isJump && !address.startsWith("//") ? address + url.hash : null;
}

// It listens last, so that a script of the page can keep a link from being followed.
addEventListener("click", (event) => {
  const anchor = closest(event.target, LINKS);
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!anchor || !container.contains(anchor) || !isPlain || event.defaultPrevented) return;
  const address = isInSession() && addressInSession(anchor);
  if (!address) return;
  event.preventDefault();
  awaitPage({kind: NAVIGATE, address});
});

addEventListener("popstate", () => {
  unwritten = null;
  if (here() !== sessionAddress) {
    sessionAddress = here();
    if (isInSession()) awaitPage({kind: TRAVERSE, address: here() + location.hash});
    else location.reload();
  } else if (!awaited || awaited.kind !== TRAVERSE) {
    // Only the fragment differs. The browser scrolls to that of a new entry itself.
    const position = enterCurrentEntry();
    if (position) jumpTo(window, position);
  }
});

/** @type {(address: string, change: number) => boolean} Whether a new page shows. */
function changeAddress(address, change) {
  const url = new URL(address.startsWith("/") ? location.origin + address : address);
  const isHere = url.origin === location.origin && url.pathname + url.search === sessionAddress;
  // The visitor has gone back or forward since, and the session is about to follow.
  if (unanswered.some(({kind}) => kind === TRAVERSE)) return false;
  const wasTraversing = !!awaited && awaited.kind === TRAVERSE;
  const isAnswer = change !== CONFIRM || wasTraversing || !isHere;
  if (isAnswer && !unanswered.some(({kind}) => kind === NAVIGATE)) awaitPage(null);
  if (change === LOAD) {
    if (isHere) location.reload();
    else location.assign(url);
    return false;
  }
  if (!isAnswer) return false;
  sessionAddress = url.pathname + url.search;
  if (change !== PUSH && isHere && wasTraversing) {
    scrollGoal = enterCurrentEntry() || [0, 0];
  } else if (change === REPLACE) {
    writeHistory(url.href, false);
  } else {
    const isPush = url.href !== location.href;
    if (isPush) shownEntry = newEntryKey();
    writeHistory(url.href, isPush);
    jumpTo(window, [0, 0]);
    // Unlike decodeURIComponent, this does not throw on a stray percent sign.
    const id = url.hash.slice(1).replace(/[+&]/g, encodeURIComponent);
    scrollGoal = new URLSearchParams(`id=${id}`).get("id");
  }
  return change !== REPLACE;
}

// The browser does not restore an entry that an earlier document left to us.
addEventListener("pageshow", () => {
  const isOurs = history.scrollRestoration === "manual";
  const position = enterCurrentEntry();
  if (isOurs && position) scrollGoal = position;
  approachScrollGoal();
});
