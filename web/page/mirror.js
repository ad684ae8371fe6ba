// The game's screen as unseen elements over the canvas, for screen readers. A text field's is seen while it has the focus,
// since only a real field gets the browser's input method.

/**
 * What src/app/start/mirror.rs says of one thing on the screen.
 * @typedef {object} Item
 * @property {string} id
 * @property {keyof typeof TAGS | "dialog"} role
 * @property {string} name
 * @property {string} help
 * @property {string} text
 * @property {number[]} range
 * @property {number[]} place
 * @property {boolean | null} isPressed
 * @property {boolean} isDisabled
 * @property {boolean} isLive
 * @property {boolean} hasFocus
 */

const TAGS = { text: "p", heading: "h2", picture: "div", button: "button", slider: "input", field: "input" };
/** The keys that mean the same to the game wherever the focus is, and those that leave a field. */
const [ALWAYS, FROM_FIELD] = [["Escape"], ["Escape", "Enter", "Tab", "ArrowUp", "ArrowDown"]];
const MOST_ANNOUNCED = 8;

const [root, canvas, announcer] = ["mirror", "game", "announcer"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
/** @type {Map<string, { item: Item, element: HTMLElement }>} */
let shown = new Map();
/** @type {string[][]} */
const actions = [];
let lastJson = "";

export function nextAction() {
  return actions.shift();
}

/** @param {KeyboardEvent} event */
root.onkeydown = (event) => {
  const isField = event.target instanceof HTMLInputElement && event.target.type === "text";
  // Safari ends the composition before the Enter that confirms it, and marks that only by this code.
  if (event.isComposing || event.keyCode === 229 || !(isField ? FROM_FIELD : ALWAYS).includes(event.key)) return;
  event.preventDefault();
  canvas.focus();
  for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, event));
};

/** @param {Item} item */
function create({ id, role }) {
  const element = document.createElement(TAGS[/** @type {keyof typeof TAGS} */ (role)]);
  const act = (/** @type {string} */ action, value = "") => void actions.push([id, action, value]);
  if (element instanceof HTMLInputElement) {
    element.type = role === "slider" ? "range" : "text";
    element.spellcheck = false;
    element.oninput = () => act(role === "slider" ? "slide" : "type", element.value);
    // The game would take the same text for a second paste.
    element.onpaste = element.oncopy = element.oncut = (event) => event.stopPropagation();
  }
  if (role === "button") element.onclick = () => act("click");
  if (role === "field") element.onfocus = () => act("focus");
  if (role === "picture") element.role = "img";
  return element;
}

/**
 * Touches only what differs, as a screen reader may say again whatever is set.
 * @template {object} T
 * @param {T} target
 * @param {Partial<T>} values
 */
function update(target, values) {
  for (const [name, value] of Object.entries(values)) {
    if (Reflect.get(target, name) !== value) Reflect.set(target, name, value);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 */
function fill(element, { role, name, help, text, range, place, isPressed, isDisabled }) {
  const [left, top, width, height] = place.map((share) => `${(100 * share).toFixed(1)}%`);
  Object.assign(element.style, { left, top, width, height });
  update(element, element instanceof HTMLInputElement || role === "picture" ? { ariaLabel: name } : { textContent: name });
  update(element, { title: help, ariaPressed: isPressed === null ? null : String(isPressed), ariaDisabled: isDisabled ? "true" : null });
  if (!(element instanceof HTMLInputElement)) return;
  const [value, min, max, step] = range.map(String);
  update(element, role === "slider" ? { min, max, step } : { placeholder: name });
  // What is being typed is ahead of the game's copy.
  if (document.activeElement !== element) update(element, { value: role === "slider" ? value : text });
}

/** @param {string} words */
function announce(words) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: words }));
  while (announcer.children.length > MOST_ANNOUNCED) announcer.firstChild?.remove();
}

/**
 * Keeps the browser's focus with the game's, and on something that is still there.
 * @param {typeof shown} old
 * @param {Element | null} held What had the browser's focus.
 */
function followFocus(old, held) {
  const [now, before] = [shown, old].map((items) => [...items.values()].find(({ item }) => item.hasFocus));
  const hasMoved = now?.item.id !== before?.item.id;
  const wasField = held instanceof HTMLInputElement && held.type === "text";
  if (wasField && (!held.isConnected || (hasMoved && before?.element === held))) {
    canvas.focus();
  } else if (held && (!held.isConnected || held === root)) {
    // Between two turns there is nothing new to press, and the focus waits on the whole.
    const fresh = [...shown.values()].filter(({ item }) => item.role === "button" && !old.has(item.id));
    ((fresh.find((each) => each === now) ?? fresh[0])?.element ?? root).focus({ preventScroll: true });
  }
  if (!now || !hasMoved || document.activeElement !== canvas) return;
  if (now.item.role === "field") now.element.focus({ preventScroll: true });
  else announce(now.item.name);
}

/** @param {string} json The items, in reading order. An open dialog comes first, and holds the rest. */
export function mirror(json) {
  if (json === lastJson) return;
  lastJson = json;
  const /** @type {Item[]} */ items = JSON.parse(json);
  const dialog = items[0]?.role === "dialog" ? items.shift() : undefined;
  if (dialog && dialog.name !== root.ariaLabel && document.activeElement === canvas) announce(dialog.name);
  update(root, { role: dialog ? "dialog" : null, ariaLabel: dialog?.name ?? null });
  const [old, held] = [shown, document.activeElement];
  shown = new Map();
  for (const item of items) {
    const before = old.get(item.id);
    const element = before?.item.role === item.role ? before.element : create(item);
    fill(element, item);
    shown.set(item.id, { item, element });
    if (item.isLive && item.name !== before?.item.name) announce(item.name);
  }
  for (const [id, { element }] of old) if (shown.get(id)?.element !== element) element.remove();
  let next = root.firstElementChild;
  for (const { element } of shown.values()) {
    // Moving the one that has the focus would take that away, so the others move round it.
    if (element === next || element === held) next = element.nextElementSibling;
    else root.insertBefore(element, next);
  }
  followFocus(old, held);
}
