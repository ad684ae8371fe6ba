// Settings, bests and records: read once into memory, and written through to IndexedDB.
// A change that the database refuses stays in memory, and is tried again until it is stored.
import { tell } from "./events.js";

const [DATABASE, TABLE] = ["glassbox", "files"];
const RETRY_MS = 1000;

/** @type {Map<string, { text: string, stamp?: number }>} */
const files = new Map();
/** Names whose state in memory is not known to be in the database. @type {Set<string>} */
const unsaved = new Set();
const otherTabs = new BroadcastChannel(DATABASE);
/** @type {IDBDatabase | undefined} */
let database;
let [hasFiles, hasWarned, hasAskedToPersist, isRetrying] = [false, false, false, false];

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

async function open() {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
  const opened = await result(opening);
  opened.onversionchange = () => opened.close();
  if (!hasFiles) {
    const table = opened.transaction(TABLE).objectStore(TABLE);
    const [names, texts] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
    // Whatever another tab has sent meanwhile is newer.
    names.forEach((name, place) => files.has(String(name)) || remember(String(name), String(texts[place])));
    hasFiles = true;
  }
  database = opened;
}

/**
 * @param {string} name
 * @param {string} [text] None removes the file.
 */
function remember(name, text) {
  if (text === undefined) files.delete(name);
  else files.set(name, { text });
}

/**
 * Each file has a transaction of its own, so that one that does not fit holds up no other, and no deletion.
 * @param {IDBDatabase} into
 * @param {string} name
 * @returns {Promise<void>}
 */
function store(into, name) {
  // A damaged file goes only together with the copy that was set aside.
  const names = [...unsaved].filter((other) => other.startsWith(`${name}.unreadable-`)).concat(name);
  const sent = names.map((each) => files.get(each));
  return new Promise((resolve, reject) => {
    const change = into.transaction(TABLE, "readwrite");
    const table = change.objectStore(TABLE);
    sent.forEach((file, place) => (file ? table.put(file.text, names[place]) : table.delete(names[place])));
    // Only now, because a transaction whose request threw completes too, with nothing stored.
    change.onabort = () => reject(change.error);
    change.oncomplete = () => {
      names.forEach((each, place) => files.get(each) === sent[place] && unsaved.delete(each));
      resolve();
    };
    change.commit();
  });
}

/** Opens the database afresh, as a browser may have closed it, and stores what is left. */
async function retry() {
  if (isRetrying) return;
  isRetrying = true;
  while (!database || unsaved.size > 0) {
    database?.close();
    database = undefined;
    /** @type {Error | null | undefined} */
    let failure;
    const note = (/** @type {Error | null} */ error) => (failure = error);
    await open().catch(note);
    await Promise.all([...unsaved].map((name) => database && store(database, name).catch(note)));
    if (failure === undefined) continue;
    // Before the files are read, the game's own saves fail, and it says so.
    if (hasFiles && !hasWarned) {
      tell("problem", failure?.name === "QuotaExceededError" ? "storage full" : "storage blocked");
      hasWarned = true;
    }
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
  if (hasWarned) tell("saving");
  hasWarned = isRetrying = false;
}

/**
 * @param {string} name
 * @param {string} [text] None removes the file.
 */
function write(name, text) {
  remember(name, text);
  otherTabs.postMessage({ name, text });
  unsaved.add(name);
  if (database) store(database, name).catch(retry);
  // Some browsers ask the person, so it waits until there is something of theirs to keep.
  if (!hasAskedToPersist && name !== "settings.json") {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/**
 * The text's length and its FNV-1a hash.
 * @param {string} name
 */
function stamp(name) {
  const file = files.get(name) ?? { text: "", stamp: 0 };
  if (file.stamp === undefined) {
    let hash = 0x811c9dc5;
    for (let place = 0; place < file.text.length; place++) hash = Math.imul(hash ^ file.text.charCodeAt(place), 0x01000193);
    file.stamp = (file.text.length % 2 ** 20) * 2 ** 32 + (hash >>> 0);
  }
  return file.stamp;
}

export async function openStorage() {
  otherTabs.onmessage = ({ data }) => remember(data.name, data.text);
  await open().catch(() => void retry());
  return {
    write,
    remove: write,
    stamp,
    hasFiles: () => hasFiles,
    read: (/** @type {string} */ name) => files.get(name)?.text,
    names: () => [...files.keys()],
  };
}
