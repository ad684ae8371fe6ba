// Fetches the game and its languages. They are packed at build time, so that they are small on a host that compresses nothing.

const BUILD = new URL("../", import.meta.url).href;

/**
 * Unpacks a file of the build as it comes.
 * @param {string} name
 * @param {(bytes: number) => void} [showProgress]
 */
async function fetchPacked(name, showProgress) {
  const address = `${BUILD}${name}.xz`;
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(say("refused", response.status));
  const reader = response.body.getReader();
  /** @type {Uint8Array<ArrayBuffer>[][]} */
  const [chunks, unpacked] = [[], []];
  let [received, hasEnded] = [0, false];
  /** @param {ReadableStreamDefaultController<Uint8Array>} packed */
  async function pull(packed) {
    const { value } = await reader.read();
    hasEnded = !value;
    if (!value) return packed.close();
    chunks.push(value);
    showProgress?.((received += value.length));
    packed.enqueue(value);
  }
  const unpacker = new self["xz-decompress"].XzReadableStream(new ReadableStream({ pull }, { highWaterMark: 0 })).getReader();
  try {
    for (let read = await unpacker.read(); !read.done; read = await unpacker.read()) unpacked.push(read.value.slice());
  } catch (cause) {
    throw hasEnded ? new Error(say("cutOff"), { cause }) : cause;
  }
  await keep(address, new Blob(chunks)).catch(withoutOffline);
  return new Blob(unpacked);
}

/**
 * The game's script, its WebAssembly and the worker's. They share much, and so are packed as one.
 * @param {(share: number) => void} showProgress
 */
export async function fetchGame(showProgress) {
  const { packedBytes, parts = "" } = document.body.dataset;
  const whole = await fetchPacked("game", (bytes) => showProgress(bytes / Number(packedBytes)));
  let end = 0;
  const [script, game, worker] = parts.split(" ").map((bytes) => whole.slice(end, (end += Number(bytes))));
  return { script: new Blob([script], { type: "text/javascript" }), game, worker };
}

/** A file that is on its way has no bytes and no failure. @type {Map<string, { bytes?: Uint8Array, failure?: string }>} */
const languageFiles = new Map();

/** @param {string} name */
async function fetchLanguageFile(name) {
  languageFiles.set(name, {});
  try {
    const file = await fetchPacked(`languages/${name}`);
    languageFiles.set(name, { bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch (error) {
    languageFiles.set(name, { failure: `${name}: ${/** @type {Error} */ (error).message}` });
  }
}

/**
 * Spares a reader of this language a first frame in English.
 * @param {string} language
 */
export function fetchLanguage(language) {
  const endings = language === "en" ? [] : [".ftl", "-regular.ttf", "-bold.ttf"];
  return Promise.all(endings.map((ending) => fetchLanguageFile(language + ending)));
}

/**
 * For the game, which asks in each frame until it has the bytes or hears why not.
 * @param {string} name
 */
export function fetched(name) {
  const file = languageFiles.get(name);
  if (!file) return void fetchLanguageFile(name);
  if (file.bytes || file.failure) languageFiles.delete(name);
  if (file.failure) throw file.failure;
  return file.bytes;
}

/**
 * Spares the service worker a second download.
 * @param {string} address
 * @param {Blob} file
 */
async function keep(address, file) {
  // The service worker drops old builds, but never hears of those that it failed to keep.
  const home = new URL("../", BUILD).href;
  for (const name of (await caches.keys()).filter((name) => name.startsWith(`${home}build-`) && name !== BUILD)) {
    if (!(await caches.match(home, { cacheName: name }))) await caches.delete(name);
  }
  const cache = await caches.open(BUILD);
  if (!(await cache.match(address))) await cache.put(address, new Response(file));
}

export function keepForOffline() {
  navigator.serviceWorker
    ?.register("offline.js")
    // The browser's own check for a new build waits for an idle page, which a game seldom is.
    .then((registration) => (navigator.serviceWorker.controller ? registration.update() : undefined))
    .catch(withoutOffline);
}

/** @param {Error} error */
function withoutOffline(error) {
  console.info(`Glassbox will not load offline: ${error.message}`);
}
