// IndexedDB, as promises. docs/saves.md describes the records.
import { signal } from "./dom";

const NAME = "chaos-companion";
/** Some Safari versions never answer a request to open, or a transaction on a connection that they have dropped. */
const OPEN_TIMEOUT_MS = 5000;
const WORK_TIMEOUT_MS = 30_000;

export interface Stores {
  games: IDBObjectStore;
  entries: IDBObjectStore;
  slots: IDBObjectStore;
}

/** The browser took the connection away, as it does when the site's data is cleared. */
export const connectionLost = signal<[]>();

let connection: Promise<IDBDatabase> | undefined;

export const entriesOf = (id: string, from = 0): IDBKeyRange => IDBKeyRange.bound([id, from], [id, Infinity]);

export function result<T>(request: IDBRequest<T>): Promise<T> {
  const answer = new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  // Nobody awaits it if a later request of its transaction throws.
  answer.catch(() => {});
  return answer;
}

function within<T>(ms: number, work: Promise<T>): Promise<T> {
  let timer = 0;
  const silence = new Promise<never>((_, reject) => {
    timer = window.setTimeout(() => reject(new Error("Storage does not answer")), ms);
  });
  return Promise.race([work, silence]).finally(() => clearTimeout(timer));
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

async function connect(): Promise<IDBDatabase> {
  // With no version named, a database that a later release has upgraded still opens.
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "id" });
    request.result.createObjectStore("entries");
    request.result.createObjectStore("slots");
  };
  const database = await within(OPEN_TIMEOUT_MS, result(request));
  database.onversionchange = database.onclose = () => {
    database.close();
    disconnect();
    connectionLost.emit();
  };
  return database;
}

/** Opening takes a while, which the app's download hides. After a failure, the first transaction tries again. */
export function connectEarly(): void {
  (connection ??= connect()).catch(disconnect);
}

async function begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
  const on = (database: IDBDatabase) =>
    database.transaction(["games", "entries", "slots"], mode, { durability: "strict" });
  const database = await (connection ??= connect());
  try {
    return on(database);
  } catch {
    // iOS closes connections in the background, at times without a word.
    disconnect();
    return on(await (connection = connect()));
  }
}

async function complete<T>(transaction: IDBTransaction, work: (stores: Stores) => T | Promise<T>): Promise<T> {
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

/** Does the work in one transaction, all or nothing, and returns once it is on disk. */
export async function transact<T>(mode: IDBTransactionMode, work: (stores: Stores) => T | Promise<T>): Promise<T> {
  try {
    return await within(WORK_TIMEOUT_MS, complete(await begin(mode), work));
  } catch (error) {
    disconnect();
    throw error;
  }
}
