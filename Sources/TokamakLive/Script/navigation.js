// Links and the history. The address changes with the content, when the server says so.

const here = () => location.pathname + location.search;
let shownAddress = here();
/** The id to scroll to once it is there, and the place to go back to once that is answered. */
let [wantedAnchor, wantedScroll] = ["", /** @type {number[] | null} */ (null)];

const isInSession = () => !!token && document.documentElement.dataset.live !== "ended";
const isTraversing = () => unanswered.some((message) => message.kind === TRAVERSE);

addEventListener(
  "scrollend",
  () => isInSession() && !isTraversing() && history.replaceState([scrollX, scrollY], ""),
);
for (const name of ["wheel", "pointerdown", "keydown"]) on(name, () => (wantedAnchor = ""));

function settleScroll() {
  const anchor = wantedAnchor && document.getElementById(wantedAnchor);
  if (anchor) {
    anchor.scrollIntoView();
    wantedAnchor = "";
  }
  if (!wantedScroll || isTraversing()) return;
  scrollTo(wantedScroll[0], wantedScroll[1]);
  wantedScroll = null;
}

/** @type {(event: MouseEvent, link: HTMLAnchorElement) => void} */
function followLink(event, link) {
  const address = link.pathname + link.search;
  const isOwn =
    link.origin === location.origin &&
    !address.startsWith("//") &&
    !link.target &&
    !link.hasAttribute("download") &&
    !link.relList.contains("external");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isOwn || !isPlain || !isInSession() || (address === here() && link.href.includes("#")))
    return;
  event.preventDefault();
  send(NAVIGATE, null, address + link.hash);
}

addEventListener("popstate", () => {
  if (here() === shownAddress) return;
  shownAddress = here();
  [wantedAnchor, wantedScroll] = ["", Array.isArray(history.state) ? history.state : [0, 0]];
  if (!isInSession()) location.reload();
  else send(TRAVERSE, null, here() + location.hash);
});

/** @type {(address: string, change: number) => void} */
function changeAddress(address, change) {
  const url = new URL(address, location.href);
  const isHere = url.pathname + url.search === here();
  if (change === LOAD) return isHere ? location.reload() : location.assign(url);
  if (isTraversing() || (change !== PUSH && change !== REPLACE && isHere)) return;
  if (change === REPLACE || url.href === location.href) {
    history.replaceState(history.state, "", url);
  } else {
    history.replaceState(scrollBefore, "");
    history.pushState(null, "", url);
    scrollTo(0, 0);
    // Unlike decodeURIComponent, this does not throw on a stray percent sign.
    wantedAnchor =
      new URLSearchParams(`id=${url.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get(
        "id",
      ) || "";
  }
  shownAddress = here();
}
