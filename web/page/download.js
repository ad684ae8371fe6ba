// Fetches the game. It is packed at build time, so that it is small on a host that compresses nothing.

const BUILD = new URL("../", import.meta.url).href;
const GAME = `${BUILD}glassbox_bg.wasm.gz`;
const GZIP_MARK = 0x1f;

/**
 * @param {(share: number) => void} showProgress
 * @returns {Promise<Response>} The WebAssembly module.
 */
export async function fetchGame(showProgress) {
  const { packedBytes, unpackedBytes } = document.body.dataset;
  const chunks = [];
  let [received, isPacked] = [0, true];
  try {
    const response = await fetch(GAME);
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      // Some hosts mark a .gz file as encoded, and the browser then unpacks it.
      if (chunks.push(read.value) === 1) isPacked = read.value[0] === GZIP_MARK;
      received += read.value.length;
      showProgress(received / Number(isPacked ? packedBytes : unpackedBytes));
    }
    if (received !== Number(isPacked ? packedBytes : unpackedBytes)) throw new Error("the file is cut off");
  } catch (cause) {
    throw new Error(`the download failed (${/** @type {Error} */ (cause).message}). Check your connection.`, { cause });
  }
  const file = new Blob(chunks);
  await keep(file).catch(withoutOffline);
  const bytes = isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Spares the service worker a second download.
 * @param {Blob} file
 */
async function keep(file) {
  // The service worker drops old builds, but never hears of those that it failed to keep.
  const home = new URL("../", BUILD).href;
  for (const name of (await caches.keys()).filter((name) => name.startsWith(`${home}build-`) && name !== BUILD)) {
    if (!(await caches.match(home, { cacheName: name }))) await caches.delete(name);
  }
  const cache = await caches.open(BUILD);
  if (!(await cache.match(GAME))) await cache.put(GAME, new Response(file));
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
