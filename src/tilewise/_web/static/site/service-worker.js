/**
 * Keeps the site for use offline, and receives what other apps share with it.
 *
 * Every file that the page loads has its content's hash in its path, so a page can only ever get the
 * files that it was built with. A new page is served once all of its files are stored.
 */

/**
 * Filled in by scripts/build_site.py: the folder of this version's page, the files to store at
 * once with their hashes, and the folders and files to store when they are first used.
 * @type {{app: string, files: Record<string, string>, later: string[]}}
 */
const VERSION = JSON.parse("%VERSION%");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const at = (/** @type {string} */ path) => new URL(path, ROOT).href;
/** The files whose address never changes. Each version keeps its own copies in its folder. */
const ENTRIES = { "index.html": "text/html", "manifest.json": "application/json" };
const KEPT = [VERSION.app, ...Object.keys(VERSION.files), ...VERSION.later].map(at);
const LAST_KEPT = at("kept.json");

const store = () => caches.open(`tilewise ${ROOT}`);
const within = (/** @type {string[]} */ places, /** @type {string} */ address) =>
  places.some((place) => address.startsWith(place));

/** If any file fails, so does the update, and the version in use stays. */
async function install() {
  const cache = await store();
  const fetching = Object.entries(VERSION.files).map(async ([path, integrity]) => {
    if (await cache.match(at(path))) return;
    const response = await fetch(at(path), { integrity }).catch(() =>
      fetch(at(path), { integrity, cache: "reload" }),
    );
    await cache.put(at(path), response);
  });
  await Promise.all(fetching);
  for (const [name, type] of Object.entries(ENTRIES)) {
    // Some hosts add to a page as they serve it, so these are known by the folder that they name.
    const text = await (await fetch(at(name), { cache: "no-cache" })).text();
    if (!text.includes(VERSION.app)) throw new Error(`${name} is of another version`);
    const headers = { "content-type": type };
    await cache.put(at(VERSION.app + name), new Response(text, { headers }));
  }
  await worker.skipWaiting();
}

/** Remove old files, but not those of the last version, whose page may still be open. */
async function activate() {
  const cache = await store();
  const kept = [...KEPT, ...((await (await cache.match(LAST_KEPT))?.json()) ?? [])];
  for (const request of await cache.keys()) {
    if (!within(kept, request.url)) await cache.delete(request);
  }
  await cache.put(LAST_KEPT, Response.json(KEPT));
  await worker.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  const address = request.url.replace(/[?#].*/, "");
  const name = address.slice(ROOT.length) || "index.html";
  const cache = await store().catch(() => undefined);
  const kept = await cache?.match(Object.hasOwn(ENTRIES, name) ? at(VERSION.app + name) : address);
  if (kept) return kept;
  const response = await fetch(request);
  // The engine stores its own packs, once it has found them whole.
  if (response.ok && address.endsWith(".json") && within(KEPT, address)) {
    cache?.put(address, response.clone()).catch(() => undefined);
  }
  return response;
}

/**
 * Keep what was shared until the page takes it. Some versions of Chrome strip the pictures, and
 * may leave no readable form. That is kept too, so that the page can say so.
 * @param {Request} request
 */
async function receiveShare(request) {
  const inbox = await caches.open(`tilewise shared ${ROOT}`);
  const form = await request.formData().catch(() => new FormData());
  form.append("text", ""); // A form with no field cannot be read back.
  await inbox.put(at("share"), new Response(form));
  return Response.redirect(ROOT, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === at("share")) {
    event.respondWith(receiveShare(request));
  } else if (request.method === "GET" && request.url.startsWith(ROOT)) {
    event.respondWith(serve(request));
  }
});
