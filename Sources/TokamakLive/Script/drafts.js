// Carries what the visitor has entered over to a session that does not know it: the first, or one
// after a restart. The app's handlers get it as if it had just been entered.

/** @typedef {{landmark: Landmark, element?: any, value: string, checked: boolean,
 *   chosen: string[], isFinished: boolean}} Draft */

/** Those whose fields have not been found yet. A field may appear in answer to another draft.
 * @type {Draft[]} */
let drafts = [];
/** Those whose fields are out of reach, so that the server would drop an edit. Each waits with
 * what its field's props said, as new props take its place.
 * @type {Map<any, {draft: Draft, props: string}>} */
const heldDrafts = new Map();

/** @type {(field: any) => string} */
function propsOf(field) {
  const choices = [...(field.options || [])].map((option) => option.defaultSelected);
  return JSON.stringify([valueInProps(field), field.defaultChecked, choices]);
}

/** By the rules of Events/Reach.swift.
 * @type {(field: any) => boolean} */
function isOutOfReach(field) {
  const isAway = (/** @type {Element} */ element) =>
    closest(element, "[hidden],dialog:not([open])") ||
    (closest(element, "[inert]") && !closest(element, "dialog:modal"));
  const isLocked = field.matches(":disabled") || (field.readOnly && holdsText(field));
  return isLocked || [field, ...(isBox(field) ? field.labels : [])].every(isAway);
}

/** Puts held drafts back in their fields.
 * @type {(isDue: (field: any) => boolean) => Draft[]} */
function releaseDrafts(isDue) {
  const released = [];
  for (const [field, {draft, props}] of heldDrafts) {
    const isOutdated = !modelOf(field) || propsOf(field) !== props;
    if (!isOutdated && !isDue(field)) continue;
    heldDrafts.delete(field);
    if (!isOutdated) released.push(draft);
  }
  for (const draft of released) fillIn(draft.element, draft);
  return released;
}

const reportDraftsInReach = () =>
  releaseDrafts((field) => !isOutOfReach(field)).forEach(reportDraft);

/** @type {(page: Census, isFirst: boolean) => void} */
function collectDrafts(page, isFirst) {
  // A browser fills fields in by itself too, and gives no event for that.
  const isEntered = (/** @type {any} */ field) =>
    early.edited.has(field) || (isFirst && isControl(field) && differsFromHTML(field));
  const fields = [...container.querySelectorAll("input,textarea,select,[contenteditable]")];
  const underWay = isFirst ? document.activeElement : unfinished;
  const stored = isFirst && stash("tk-drafts", null);
  drafts = stored && stored.address === here() ? stored.drafts : [];
  for (const element of /** @type {any[]} */ (fields.filter(isEntered))) {
    if (element.type === "radio" && !element.checked) continue;
    drafts.push({
      landmark: page.describe(element),
      element,
      value: early.valueOf(element),
      checked: element.checked === true,
      chosen: chosenIn(element),
      isFinished: element !== underWay || !holdsText(element),
    });
  }
}

/** Password fields that have had another type since, as when an app reveals the text.
 * @type {WeakSet<Element>} */
const formerPasswords = new WeakSet();

/** @type {(field: any) => boolean} */
const isSecret = (field) =>
  field.type === "password" ||
  formerPasswords.has(field) ||
  /password|one-time-code|cc-/i.test(field.getAttribute("autocomplete") || "");

/** For a page that has to be loaded again. A browser may write the storage to disk. */
function storeDrafts() {
  releaseDrafts(() => true);
  collectDrafts(new Census(), false);
  const kept = drafts.filter(({element}) => element.type !== "file" && !isSecret(element));
  stash("tk-drafts", {address: here(), drafts: kept.map((draft) => ({...draft, element: null}))});
}

/** @type {(field: any, draft: Draft) => void} */
function fillIn(field, {value, checked, chosen}) {
  if (field.localName === "select") {
    for (const option of field.options) option.selected = chosen.includes(option.value);
  } else if (isControl(field) && isBox(field)) {
    field.checked = checked;
  } else if (early.valueOf(field) !== value && field.type !== "file") {
    field[isControl(field) ? "value" : "innerText"] = value;
  }
  early.edited.add(field);
  // The server may know none of the field's edits.
  reported.delete(field);
}

/** Puts each draft in its field, if that is there.
 * @type {(page: Census | null) => Draft[]} Null says that the page is as it was. */
function placeDrafts(page) {
  const census = page || new Census();
  const fields = drafts.map(({element, landmark}) =>
    element && !page ? element : census.find(landmark),
  );
  drafts.forEach(({element}, index) => {
    if (element && element !== fields[index] && modelOf(element)) discardEdits(element);
  });
  const all = drafts.map((draft, index) => ({...draft, element: fields[index]}));
  drafts = all.filter(({element}) => !element);
  const placed = all.filter(({element}) => element);
  for (const draft of placed) fillIn(draft.element, draft);
  return placed;
}

/** @type {(draft: Draft) => void} */
function reportDraft(draft) {
  const {element, isFinished} = draft;
  if (reported.has(element) || showsProps(element)) return;
  if (nearest(element, INPUT, CHANGE) && isOutOfReach(element))
    return void heldDrafts.set(element, {draft, props: propsOf(element)});
  sendEdit(element, INPUT);
  if (isFinished) sendEdit(element, CHANGE);
}

/** Call it after each patch. Once all is answered, no further field is going to appear. */
function settleDrafts() {
  if (isNewPage) heldDrafts.clear();
  reportDraftsInReach();
  if (drafts.length) placeDrafts(new Census()).forEach(reportDraft);
  if (!unanswered.length) drafts = [];
}

// A dialog opens with no patch, and takes the focus.
on("focusin", reportDraftsInReach);
on("reset", (event, form) => {
  for (const field of heldDrafts.keys()) if (field.form === form) heldDrafts.delete(field);
});
