// The browser's side of a live page: it applies the server's patches to the DOM, and sends events.
// Wire/Patch.swift and Wire/ClientMessage.swift describe the messages.
"use strict";

(() => {
  /**
   * @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control
   * @typedef {{id: number, kind: number, text: string, mask: number,
   *   attributes: Map<string, string>, children: Spec[]}} Spec A node as the server has it.
   * @typedef {{number: () => number, text: () => string, isDone: () => boolean}} Reader
   */

  const [TEXT, MARKUP, ELEMENT] = [0, 1, 2];
  // The kinds of message. An element's mask has a bit for each of the first fifteen.
  const [CLICK, INPUT, CHANGE, SUBMIT, KEY_DOWN, FOCUS, BLUR, DOUBLE_CLICK] = [
    0, 1, 2, 3, 4, 5, 6, 7,
  ];
  const [POINTER_DOWN, POINTER_ENTER, POINTER_LEAVE, CONTEXT_MENU] = [8, 9, 10, 11];
  const [ENTER, SELECT, CONTROLLED] = [12, 13, 14];
  const [HELLO, GOODBYE, MISMATCH, NAVIGATE, TRAVERSE] = [20, 21, 22, 23, 24];
  const [OTHER_TEXT, OTHER_ATTRIBUTES, MISSING, EXTRA] = [0, 1, 2, 3];
  const [PUSH, REPLACE, LOAD] = [0, 1, 2];
  const HTML = "http://www.w3.org/1999/xhtml";
  const FOCUSABLE = "a[href],button,input,select,textarea,summary,[tabindex]";
  const MOST_UNANSWERED = 500;
  const PATIENCE_MS = 15000;

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const container = /** @type {HTMLElement} */ (document.getElementById("tk-live"));
  const notice = /** @type {HTMLElement} */ (document.getElementById("tk-notice"));

  // ---- Nodes

  /** @type {Map<number, ChildNode>} */
  let nodes = new Map();
  /** @type {WeakMap<Node, {id: number, mask: number, followers: ChildNode[]}>} */
  const records = new WeakMap();
  /** What differed from the first HTML. It is null except while that is adopted.
   * @type {[number, number][] | null} */
  let mismatches = null;

  /** @type {(id: number) => any} */
  const byID = (id) => nodes.get(id) || null;
  /** @type {(node: Node | null) => number} */
  const idOf = (node) => ((node && records.get(node)) || {id: 0}).id;
  /** Raw markup is an empty text, and the nodes that follow it.
   * @type {(node: ChildNode) => ChildNode[]} */
  const groupOf = (node) => [node, ...(records.get(node) || {followers: []}).followers];
  /** @type {(id: number, how: number) => unknown} */
  const differs = (id, how) => mismatches && mismatches.push([id, how]);

  // A form's fields hide its members of the same name, so these come from the prototypes.
  /** @type {(node: Node) => unknown} */
  const remove = (node) => node.parentNode && node.parentNode.removeChild(node);
  /** @type {(outer: Node, inner: Node | null) => boolean} */
  const contains = (outer, inner) => Node.prototype.contains.call(outer, inner);
  /** @type {(element: Element, selector: string) => any} */
  const closest = (element, selector) => Element.prototype.closest.call(element, selector);
  /** @type {(element: any) => CSSStyleDeclaration} */
  const styleOf = (element) => Reflect.get(Object.getPrototypeOf(element), "style", element);

  /** What holds an element's children. A `noscript` gets a template, so that nothing in it loads.
   * @type {(element: any) => ParentNode & Node} */
  function inside(element) {
    if (element.localName === "noscript" && !element.content) {
      element.content = document.createElement("template").content;
    }
    return element.content instanceof DocumentFragment ? element.content : element;
  }

  /** @type {(read: Reader) => Map<string, string>} */
  const readAttributes = (read) =>
    new Map(Array.from({length: read.number()}, () => [read.text(), read.text()]));

  /** @type {(read: Reader, id: number) => Spec} */
  function readSpec(read, id) {
    /** @type {Spec} */
    const spec = {
      id,
      kind: read.number(),
      text: read.text(),
      mask: 0,
      attributes: new Map(),
      children: [],
    };
    if (spec.kind !== ELEMENT) return spec;
    [spec.mask, spec.attributes] = [read.number(), readAttributes(read)];
    for (let child = read.number(); child; child = read.number())
      spec.children.push(readSpec(read, child));
    return spec;
  }

  /** @type {(node: ChildNode, parent: any, next: Node | null) => void} */
  function place(node, parent, next) {
    // Unlike a removal and an insertion, moveBefore keeps focus, scrolling and animations.
    if (parent.moveBefore && node.isConnected && parent.isConnected) parent.moveBefore(node, next);
    else parent.insertBefore(node, next);
  }

  /** @type {(element: any, name: string, value: string | null) => void} */
  function setAttribute(element, name, value) {
    if (value === null) element.removeAttribute(name);
    // A Content-Security-Policy forbids the attribute, and allows this.
    else if (name === "style") styleOf(element).cssText = value;
    else if (name.startsWith("xlink:"))
      element.setAttributeNS("http://www.w3.org/1999/xlink", name, value);
    else element.setAttribute(name, value);
    if (name === "autofocus" && value !== null) focusWishes.add(element);
    if (name === "value" || name === "checked") unsettle(element, 0);
    if (name === "selected") unsettle(element.closest("select"), 0);
  }

  /** @type {(element: Element, spec: Spec) => void} */
  function fitAttributes(element, spec) {
    const wanted = new Set([...spec.attributes.keys()].map((name) => name.toLowerCase()));
    const style = element.getAttribute("data-tk-style") || element.getAttribute("style");
    element.removeAttribute("data-tk-style");
    let isSame = true;
    for (const name of element.getAttributeNames()) {
      const isTheVisitors = name === "open" && element.localName === "details";
      if (wanted.has(name.toLowerCase()) || name === "nonce" || isTheVisitors) continue;
      setAttribute(element, name, null);
      isSame = false;
    }
    for (const [name, value] of spec.attributes) {
      const isEqual = (name === "style" ? style : element.getAttribute(name)) === value;
      if (!isEqual || name === "style" || (name === "autofocus" && mismatches))
        setAttribute(element, name, value);
      isSame = isSame && isEqual;
    }
    if (!isSame) differs(spec.id, OTHER_ATTRIBUTES);
  }

  /** @type {(spec: Spec, parent: any) => ChildNode} */
  function makeNode(spec, parent) {
    if (spec.kind !== ELEMENT) return document.createTextNode(spec.kind === TEXT ? spec.text : "");
    const holdsHTML =
      !parent.namespaceURI ||
      parent.namespaceURI === HTML ||
      ["foreignObject", "desc", "title", "mi", "mo", "mn", "ms", "mtext"].includes(
        parent.localName,
      );
    const space =
      spec.text === "svg"
        ? "http://www.w3.org/2000/svg"
        : spec.text === "math"
          ? "http://www.w3.org/1998/Math/MathML"
          : holdsHTML
            ? HTML
            : parent.namespaceURI;
    const element = parent.ownerDocument.createElementNS(
      space,
      space === HTML ? spec.text.toLowerCase() : spec.text,
    );
    if (spec.text === "style") element.nonce = script.nonce;
    return element;
  }

  /** @type {(node: Node | null, spec: Spec | undefined) => boolean} */
  const fits = (node, spec) =>
    !!node &&
    !!spec &&
    (spec.kind === ELEMENT
      ? node.nodeName.toLowerCase() === spec.text.toLowerCase()
      : node instanceof Text);

  /** A parser joins texts that stand side by side.
   * @type {(node: Node | null, text: string) => boolean} */
  function splitOff(node, text) {
    if (!(node instanceof Text) || !node.data.startsWith(text)) return false;
    if (node.length > text.length) node.splitText(text.length);
    return true;
  }

  /** Finds the node of the first HTML that stands for `spec`, at `cursor` or just after it.
   * @type {(spec: Spec, next: Spec | undefined, cursor: ChildNode | null) => ChildNode | null} */
  function claim(spec, next, cursor) {
    if (spec.kind === MARKUP || (spec.kind === TEXT && !spec.text)) return null;
    if (spec.kind === TEXT && next && next.kind !== ELEMENT && splitOff(cursor, spec.text))
      return cursor;
    // A parser puts a parent around rows and columns that are directly in a table.
    if (
      cursor &&
      {tr: "TBODY", col: "COLGROUP"}[spec.text] === cursor.nodeName &&
      cursor.firstChild
    ) {
      const first = cursor.firstChild;
      for (const child of [...cursor.childNodes]) place(child, cursor.parentNode, cursor);
      remove(cursor);
      return first;
    }
    for (let node = cursor, tries = 0; node && tries < 8; node = node.nextSibling, tries++) {
      if (fits(node, spec)) return node;
      if (fits(node, next)) break;
    }
    differs(spec.id, MISSING);
    return null;
  }

  /** Makes the node for `spec` from `found` or anew, and puts it before `cursor` unless it is that.
   * @type {(spec: Spec, found: ChildNode | null, parent: any, cursor: ChildNode | null,
   *   known: Map<number, ChildNode>) => ChildNode} The last of its nodes. */
  function build(spec, found, parent, cursor, known) {
    const node = found || makeNode(spec, parent);
    const outer = mismatches;
    if (!found || spec.text === "noscript") mismatches = null;
    if (found) groupOf(found).slice(1).forEach(remove);
    /** @type {ChildNode[]} */
    const followers = [];
    nodes.set(spec.id, node);
    records.set(node, {id: spec.id, mask: spec.mask, followers});
    if (node instanceof Element) {
      if (spec.id !== 1) fitAttributes(node, spec);
      fill(inside(node), spec, known);
    } else if (spec.kind === TEXT && node.nodeValue !== spec.text) {
      differs(spec.id, OTHER_TEXT);
      node.nodeValue = spec.text;
      unsettle(parent, 0);
    }
    mismatches = outer;
    if (node !== cursor) place(node, parent, cursor);
    if (spec.kind !== MARKUP) return node;
    const range = document.createRange();
    range.selectNodeContents(parent);
    let last = node;
    for (const parsed of [...range.createContextualFragment(spec.text).childNodes]) {
      const next = last.nextSibling;
      const isThere =
        mismatches &&
        next &&
        (parsed instanceof Text ? splitOff(next, parsed.data) : parsed.isEqualNode(next));
      last = isThere ? next : parent.insertBefore(parsed, next);
      followers.push(last);
    }
    return last;
  }

  /** Gives `parent` the children of `spec`, and keeps those of its nodes that can stand for them.
   * @type {(parent: ParentNode & Node, spec: Spec, known: Map<number, ChildNode>) => void} */
  function fill(parent, spec, known) {
    if (!mismatches) {
      const wanted = new Set(spec.children.map((child) => child.id));
      for (const child of [...parent.childNodes]) if (!wanted.has(idOf(child))) remove(child);
    }
    /** @type {ChildNode | null} */
    let last = null;
    const following = () => (last ? last.nextSibling : parent.firstChild);
    /** @type {(end: ChildNode | null) => void} */
    const removeUpTo = (end) => {
      if (following() !== end) differs(spec.id, EXTRA);
      for (let node = following(); node && node !== end; node = following()) remove(node);
    };
    spec.children.forEach((child, index) => {
      const found = mismatches
        ? claim(child, spec.children[index + 1], following())
        : known.get(child.id) || null;
      if (mismatches && found) removeUpTo(found);
      last = build(child, found, parent, following(), known);
    });
    removeUpTo(null);
  }

  /** @type {(node: ChildNode) => void} */
  function forget(node) {
    nodes.delete(idOf(node));
    inside(node).childNodes.forEach(forget);
  }

  // ---- Controls. An attribute is what the server says, and the property what the visitor sees.

  /** Those that are to show their attribute once the message of that number is answered.
   * @type {Map<Control, number>} */
  const unsettled = new Map();
  /** The value that the server last heard of.
   * @type {WeakMap<Control, string>} */
  const reported = new WeakMap();
  /** @type {EventTarget | null} */
  let composing = null;

  /** @type {(node: any) => node is Control} */
  const isControl = (node) => !!node && ["input", "textarea", "select"].includes(node.localName);
  /** @type {(control: any) => boolean} */
  const isBox = (control) => control.type === "checkbox" || control.type === "radio";

  /** @type {(control: any) => boolean} */
  function isEdited(control) {
    if (isBox(control)) return control.checked !== control.defaultChecked;
    // A copy that is reset shows what the browser makes of the attributes.
    const [form, copy] = [document.createElement("form"), control.cloneNode(true)];
    copy.removeAttribute("form");
    form.append(copy);
    form.reset();
    return control.value !== copy.value;
  }

  /** @type {(control: any, number: number) => void} */
  function unsettle(control, number) {
    if (!isControl(control)) return;
    const group =
      control.type === "radio" && control.name ? document.getElementsByName(control.name) : [];
    for (const member of [control, ...group].filter(isControl)) {
      unsettled.set(member, Math.max(number, unsettled.get(member) || 0));
    }
  }

  /** Where a position in `old` is in `text`.
   * @type {(position: number, old: string, text: string) => number} */
  function follow(position, old, text) {
    const shorter = Math.min(old.length, text.length);
    let [start, suffix] = [0, 0];
    while (start < shorter && old[start] === text[start]) start++;
    while (
      start + suffix < shorter &&
      old[old.length - 1 - suffix] === text[text.length - 1 - suffix]
    )
      suffix++;
    return position >= old.length - suffix
      ? position + text.length - old.length
      : Math.min(position, text.length - suffix);
  }

  /** @type {(control: any) => void} */
  function showAttribute(control) {
    if (control.localName === "select") {
      for (const option of control.options) option.selected = option.defaultSelected;
    } else if (isBox(control)) {
      control.checked = control.defaultChecked;
    } else if (control.value !== control.defaultValue && control.type !== "file") {
      const {value, selectionStart, selectionEnd, selectionDirection} = control;
      control.value = control.defaultValue;
      const [start, end] = [selectionStart, selectionEnd].map((position) =>
        follow(position, value, control.value),
      );
      if (selectionStart !== null) control.setSelectionRange(start, end, selectionDirection);
    }
    reported.set(control, control.value);
  }

  function settleControls() {
    for (const [control, number] of unsettled) {
      if (number > answered || control === composing) continue;
      unsettled.delete(control);
      showAttribute(control);
    }
  }

  /** @type {(control: any, kind: number) => void} */
  function sendEdit(control, kind) {
    const before = reported.has(control) ? reported.get(control) : control.defaultValue;
    if (
      wants(control, kind) &&
      send(kind, control, control.value, before || "", control.checked ? "1" : "")
    ) {
      reported.set(control, control.value);
      if (wants(control, CONTROLLED)) unsettle(control, lastNumber);
    } else if (kind === INPUT) {
      // An edit that the server has not heard of must not be undone.
      unsettled.delete(control);
    }
  }

  // ---- Focus

  /** @type {Set<HTMLElement>} */
  const focusWishes = new Set();
  /** The elements that the server takes to have the focus in them, the innermost first.
   * @type {Node[]} */
  let focused = [];
  /** @type {{dialog: HTMLElement, opener: any}[]} */
  let modals = [];
  const dialogs = container.getElementsByTagName("dialog");

  /** @type {(element: any) => void} */
  function focusIn(element) {
    const inner =
      closest(element, FOCUSABLE) === element
        ? element
        : element.querySelector(`:is(${FOCUSABLE}):not(:disabled)`);
    if (inner && !contains(element, document.activeElement)) inner.focus();
  }

  /** @type {(target: any) => void} */
  function reportFocus(target) {
    /** @type {Node[]} */
    const now = [];
    for (
      let node = nearest(target, FOCUS, BLUR);
      node;
      node = nearest(node.parentNode, FOCUS, BLUR)
    )
      now.push(node);
    for (const node of focused) if (!now.includes(node)) send(BLUR, node);
    for (const node of now) if (!focused.includes(node)) send(FOCUS, node);
    focused = now;
  }

  /** Keeps the focus in the topmost modal, and gives it back when that goes. */
  function followModals() {
    const shown = [...dialogs].filter(
      (dialog) => dialog.ariaModal === "true" && dialog.getClientRects().length,
    );
    const closed = modals.find((modal) => !shown.includes(/** @type {any} */ (modal.dialog)));
    modals = modals.filter((modal) => shown.includes(/** @type {any} */ (modal.dialog)));
    if (closed && closed.opener) closed.opener.focus();
    for (const dialog of shown) {
      if (!modals.some((modal) => modal.dialog === dialog))
        modals.push({dialog, opener: document.activeElement});
    }
    // The latest is on top, wherever it is in the document.
    modals.forEach(({dialog}, index) => {
      const backdrop = dialog.parentElement;
      if (backdrop && backdrop.classList.contains("tk-backdrop"))
        backdrop.style.zIndex = String(index + 1);
    });
    if (modals.length) focusIn(modals[modals.length - 1].dialog);
  }

  /** @type {(element: Node) => boolean} */
  const isBehindModal = (element) =>
    modals.length > 0 && !modals[modals.length - 1].dialog.contains(element);

  /** @type {(before: any) => void} */
  function settleFocus(before) {
    if (before && before !== document.activeElement && container.contains(before))
      before.focus({preventScroll: true});
    followModals();
    for (const element of focusWishes) {
      const isWanted = element.isConnected && element.hasAttribute("autofocus");
      if (isWanted && !isBehindModal(element)) focusIn(element);
      const isGranted = isWanted && contains(element, document.activeElement);
      if (isGranted || !isWanted) focusWishes.delete(element);
      // The server ends its request only when it hears of the focus.
      if (isGranted) focused = focused.filter((node) => node !== nearest(element, FOCUS));
    }
    reportFocus(document.activeElement);
  }

  // ---- Events

  let isPatching = false;
  let wantsEveryKey = false;
  /** @type {Set<string>} */
  let shortcuts = new Set();

  /** @type {(node: Node, kind: number) => boolean} */
  const wants = (node, kind) => (((records.get(node) || {mask: 0}).mask >> kind) & 1) === 1;

  /** @type {(target: Node | null, ...kinds: number[]) => Node | null} */
  function nearest(target, ...kinds) {
    for (let node = target; node; node = node.parentNode) {
      for (const kind of kinds) if (wants(node, kind)) return node;
    }
    return null;
  }

  /** @type {(name: string, handle: (event: any, target: any) => unknown) => void} */
  function on(name, handle) {
    document.addEventListener(
      name,
      (event) => isPatching || !token || handle(event, event.target),
      true,
    );
  }

  /** @type {(target: Node, kind: number) => Node | null} The node that was told. */
  function tellNearest(target, kind) {
    const node = nearest(target, kind);
    if (node) send(kind, node);
    return node;
  }

  /** @type {(form: HTMLFormElement, button: HTMLButtonElement | null) => void} */
  function sendForm(form, button) {
    const fields = [...new FormData(form)].filter(([, value]) => typeof value === "string");
    if (button && button.name) fields.push([button.name, button.value]);
    send(SUBMIT, form, String(idOf(button)), ...fields.flat().map(String));
  }

  /** The answer to what was just typed may enable the form's button, so the server has to decide.
   * @type {(field: any) => void} */
  function submitDespiteLatency(field) {
    const form = field.localName === "input" && field.type !== "submit" && field.form;
    if (!form || !wants(form, SUBMIT) || !unanswered.length) return;
    const button = [...form.querySelectorAll("button,input")].find(({type}) => type === "submit");
    if (button && button.disabled && (form.noValidate || form.reportValidity()))
      sendForm(form, button);
  }

  on("click", (event, target) => {
    const link = closest(target, "a[href]");
    const [cell, control] = [nearest(target, SELECT), closest(target, `${FOCUSABLE},label`)];
    if (cell && !cell.contains(control)) send(SELECT, cell);
    const told = tellNearest(target, CLICK);
    if (link && told && link.contains(told)) event.preventDefault();
    else if (link && container.contains(link)) followLink(event, link);
  });
  on("input", (event, target) => sendEdit(target, INPUT));
  on("change", (event, target) => sendEdit(target, CHANGE));
  on("submit", (event, form) => {
    if (!wants(form, SUBMIT)) return;
    event.preventDefault();
    sendForm(form, event.submitter);
  });
  on("focusin", (event, target) => (isBehindModal(target) ? followModals() : reportFocus(target)));
  on("focusout", (event) => reportFocus(event.relatedTarget));
  on("dblclick", (event, target) => tellNearest(target, DOUBLE_CLICK));
  on("pointerdown", (event, target) => tellNearest(target, POINTER_DOWN));
  on(
    "pointerenter",
    (event, target) => wants(target, POINTER_ENTER) && send(POINTER_ENTER, target),
  );
  on(
    "pointerleave",
    (event, target) => wants(target, POINTER_LEAVE) && send(POINTER_LEAVE, target),
  );
  on("contextmenu", (event, target) => tellNearest(target, CONTEXT_MENU) && event.preventDefault());
  on("compositionstart", (event, target) => (composing = target));
  on("compositionend", () => {
    composing = null;
    setTimeout(settleControls);
  });

  /** Whether a key with no command modifier is the focused control's, and so is no shortcut.
   * @type {(target: any, key: string) => boolean} */
  function usesKey(target, key) {
    if (!isControl(target) || isBox(target))
      return closest(target, FOCUSABLE) === target && (key === "Enter" || key === " ");
    if (target.localName !== "input") return !/^(Escape|F\d+)$/.test(key);
    return key === "Enter" ? wants(target, ENTER) : !/^(Escape|F\d+|ArrowUp|ArrowDown)$/.test(key);
  }

  on("keydown", (event, target) => {
    if (
      event.isComposing ||
      !event.key ||
      ["Shift", "Control", "Alt", "AltGraph", "Meta"].includes(event.key)
    )
      return;
    const isCharacter = [...event.key].length === 1;
    const key = isCharacter ? event.key.toLowerCase() : event.key;
    const isSign = isCharacter && !/[\p{L} ]/u.test(key);
    const held = [event.shiftKey && !isSign, event.ctrlKey, event.altKey, event.metaKey];
    const modifiers =
      held.reduce((all, isHeld, bit) => all | (Number(isHeld) << bit), 0) &
      (event.getModifierState("AltGraph") ? 1 : 15);
    const isShortcut =
      shortcuts.has(`${modifiers} ${key}`) && (modifiers > 1 || !usesKey(target, key));
    const node = key === "Enter" && wants(target, ENTER) ? target : nearest(target, KEY_DOWN);
    if (isShortcut) event.preventDefault();
    if (node || isShortcut || wantsEveryKey)
      send(KEY_DOWN, node, key, String(modifiers), isShortcut ? "1" : "");
    if (key === "Enter" && !isShortcut) submitDespiteLatency(target);
  });

  // ---- Navigation. The address changes with the content, when the server says so.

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

  // ---- Patches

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

  // ---- The connection

  /** @type {WebSocket | null} */
  let socket = null;
  /** They are sent again after a drop. The server skips those that it has had.
   * @type {{number: number, kind: number, json: string}[]} */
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

  /** Says whether the message was taken.
   * @type {(kind: number, node: Node | null, ...texts: string[]) => boolean} */
  function send(kind, node, ...texts) {
    // Half of a surrogate pair is not Unicode.
    const whole = texts.map((text) => text.replace(/\p{Cs}/gu, "\uFFFD"));
    const json = JSON.stringify([lastNumber + 1, kind, idOf(node), ...whole]);
    const isTooLarge = json.length * 3 > sizeLimit && new Blob([json]).size > sizeLimit;
    if (isTooLarge || unanswered.length >= MOST_UNANSWERED) {
      const state = document.documentElement.dataset.live || "";
      say(
        state,
        isTooLarge ? "That is more than the server accepts." : "The server does not answer.",
        8,
      );
      return false;
    }
    unanswered.push({number: ++lastNumber, kind, json});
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
      // Ids start again, so nothing that was meant for the old page may reach the new.
      [unanswered, answered, focused, nodes] = [[], lastNumber, [], new Map()];
      container.replaceChildren();
      say("connected", "The page had to start afresh.", 8);
    } else {
      say("connected", refusal, refusal ? 8 : 0);
    }
    [refusal, transmitted] = ["", 0];
  }

  /** @type {(code: number, reason: string) => void} */
  function drop(code, reason) {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    if (isWelcome && Date.now() - openedAt > 5000) failures = 0;
    [socket, isWelcome] = [null, false];
    watch();
    // The codes are those of Session/Closing.swift. What caused a refusal must not be sent again.
    const kind = Math.floor(code / 100);
    if (kind === 42 && token) return location.reload();
    if (kind === 40 || kind === 42) return say("ended", reason);
    if (code >= 4100 && code <= 4102) [unanswered, answered, refusal] = [[], lastNumber, reason];
    say("reconnecting", `${kind === 41 ? reason : "The connection was lost."} Trying again…`);
    setTimeout(connect, Math.min(10000, 200 * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  function connect() {
    if (socket) return;
    const opened = new WebSocket(location.origin.replace(/^http/, "ws") + here());
    [socket, openedAt] = [opened, Date.now()];
    opened.onopen = () =>
      opened.send(
        JSON.stringify([0, HELLO, 0, new URL(script.src).search.slice(1), here(), token]),
      );
    opened.onclose = (event) => drop(event.code, event.reason);
    opened.onmessage = (event) => {
      try {
        applyPatch(event.data);
      } catch (error) {
        // Another script has changed our nodes. A new connection starts with a snapshot.
        drop(1006, "");
        throw error;
      }
    };
  }

  addEventListener("pagehide", (event) => {
    if (socket && isWelcome && !event.persisted) socket.send(JSON.stringify([0, GOODBYE, 0]));
  });
  say("connecting");
  connect();
})();
