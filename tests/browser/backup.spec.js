// A backup is whole, with its owner, or says what it lacks. Storage that does not answer is never taken for empty.
import { readFileSync } from "node:fs";
import { becomeOwner, pasteFleet } from "./support/fleets.js";
import { dialog } from "./support/games.js";
import { chooseSave } from "./support/storage.js";
import { button, downloaded, expect, expectAccessible, link, shown, tap, test } from "./support/test.js";

const GAMES = 20;

async function fillHistory(page) {
  const [game] = JSON.parse(readFileSync("tests/saves/v3/archive.json", "utf8")).games;
  const games = Array.from({ length: GAMES }, (_, at) => ({ ...game, id: `game-${at}` }));
  await chooseSave(page, JSON.stringify({ format: "chaos-companion", version: 3, kind: "archive", games }));
  await tap(page, `Import ${GAMES} saves`);
  await expect(shown(page)).toContainText(`Imported ${GAMES} saves.`);
}

/** After so many more reads of a store, those reads fail until `mend` is called or the time has passed. */
const breakReads = (page, store, after, ms) =>
  page.evaluate(
    ([store, after, ms]) => {
      const { getAll } = IDBObjectStore.prototype;
      window.mend = () => void (IDBObjectStore.prototype.getAll = getAll);
      IDBObjectStore.prototype.getAll = function (...range) {
        if (this.name !== store || after-- > 0) return getAll.apply(this, range);
        if (ms) setTimeout(window.mend, ms);
        throw new DOMException("Connection lost", "UnknownError");
      };
    },
    [store, after, ms],
  );

const exported = async (page, label) => JSON.parse(await downloaded(page, () => tap(page, label))).games;

for (const [store, after] of [
  ["entries", 5],
  ["games", 0],
]) {
  test(`a connection that is lost for a moment, reading ${store}, leaves no game out`, async ({ page }) => {
    await fillHistory(page);
    await breakReads(page, store, after, 300);
    expect(await exported(page, "Export everything")).toHaveLength(GAMES);
  });
}

test("an export says what it lacks before it is saved", async ({ page }) => {
  const files = [];
  page.on("download", (file) => files.push(file));
  await fillHistory(page);
  await breakReads(page, "entries", 5);
  await tap(page, "Export everything");
  await expect(dialog(page)).toContainText(new RegExp(`only \\d of ${GAMES} saves`));
  await expect(button(page, "Save what there is")).toBeVisible();
  expect(files).toEqual([]);
  await page.evaluate(() => window.mend());
  expect(await exported(page, "Try again")).toHaveLength(GAMES);
});

test("History does not call itself empty while storage is silent, and fills when it answers", async ({ page }) => {
  await fillHistory(page);
  await page.goto("#/");
  await breakReads(page, "games", 0);
  await page.goto("#/history");
  await expect(shown(page)).toContainText("Storage does not answer");
  await expect(shown(page).locator(".empty")).toHaveCount(0);
  await expectAccessible(page);
  await page.evaluate(() => window.mend());
  await expect(page.locator(".reopen").first()).toBeVisible();
  await expect(shown(page)).not.toContainText("Storage does not answer");
});

test("a backup brings its owner and their usual fleet to a new phone", async ({ page, otherPhone }) => {
  await becomeOwner(page, "Zoë", readFileSync("tests/lists/utopia.txt", "utf8"));
  await page.goto("#/history");
  await chooseSave(otherPhone, await downloaded(page, () => tap(page, "Export everything")));
  await expect(shown(otherPhone)).toContainText("This phone takes the name Zoë");
  await tap(otherPhone, "Import 1 save");
  await expect(shown(otherPhone)).toContainText("Imported 1 save.");
  await otherPhone.goto("#/mission");
  await expect(button(otherPhone, /Play as Zoë.*U\.S\.S\. Excelsior/).first()).toBeVisible();
});

test("a backup brings the next event, and the fleet that was chosen for it", async ({ page, otherPhone }) => {
  await becomeOwner(page, "Zoë", "USS Ash 20");
  await page.goto("#/event?game=mission&name=Spring+League&event=k3&bar=Cloaked+Mines");
  await link(page, "Change").click();
  await pasteFleet(page, "IKS Elm 30");
  await tap(page, "Back to the event");
  await expect(page.locator(".own-fleet")).toContainText("IKS Elm");
  await page.goto("#/history");
  await chooseSave(otherPhone, await downloaded(page, () => tap(page, "Export everything")));
  await tap(otherPhone, "Import 2 saves");
  await expect(shown(otherPhone)).toContainText("Imported 2 saves.");
  await otherPhone.goto("#/");
  await link(otherPhone, /Your event.*Spring League/).click();
  await expect(otherPhone.locator(".own-fleet")).toContainText("IKS Elm");
  await otherPhone.goto("#/fleet");
  await expect(button(otherPhone, /^USS Ash fleet.*Your choice/)).toBeVisible();
});

test("a backup whose owner cannot be read says so, and still brings its games", async ({ page }) => {
  const archive = JSON.parse(readFileSync("tests/saves/v3/archive.json", "utf8"));
  await chooseSave(page, JSON.stringify({ ...archive, owner: { name: 7 }, games: archive.games.slice(0, 1) }));
  await expect(shown(page)).toContainText("The player's name and the season in this file cannot be read");
  await tap(page, "Import 1 save");
  await expect(shown(page)).toContainText("Imported 1 save.");
});
