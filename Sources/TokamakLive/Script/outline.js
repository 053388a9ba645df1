// Makes the first snapshot of a large page from the page itself. Document/Outline.swift describes
// what the server sends for that.

const [READ_TEXT, READ_ELEMENT] = [3, 4];

/** @typedef {{form: number, text: string, length: number, mask: number,
 *   attributes: [string, string][], runs: [Shape, number][]}} Shape */

/** @type {(read: Reader) => Shape} The container's. */
function readShapes(read) {
  /** @type {Shape[]} */
  const shapes = [];
  for (let count = read.number(); count > 0; count--) {
    /** @type {Shape} */
    const shape = {form: read.number(), text: "", length: 0, mask: 0, attributes: [], runs: []};
    if (shape.form === READ_TEXT) shape.length = read.number();
    else shape.text = read.text();
    if (shape.form === ELEMENT || shape.form === READ_ELEMENT) {
      shape.mask = read.number();
      shape.attributes = Array.from({length: read.number()}, () => [read.text(), read.text()]);
      const readRun = () => /** @type {[Shape, number]} */ ([shapes[read.number()], read.number()]);
      shape.runs = Array.from({length: read.number()}, readRun);
    }
    shapes.push(shape);
  }
  return shapes[shapes.length - 1];
}

/** As the app gave them, in the order of their names. It changes nothing.
 * @type {(element: Element) => [string, string][]} */
function attributesAsGiven(element) {
  const {getAttribute, getAttributeNames} = Element.prototype;
  const names = getAttributeNames.call(element).filter((name) => name !== "nonce");
  const found = new Map(names.map((name) => [name, String(getAttribute.call(element, name))]));
  for (const name of names.filter(standsFor)) {
    const [real, value] = [String(standsFor(name)), found.get(name)];
    found.delete(name);
    if (value) found.set(real, value);
    else found.delete(real);
  }
  return [...found].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** @type {(read: Reader) => Spec | null} Null if the page is not what the session has. */
function readOutline(read) {
  let [nextID, first, second, isIntact] = [read.number(), 0x811c9dc5, 0x811c9dc5, true];
  const digest = [read.number(), read.number()];
  /** @type {(text: string) => void} */
  function hash(text) {
    for (let index = 0; index <= text.length; index++) {
      const unit = index < text.length ? text.charCodeAt(index) : 0x10000;
      first = Math.imul(first ^ unit, 0x01000193);
      second = Math.imul(second ^ unit, 0x5bd1e995);
      second ^= second >>> 15;
    }
  }

  /** @type {(shape: Shape, id: number, element: any) => Spec} */
  function fill(shape, id, element) {
    const isRead = shape.form === READ_ELEMENT;
    const attributes =
      isRead && element !== container ? attributesAsGiven(element) : shape.attributes;
    if (isRead) [...attributes.flat(), ""].forEach(hash);
    /** @type {Spec[]} */
    const children = [];
    /** @type {any[]} */
    const nodes = isRead ? [...inside(element).childNodes].reverse() : [];
    let joined = "";
    for (const [child, count] of shape.runs) {
      for (let index = 0; index < count && isIntact; index++) {
        if (child.form === READ_TEXT) {
          // A parser may also part a long text.
          while (nodes[nodes.length - 1] instanceof Text) joined += nodes.pop().data;
          const part = joined.slice(0, child.length || joined.length);
          joined = joined.slice(part.length);
          hash(part);
          children.push(fill({...child, form: TEXT, text: part}, nextID++, null));
          continue;
        }
        let node = child.form === ELEMENT || child.form === READ_ELEMENT ? nodes.pop() : null;
        if (node && node.nodeName === IMPLIED_PARENTS.get(child.text)) {
          for (const inner of [...node.childNodes].reverse()) nodes.push(inner);
          node = nodes.pop();
        }
        const isThere = node instanceof Element && node.localName === child.text;
        if (child.form === READ_ELEMENT && !isThere) isIntact = false;
        else children.push(fill(child, nextID++, node));
      }
    }
    const {form, text, mask} = shape;
    const kind = isRead ? ELEMENT : form;
    return {id, kind, text, mask, attributes: new Map(attributes), children};
  }

  const spec = fill(readShapes(read), 1, container);
  return isIntact && first >>> 0 === digest[0] && second >>> 0 === digest[1] ? spec : null;
}
