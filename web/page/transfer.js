// The clipboard, and files coming and going.
import { tell } from "./events.js";

const MAX_MIB = 64;
let hasKeyPasted = false;

/**
 * Unlike `file.text()`, a FileReader follows a byte-order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (file.size > MAX_MIB << 20) return tell("problem", "too large", file.name);
  try {
    tell("file", await textOf(file), file.name);
  } catch (error) {
    tell("unreadable", /** @type {Error} */ (error).message, file.name);
  }
}

/** @param {string | undefined} text */
function openPasted(text) {
  if (text?.trim()) tell("paste", text);
  else tell("problem", "clipboard empty");
}

export function listenForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  addEventListener("paste", (event) => {
    hasKeyPasted = true;
    openPasted(event.clipboardData?.getData("text/plain"));
  });
  addEventListener("pointerdown", () => (hasKeyPasted = false));
}

/** For a Paste button. The keys need no permission, and have already brought their text. */
export async function paste() {
  if (hasKeyPasted) return;
  try {
    openPasted(await navigator.clipboard.readText());
  } catch {
    tell("problem", "clipboard refused");
  }
}

/**
 * Says `notice` once the clipboard has the text. Otherwise it shows the text, selected, to be copied by hand.
 * @param {string} text
 * @param {string} notice
 */
export async function copy(text, notice) {
  try {
    await navigator.clipboard.writeText(text);
    tell("notice", notice);
  } catch {
    const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("uncopied"));
    const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
    field.value = text;
    dialog.showModal();
    field.select();
  }
}

export function upload() {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = () => open(chooser.files?.[0]);
  chooser.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
