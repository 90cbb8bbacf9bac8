/** The page's side of the service worker. Without HTTPS or storage there is none. */

/** @import { Shared } from "./request.js" */

import { build } from "./build.js";

/** Store the site, or its newer version. Called once the engine has had the network to itself. */
export async function keepOffline() {
  try {
    const options = /** @type {const} */ ({ updateViaCache: "none" });
    const address = `${build.root}service-worker.js`;
    await (await navigator.serviceWorker.register(address, options)).update();
  } catch {
    // Offline, or not allowed. The page works all the same.
  }
}

/**
 * Return what another app shared with this one, once.
 * @returns {Promise<Shared | null>}
 */
export async function takeShared() {
  const cacheName = `tilewise shared ${build.root}`;
  try {
    const kept = await caches.match(`${build.root}share`, { cacheName });
    if (!kept) return null;
    const form = await kept.formData();
    await caches.delete(cacheName);
    const files = form.getAll("files").filter((file) => file instanceof File);
    return { text: String(form.get("text")), files: files.filter((file) => file.size > 0) };
  } catch {
    return null;
  }
}
