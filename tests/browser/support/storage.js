import { expect, shown, stored, tap } from "./test.js";

/** Runs in the page, on a connection of its own. */
async function readStore(store) {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const opening = indexedDB.open("chaos-companion");
  // Only the app may create the database: one that was made here would have no stores.
  opening.onupgradeneeded = () => opening.transaction.abort();
  const database = await done(opening);
  try {
    const records = database.transaction(store).objectStore(store);
    const [keys, values] = await Promise.all([done(records.getAllKeys()), done(records.getAll())]);
    return keys.map((key, at) => [key, values[at]]);
  } finally {
    database.close();
  }
}

/** Every record of one of the app's stores, as [key, value]. */
export async function records(page, store) {
  await stored(page);
  return page.evaluate(readStore, store);
}

/** The same for a poll while the site's data is cleared. On the app's connection, it could swallow the news of the loss. */
export const recordsSoFar = (page, store) => page.evaluate(readStore, store).catch(() => []);

/** Writes one record behind the app's back, or deletes it if the value is undefined. */
export const rewrite = (page, store, key, value) =>
  page.evaluate(
    async ([store, key, value]) => {
      const database = await new Promise((resolve) => {
        indexedDB.open("chaos-companion").onsuccess = ({ target }) => resolve(target.result);
      });
      const transaction = database.transaction(store, "readwrite");
      const records = transaction.objectStore(store);
      if (value === undefined) records.delete(key);
      else records.put(value, records.keyPath ? undefined : key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      database.close();
    },
    [store, key, value],
  );

/** Deletes a game as another tab would. */
export const deleteGame = (page, id) =>
  page.evaluate(async (id) => {
    await chaosShell.patchListing(id, JSON.stringify({ deleted: true, deletedAt: Date.now() }));
    new BroadcastChannel("chaos-companion").postMessage({ id, slot: "" });
  }, id);

/** Chooses a file on the History screen. */
export async function chooseSave(page, content) {
  await page.goto("#/history");
  const buffer = Buffer.from(content);
  await shown(page).locator("[type=file]").setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
}

/** Imports one unfinished game, and makes it the live one. */
export async function openSave(page, content) {
  await chooseSave(page, content);
  await tap(page, "Import 1 save");
  await expect(shown(page)).toContainText("Imported 1 save.");
  await tap(page, "Play on");
}
