// Keeps what the visitor does before the session is up. It stands in the page ahead of the content,
// and again in the main script, for a policy that blocks it there. The first to run does the work.
const early = /** @type {any} */ (window)[Symbol.for("tokamak")] || startEarly();

function startEarly() {
  /** @type {Action[]} */
  const actions = [];
  const [edited, toggled, end] = [new WeakSet(), new WeakSet(), new AbortController()];
  /** @type {any} The field in which Enter is down. */
  let entered = null;
  /** @type {(name: string, handle: (event: any, target: any) => unknown) => void} */
  const listen = (name, handle) =>
    addEventListener(name, (event) => handle(event, event.target), {
      capture: true,
      signal: end.signal,
    });
  /** @type {(element: any, selector: string) => any} */
  const closest = (element, selector) =>
    element instanceof Element && Element.prototype.closest.call(element, selector);
  /** @type {(field: any) => string} */
  const valueOf = (field) =>
    /^(input|textarea|select)$/.test(field.localName) ? field.value : field.innerText || "";
  /** @type {(field: any) => string[]} */
  const editOf = (field) => [valueOf(field), field.checked ? "1" : ""];

  /** @type {(form: any, button: any) => Action} */
  function submit(form, button) {
    const fields = [...new /** @type {any} */ (FormData)(form, button || undefined)];
    if (button && button.name && button.matches(":disabled"))
      fields.push([button.name, button.value]);
    const texts = fields.filter(([, value]) => typeof value === "string").flat();
    const cause = entered && entered.form === form ? entered : button;
    return {type: "submit", target: form, cause, texts};
  }

  /** What Enter would do if the form's button were enabled, as the last edit may make it.
   * @type {(hasHandler: boolean) => Action[]} */
  function blockedActions(hasHandler) {
    const form = entered && entered.form;
    /** @type {any} */
    const button = [...document.querySelectorAll("button,input")].find(
      (/** @type {any} */ it) => form && it.form === form && /^(submit|image)$/.test(it.type),
    );
    if (!button || !button.matches(":disabled")) return [];
    const press = {type: "press", target: button, texts: []};
    const isSent =
      hasHandler && (form.noValidate || button.formNoValidate || form.reportValidity());
    return isSent ? [press, submit(form, button)] : [press];
  }

  /** @type {(action: Action) => void} */
  function keep(action) {
    const isSubmit = action.type === "submit";
    const last = actions.filter(({type}) => !isSubmit || /^(submit|input)$/.test(type)).pop();
    const isAgain = last && last.type === action.type && last.target === action.target;
    // A visitor who sees no answer submits again, and means it once.
    if (isAgain && isSubmit && String(last.texts) === String(action.texts)) return;
    if (isAgain && action.type === "input") actions.pop();
    if (actions.length < 400) actions.push(action);
  }

  for (const name of ["keydown", "keyup", "pointerdown"]) {
    const note = (/** @type {any} */ {key, keyCode, isComposing, target}) => {
      const isEnter = name === "keydown" && key === "Enter" && keyCode !== 229 && !isComposing;
      const isField =
        target.localName === "input" && !/^(submit|image|button|reset|file)$/.test(target.type);
      entered = isEnter && isField ? target : null;
    };
    addEventListener(name, note, true);
  }
  listen("keydown", (event, target) => {
    if (!entered) return;
    keep({type: "enter", target, texts: []});
    blockedActions(!!closest(target.form, "[data-tk-submit]")).forEach(keep);
  });
  listen("click", (event, target) => {
    const anchor = closest(target, "a,area");
    if (anchor && anchor.contains(closest(target, "[data-tk-click]"))) event.preventDefault();
    keep({type: "click", target, texts: []});
  });
  for (const type of ["input", "change"]) {
    listen(type, (event, target) => {
      edited.add(target);
      keep({type, target, texts: editOf(target)});
    });
  }
  listen("submit", (event, form) => {
    const [button, method] = [event.submitter, form.getAttribute("data-tk-submit")];
    if (method === null && button && button.hasAttribute("data-tk-formmethod"))
      button.formMethod = button.getAttribute("data-tk-formmethod");
    if (method === null) return;
    const own =
      button && (button.getAttribute("data-tk-formmethod") || button.getAttribute("formmethod"));
    if (!/^dialog$/i.test(own || method)) event.preventDefault();
    keep(submit(form, button));
  });
  for (const name of ["toggle", "close"]) listen(name, (event, target) => toggled.add(target));

  const widgets = {definitions: new Map(), didDefine: () => {}};
  /** @type {(name: string, mount: unknown) => void} */
  const widget = (name, mount) => {
    widgets.definitions.set(name, mount);
    widgets.didDefine();
  };
  /** @type {any} */ (window).tokamak = {widget};

  const shared = {actions, edited, toggled, end, valueOf, editOf, submit, blockedActions, widgets};
  return (/** @type {any} */ (window)[Symbol.for("tokamak")] = shared);
}
