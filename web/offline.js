// The service worker. A build's files never change, so only the page is asked of the host again.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;

async function keepBuild() {
  const cache = await caches.open(`${home}${BUILD}/`);
  for (const file of FILES) {
    if (!(await cache.match(file))) await cache.add(file);
  }
  await cache.add(new Request(home, { cache: "no-cache" }));
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${home}build-`) && name !== `${home}${BUILD}/`) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  return fresh.ok ? fresh : ((await caches.match(home)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (address === home || address === `${home}index.html`) event.respondWith(page(request));
  else if (address.startsWith(`${home}build-`)) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
});
