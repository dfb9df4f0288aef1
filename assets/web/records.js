// Named records of bytes in IndexedDB. Each change is one strict transaction: whole or absent, and on disk.

const SHELVES = ["records", "previous", "stamps"];

// Pyodide never wakes a coroutine whose promise fails with a DOMException that has no stack.
export const plainError = (cause) => Object.assign(new Error(cause?.message), { name: cause?.name ?? "AbortError" });

// WebKit can drop IndexedDB while a page is in the background. Opening it again does not help; a reload does.
const isLost = (cause) => cause?.name === "UnknownError" && /connection|server/i.test(cause.message);

function failure(cause) {
  if (isLost(cause) && !globalThis.document) postMessage({ kind: "storeLost", value: cause.message });
  return plainError(cause);
}

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(failure(request.error));
  });

export class Records {
  #name;
  #database = null;

  constructor(name) {
    this.#name = name;
  }

  async #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => SHELVES.forEach((shelf) => request.result.createObjectStore(shelf));
    return result(request);
  }

  async #transaction(mode) {
    this.#database ??= await this.#open();
    try {
      return this.#database.transaction(SHELVES, mode, { durability: "strict" });
    } catch {
      this.#database = await this.#open(); // A phone may close the connection while the app is in the background.
      return this.#database.transaction(SHELVES, mode, { durability: "strict" });
    }
  }

  async #change(apply) {
    const transaction = await this.#transaction("readwrite");
    apply(...SHELVES.map((shelf) => transaction.objectStore(shelf)));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(failure(transaction.error));
    });
  }

  async get(shelf, name) {
    return result((await this.#transaction("readonly")).objectStore(shelf).get(name));
  }

  async hasBeenDropped() {
    return this.get("stamps", "settings.json").then(() => false, isLost);
  }

  async namesFrom(prefix) {
    const stamps = (await this.#transaction("readonly")).objectStore("stamps");
    return result(stamps.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
  }

  write(name, bytes) {
    return this.#change((records, previous, stamps) => {
      records.get(name).onsuccess = ({ target }) => target.result && previous.put(target.result, name);
      records.put(bytes, name);
      stamps.put(`${Date.now()}@${crypto.randomUUID()}`, name);
    });
  }

  remove(name) {
    return this.#change((...shelves) => shelves.forEach((shelf) => shelf.delete(name)));
  }

  // A Web Lock, shared by every tab. `release` may be called before it is granted.
  lock(name) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const granted = new Promise((resolve, reject) => {
      const hold = () => {
        resolve();
        return released;
      };
      navigator.locks.request(`${this.#name}/${name}`, hold).catch((cause) => reject(plainError(cause)));
    });
    return { granted, release };
  }
}
