// Settings, bests and records: read once into memory, and written through to IndexedDB.
import { tell } from "./events.js";

const [DATABASE, TABLE] = ["glassbox", "files"];
let hasWarned = false;

/** @param {{ name: string } | null} error */
function warn(error) {
  const cause = error?.name === "QuotaExceededError" ? "full" : "blocked";
  if (!hasWarned) tell("problem", `This browser's storage is ${cause}. You can play, but nothing new will be kept.`);
  hasWarned = true;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {Map<string, string>} files */
async function load(files) {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
  const database = await result(opening);
  const table = database.transaction(TABLE).objectStore(TABLE);
  const [names, texts] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
  names.forEach((name, place) => files.set(String(name), String(texts[place])));
  return database;
}

export async function openStorage() {
  /** @type {Map<string, string>} */
  const files = new Map();
  const database = await load(files).catch(warn);
  const remember = (/** @type {string} */ name, /** @type {string | undefined} */ text) =>
    text === undefined ? files.delete(name) : files.set(name, text);
  const otherTabs = new BroadcastChannel(DATABASE);
  otherTabs.onmessage = ({ data }) => remember(data.name, data.text);

  /**
   * @param {string} name
   * @param {string} [text] None removes the file.
   */
  function write(name, text) {
    remember(name, text);
    // After a failure, a removal could be the second half of a move whose first half was lost.
    if (!database || (hasWarned && text === undefined)) return;
    try {
      const change = database.transaction(TABLE, "readwrite");
      change.onabort = () => warn(change.error);
      change.oncomplete = () => otherTabs.postMessage({ name, text });
      if (text === undefined) change.objectStore(TABLE).delete(name);
      else change.objectStore(TABLE).put(text, name);
      change.commit();
    } catch (error) {
      warn(/** @type {Error} */ (error));
    }
  }

  return { write, remove: write, read: (/** @type {string} */ name) => files.get(name), names: () => [...files.keys()] };
}
