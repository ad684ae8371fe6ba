// The service worker. A build's files never change, so only the page is asked of the host again.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
/** How long the host gets to send the page, before the kept one is shown. */
const PATIENCE_MS = 3000;

/**
 * The whole of a response, without the redirects that a page may not be served through.
 * @param {Request | string} request
 */
async function fetchWhole(request) {
  const response = await fetch(request, { cache: "no-cache" });
  return response.ok ? new Response(await response.blob(), response) : response;
}

async function keepBuild() {
  const cache = await caches.open(`${home}${BUILD}/`);
  for (const file of FILES) {
    if (!(await cache.match(file))) await cache.add(file);
  }
  // Some hosts refuse a folder's address, and others the file's.
  const named = await fetchWhole(`${home}index.html`);
  const page = named.ok ? named : await fetchWhole(home);
  if (!page.ok) throw new Error(`the host answered ${page.status}`);
  await cache.put(home, page);
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${home}build-`) && name !== `${home}${BUILD}/`) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function openPage(request) {
  const [fresh, kept] = [fetchWhole(request).catch(() => Response.error()), await caches.match(home)];
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.ok ? response : kept)), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (address === home || address === `${home}index.html`) event.respondWith(openPage(request));
  else if (address.startsWith(`${home}build-`)) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
});
