/** Dropped word files, kept in this browser so that they outlive the server. */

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
