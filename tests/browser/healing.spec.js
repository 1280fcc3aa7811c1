// While a tab holds a game whole, it gets it stored whole, with no tap.
import { expectTokens, fly, fromMenu, startAnother, startMission } from "./support/games.js";
import { records, recordsSoFar, rewrite } from "./support/storage.js";
import { expect, field, heading, shown, stored, tap, test } from "./support/test.js";

const warning = (page) => page.locator("#unsaved");
const expectEntries = (page, count) => expect.poll(() => recordsSoFar(page, "entries")).toHaveLength(count);

/** Lets the test fill the disk, have commits reported as failed, and close the connection without a word. */
function faultyStorage() {
  const faults = (window.faults = { full: false, lies: 0, connections: [] });
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (faults.full) throw new DOMException("No room", "QuotaExceededError");
    const { transaction } = this;
    if (faults.lies-- > 0) transaction.oncomplete = () => transaction.onabort();
    return put.apply(this, values);
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    faults.connections.push(this);
    return transaction.apply(this, values);
  };
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(faultyStorage);
  await startMission(page);
  await fly(page, "Red 1", 2);
  await stored(page);
});

async function expectWhole(page, entries, tokens) {
  await expectEntries(page, entries);
  expect(await records(page, "entries")).toHaveLength(entries);
  await expect(warning(page)).toBeHidden();
  await page.goto("icon.svg");
  await page.goto("./#/mission");
  await expectTokens(page, "Red 1", tokens);
}

const clearSiteData = async (page, context) =>
  (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", {
    origin: new URL(page.url()).origin,
    storageTypes: "indexeddb",
  });

test("site data that is cleared in play is written again, and later taps follow it", async ({ page, context }) => {
  await clearSiteData(page, context);
  await expectEntries(page, 3);
  await fly(page, "Red 1", 3, 2);
  await expectWhole(page, 4, 3);
});

test("so it is while the rules are being read", async ({ page, context }) => {
  await fromMenu(page, "Rules");
  await expect(page).toHaveURL(/rules/);
  await clearSiteData(page, context);
  await expectWhole(page, 3, 2);
});

test("an entry that goes missing unannounced is put back with the next tap", async ({ page }) => {
  await rewrite(page, "entries", (await records(page, "entries"))[1][0], undefined);
  await fly(page, "Red 1", 3, 2);
  await expectWhole(page, 4, 3);
});

test("a game that ends on a full disk is saved once there is room, though its screen is closed", async ({ page }) => {
  await page.evaluate(() => (window.faults.full = true));
  await fromMenu(page, "Finish now");
  await expect(warning(page)).toContainText("Storage is full.");
  await fromMenu(page, "History");
  await expect(shown(page)).toContainText("Red won");
  await page.evaluate(() => (window.faults.full = false));
  await expect(warning(page)).toBeHidden();
  await expectEntries(page, 4);
  await page.reload();
  await page.goto("#/mission");
  await expect(heading(page, "Red wins")).toBeVisible();
});

test("a write that is reported as failed after it committed costs nothing later", async ({ page }) => {
  await page.evaluate(() => (window.faults.lies = 1));
  await fly(page, "Red 1", 4, 2);
  await expectWhole(page, 5, 4);
});

test("a connection that closed without a word is opened again", async ({ page }) => {
  await page.evaluate(() => window.faults.connections.forEach((connection) => connection.close()));
  await fly(page, "Red 1", 3, 2);
  await expectWhole(page, 4, 3);
});

test("taps that storage refused join those that another tab made meanwhile", async ({ page, context }) => {
  await page.evaluate(() => (window.faults.full = true));
  await fly(page, "Red 2", 3);
  await expect(warning(page)).toBeVisible();
  const other = await context.newPage();
  await other.goto("#/mission");
  await fly(other, "Blue 1", 1);
  await expectTokens(page, "Blue 1", 1);
  await page.evaluate(() => (window.faults.full = false));
  await expectTokens(other, "Red 2", 3);
  await expectWhole(page, 7, 2);
});

test("a cleared slot goes back to the live game, not to one that another screen stored", async ({
  page,
  context,
  otherPhone,
}) => {
  await startMission(otherPhone);
  await fromMenu(otherPhone, "Hand over");
  await page.goto(await field(otherPhone, "Link").inputValue());
  await page.reload();
  await tap(page, "Play on here");
  await startAnother(page);
  await tap(page, "Start game");
  await fly(page, "Red 1", 1);
  const live = await records(page, "slots");
  await clearSiteData(page, context);
  await expect.poll(() => recordsSoFar(page, "slots")).toEqual(live);
});

test("a deleted game is not taken for a lost one", async ({ page }) => {
  await fromMenu(page, "History");
  await tap(page, /^Delete/);
  await expect(shown(page)).toContainText("Deleted");
  await stored(page);
  // It goes once two lists, a day apart, have found it past bringing back.
  for (const [hours, left] of [
    [25, [{ expiredAt: expect.any(Number) }]],
    [50, []],
  ]) {
    await page.clock.setFixedTime(Date.now() + hours * 3_600_000);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect.poll(async () => (await stored(page)).filter((game) => game.expiredAt !== 0)).toMatchObject(left);
  }
  expect(await stored(page)).toEqual([]);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await stored(page);
  expect(await stored(page)).toEqual([]);
});

test("the clock runs on when the page comes back to storage that does not answer", async ({ page }) => {
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Lost", "UnknownError");
    };
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(warning(page)).toBeVisible();
  await page.goto("#/about");
  await expect(page.locator("#clocks")).toContainText(/Mission 5\d:\d\d/);
  await expect(page.locator('#clocks [data-slot="mission"]')).toBeVisible();
});
