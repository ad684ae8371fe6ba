// What happens to the page, queued for the game's next frame.

/** @type {string[][]} */
const queue = [];
// These would scroll, move the focus or open the browser's search.
const GAME_KEYS = /^(Tab|Space|Arrow.*|Page.*|Backspace|Slash|Quote|F1)$/;

/**
 * @param {"hidden" | "notice" | "problem" | "unreadable" | "saving" | "link" | "paste" | "file"} kind
 * @param {string} text For a problem, which one. The game has its words.
 * @param {string} name What to call the text in a complaint.
 */
export function tell(kind, text = "", name = "") {
  queue.push([kind, name, text]);
}

export function nextEvent() {
  const event = queue.shift();
  // A link serves once, so that a reload does not open it again over whatever came of it.
  if (event?.[0] === "link") history.replaceState(null, "", address());
  return event;
}

export function address() {
  return location.href.split("#")[0];
}

let isFinger = false;

/**
 * A canvas cannot call up a phone's keyboard, so a tapped field asks in the browser's own box.
 * @param {string} hint
 * @param {string} text
 */
export function askForText(hint, text) {
  return isFinger ? (prompt(hint, text) ?? text) : undefined;
}

/** @param {HTMLCanvasElement} canvas */
export function listen(canvas) {
  const openLink = () => location.hash && tell("link", location.href);
  openLink();
  addEventListener("hashchange", openLink);
  document.addEventListener("visibilitychange", () => document.hidden && tell("hidden"));
  addEventListener("blur", () => tell("hidden"));
  canvas.addEventListener("keydown", (event) => {
    if (GAME_KEYS.test(event.code) && !event.altKey && !event.ctrlKey && !event.metaKey) event.preventDefault();
  });
  canvas.addEventListener("pointerdown", ({ pointerType }) => {
    isFinger = pointerType === "touch";
    canvas.focus();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
