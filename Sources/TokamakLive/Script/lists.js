// Long lists, of which the server has mounted only some cells. Empty room stands for the others,
// and the browser's scroll anchoring keeps those in sight still when an estimate was wrong.

/** Browsers cannot lay out much more, so the room of a longer list is scaled. */
const MOST_PIXELS = 15e6;

/** @typedef {{line: number, columns: number, asked: number}} ListState The height of a line, the
 *   cells in one, and the number of the last request for cells. */

/** @type {Map<any, ListState>} */
const longLists = new Map();
let isListCheckDue = false;

/** @type {(list: any, extent: string) => number} The room for each line that is not mounted. */
function makeRoom(list, extent) {
  const [start, end, count] = extent.split(" ").map(Number);
  const {line, columns} = /** @type {ListState} */ (longLists.get(list));
  const step = Math.min(line, (MOST_PIXELS * columns) / count);
  list.style.setProperty("--tk-above", `${Math.ceil(start / columns) * step}px`);
  list.style.setProperty("--tk-below", `${Math.ceil((count - end) / columns) * step}px`);
  return step;
}

/** The room changes along with the cells, as a layout in between would move the scroll position.
 * @type {(list: any, extent: string) => void} */
function noteWindow(list, extent) {
  if (!longLists.has(list)) longLists.set(list, {line: 0, columns: 1, asked: 0});
  makeRoom(list, extent);
}

/** @type {(list: any, state: ListState, extent: string) => void} */
function followList(list, state, extent) {
  const [start, end, count] = extent.split(" ").map(Number);
  const cells = list.querySelectorAll(":scope>ul>li");
  if (!cells.length || !list.getClientRects().length) return;
  const measure = () => [
    cells[0].getBoundingClientRect().top,
    cells[cells.length - 1].getBoundingClientRect().bottom,
  ];
  const tracks = getComputedStyle(cells[0].parentNode).gridTemplateColumns;
  const columns = list.classList.contains("tk-grid") ? tracks.split(" ").length : 1;
  const linesOf = (/** @type {number} */ cellCount) => Math.ceil(cellCount / columns);
  const height = measure().reduce((near, far) => far - near);
  const line = Math.max(height / linesOf(end - start), 1);
  // A new estimate moves all that is above, so it is taken only when the old one is far off.
  if (line > state.line * 2 || line < state.line / 2) state.line = line;
  state.columns = columns;
  const step = makeRoom(list, extent);

  const [[upper, lower], box] = [measure(), list.getBoundingClientRect()];
  const [from, to] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
  if (to <= from || state.asked > answered) return;
  /** @type {(y: number) => number} */
  const lineAt = (y) =>
    y < upper
      ? linesOf(start) - (upper - y) / step
      : y > lower
        ? linesOf(end) + (y - lower) / step
        : linesOf(start) + (y - upper) / line;
  /** @type {(pages: number) => number[]} The cells in sight, and so many pages to each side. */
  const around = (pages) => {
    const [near, inSight] = [lineAt(from), (to - from) / Math.min(line, state.line)];
    const far = Math.min(lineAt(to), near + 2 * inSight);
    return [Math.floor(near - pages * inSight), Math.ceil(far + pages * inSight)].map((it) =>
      Math.min(Math.max(it * columns, 0), count),
    );
  };
  const [needed, wanted] = [around(0.25), around(1)];
  const isEnough = needed[0] >= start && (needed[1] <= end || end - start >= 1000);
  if ((isEnough && start % columns === 0) || wanted[0] >= wanted[1]) return;
  if (send(WINDOW, list, ...[...wanted, columns].map(String))) state.asked = lastNumber;
}

function settleLists() {
  for (const [list, state] of longLists) {
    const extent = modelOf(list) && modelOf(list).attributes.get("data-tk-window");
    if (extent) followList(list, state, extent);
    else longLists.delete(list);
  }
}

function checkListsSoon() {
  if (isListCheckDue || !longLists.size) return;
  isListCheckDue = true;
  requestAnimationFrame(() => {
    isListCheckDue = false;
    if (isWelcome) settleLists();
  });
}

for (const name of ["scroll", "toggle"]) document.addEventListener(name, checkListsSoon, true);
addEventListener("resize", checkListsSoon);
