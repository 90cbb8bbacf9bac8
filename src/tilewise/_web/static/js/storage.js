/** What this browser keeps: word files, so that they outlive the engine, and small values. */

const STORE = "files";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {(store: IDBObjectStore) => IDBRequest} action
 * @returns {Promise<any>} Nothing where storage is forbidden or full: the server has a copy.
 */
async function withStore(action) {
  try {
    const opening = indexedDB.open("tilewise");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await outcome(opening);
    const request = action(database.transaction(STORE, "readwrite").objectStore(STORE));
    database.close();
    return await outcome(request);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} id
 * @param {ArrayBuffer} content
 */
export const storeFile = (id, content) => withStore((store) => store.put(content, id));

/**
 * @param {string} id
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export const storedFile = (id) => withStore((store) => store.get(id));

/** @typedef {("sessionStorage" | "localStorage")[]} Places */

/** @type {Places} Each tab has its own copy, and a new tab starts from the latest of any. */
export const EACH_TAB = ["sessionStorage", "localStorage"];

/**
 * @param {string} key
 * @param {Places} [places]
 * @returns {any} Nothing if it is absent or damaged, or storage is forbidden.
 */
export function recall(key, places = ["localStorage"]) {
  try {
    return JSON.parse(places.map((place) => window[place].getItem(key)).find(Boolean) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Places} [places]
 */
export function remember(key, value, places = ["localStorage"]) {
  try {
    for (const place of places) window[place].setItem(key, JSON.stringify(value));
  } catch {
    // Storage is forbidden or full. The address still holds the game on show.
  }
}
