// Scroll positions: the window's for each entry of the history, and those of elements that move.
//
// The browser would restore the window's at once, while the old page still shows. So we do that,
// and keep them in memory, since Safari throws when `replaceState` is called often.

const MOST_POSITIONS = 100;

/** The window's, by the key of the entry.
 * @type {Map<string, number[]>} */
const positions = new Map(stash("tk-scroll", null) || []);
/** The key of the entry whose page shows. */
let shownEntry = "";
/** Where to scroll as soon as the content allows: a position, or the id of an element.
 * @type {number[] | string | null} */
let scrollGoal = null;
/** @type {Map<Element, number[]>} */
const scrolled = new Map();
let hasPlacedNodes = false;

function rememberScroll() {
  if (!shownEntry || Array.isArray(scrollGoal)) return;
  positions.delete(shownEntry);
  positions.set(shownEntry, [scrollX, scrollY]);
  if (positions.size > MOST_POSITIONS) positions.delete(positions.keys().next().value);
}

/** @type {(target: any, position: number[]) => void} */
const jumpTo = (target, [left, top]) => target.scrollTo({left, top, behavior: "instant"});

function approachScrollGoal() {
  if (Array.isArray(scrollGoal)) {
    jumpTo(window, scrollGoal);
    if (Math.hypot(scrollX - scrollGoal[0], scrollY - scrollGoal[1]) < 2) scrollGoal = null;
  } else if (scrollGoal && !unwritten) {
    if (!document.getElementById(scrollGoal) && !document.getElementsByName(scrollGoal)[0]) return;
    scrollGoal = null;
    // Unlike scrollIntoView, this makes the element the `:target`, and opens a `details` for it.
    if (location.hash) location.replace(location.href);
  }
}

/** @type {(element: Element) => void} */
function noteScrolled(element) {
  if (element.scrollLeft || element.scrollTop)
    scrolled.set(element, [element.scrollLeft, element.scrollTop]);
  else scrolled.delete(element);
}

/** Call it before a patch. The event for the last scroll may be yet to come. */
function rememberScrolledElements() {
  for (const element of scrolled.keys()) if (element.getClientRects().length) noteScrolled(element);
}

function settleScroll() {
  for (const [element, position] of hasPlacedNodes ? scrolled : []) {
    if (!element.isConnected && !modelOf(element)) scrolled.delete(element);
    else if (!element.scrollLeft && !element.scrollTop) jumpTo(element, position);
  }
  hasPlacedNodes = false;
  approachScrollGoal();
}

document.addEventListener(
  "scroll",
  ({target}) => {
    if (!(target instanceof Element)) return rememberScroll();
    noteScrolled(target);
  },
  true,
);
for (const name of ["wheel", "pointerdown", "keydown"])
  addEventListener(name, () => (scrollGoal = null), {capture: true, passive: true});
// Images make a page higher with no patch.
new ResizeObserver(approachScrollGoal).observe(document.body);

addEventListener("pagehide", () => {
  rememberScroll();
  stash("tk-scroll", [...positions]);
  // The next document of this entry comes with its content, so the browser can restore it.
  history.scrollRestoration = "auto";
});
