// IndexedDB, as promises. docs/saves.md describes the records.

const NAME = "chaos-companion";
/** Some Safari versions never answer a request to open. */
const OPEN_TIMEOUT_MS = 5000;

export interface Stores {
  games: IDBObjectStore;
  entries: IDBObjectStore;
  slots: IDBObjectStore;
}

let connection: Promise<IDBDatabase> | undefined;

export function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  // With no version named, a database that a later release has upgraded still opens.
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "id" });
    request.result.createObjectStore("entries");
    request.result.createObjectStore("slots");
  };
  let timer = 0;
  const silence = new Promise<never>((_, reject) => {
    timer = window.setTimeout(() => reject(new Error("Storage does not answer")), OPEN_TIMEOUT_MS);
  });
  const database = await Promise.race([result(request), silence]).finally(() => clearTimeout(timer));
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** Does the work in one transaction, all or nothing, and returns once it is on disk. */
export async function transact<T>(mode: IDBTransactionMode, work: (stores: Stores) => T | Promise<T>): Promise<T> {
  let transaction: IDBTransaction;
  try {
    connection ??= connect();
    transaction = (await connection).transaction(["games", "entries", "slots"], mode, { durability: "strict" });
  } catch (error) {
    connection = undefined;
    throw error;
  }
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("The write was cancelled"));
  });
  const store = (name: keyof Stores) => transaction.objectStore(name);
  const worked = (async () => {
    try {
      return await work({ games: store("games"), entries: store("entries"), slots: store("slots") });
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  })();
  return (await Promise.all([worked, committed]))[0];
}
