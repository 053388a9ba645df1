// Carries what the visitor has entered over to a session that does not know it: the first, or one
// after a restart. The app's handlers get it as if it had just been entered.

/** @typedef {{landmark: Landmark, element?: any, value: string, checked: boolean,
 *   chosen: string[], isFinished: boolean}} Draft */

/** Those whose fields have not been found yet. A field may appear in answer to another draft.
 * @type {Draft[]} */
let drafts = [];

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

/** For a page that has to be loaded again. Passwords are never stored. */
function storeDrafts() {
  collectDrafts(new Census(), false);
  const kept = drafts.filter(({element}) => !/^(password|file)$/.test(element.type));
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
function reportDraft({element, isFinished}) {
  if (reported.has(element) || showsProps(element)) return;
  sendEdit(element, INPUT);
  if (isFinished) sendEdit(element, CHANGE);
}

/** Call it after each patch. Once all is answered, no further field is going to appear. */
function settleDrafts() {
  if (drafts.length) placeDrafts(new Census()).forEach(reportDraft);
  if (!unanswered.length) drafts = [];
}
