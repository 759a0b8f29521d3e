// Keeping work in the browser. Changes go to localStorage, which is written at once and so survives
// any reload. The file that was opened may be too large for that, and goes to IndexedDB.

export const WORK_KEY = "fourfold-work";
export const ADDRESS_KEY = "fourfold-address";
const STORE = "files";

/**
 * Null if there is nothing, or the browser keeps nothing for this page.
 * @param {string} key
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * False if the browser refuses.
 * @param {string} key @param {unknown} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Gives the request's result once it is on disk, or null if the browser refuses.
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
function withFiles(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("fourfold");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => null);
}

/**
 * It replaces the file before.
 * @param {string} id @param {Uint8Array} bytes
 */
export function keepFile(id, bytes) {
  return withFiles((store) => {
    store.clear();
    return store.put(bytes, id);
  });
}

/**
 * @param {string} id
 * @returns {Promise<Uint8Array | null | undefined>}
 */
export function recallFile(id) {
  return withFiles((store) => store.get(id));
}
