import { breakingPoint, dialog, expectChaos, expectTokens, fly, fromMenu } from "./support/games.js";
import { resolveCouncil, startAnother, startEvening, startMission, undo } from "./support/games.js";
import { records, rewrite } from "./support/storage.js";
import { button, closePanel, downloaded, expect, heading, link, reload } from "./support/test.js";
import { shown, stored, tap, test } from "./support/test.js";

const warning = (page) => page.locator("#unsaved");

async function expectPlayInMemory(page, cause) {
  await fly(page, "Blue 1", 2);
  await expect(warning(page)).toContainText(cause);
  await fromMenu(page, "Home");
  await expect(warning(page)).toBeVisible();
  await link(page, /Chronological Chaos/).click();
  await expectTokens(page, "Blue 1", 2);
  // Storage that cannot be read may hold other games, which the export says first.
  const steps = cause.includes("blocked") ? ["Export", "Save what there is"] : ["Export"];
  const { games } = JSON.parse(await downloaded(page, () => tap(page, ...steps)));
  expect(games[0].log.at(-1).action).toEqual({ pass: { side: 1, ship: 0, anomaly: 2 } });
}

test("with storage full, play goes on with a warning, and is saved once there is room", async ({ page }) => {
  await startMission(page);
  await stored(page);
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.add = add);
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await expectPlayInMemory(page, "Storage is full.");
  await page.evaluate(() => void window.makeRoom());
  await expect(warning(page)).toBeHidden();
  await reload(page);
  await expectTokens(page, "Blue 1", 2);
});

const blockStorage = (page) =>
  page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });

test("with storage blocked, play goes on with a warning and an export", async ({ page }) => {
  await blockStorage(page);
  await startMission(page);
  await expectPlayInMemory(page, "Storage is blocked.");
});

test("with storage blocked, a council's correction reaches its game and its chronicle", async ({ page }) => {
  await blockStorage(page);
  await startEvening(page);
  await breakingPoint(page, "Forge");
  await tap(page, "Review");
  await resolveCouncil(page);
  await fromMenu(page, "Correct a council");
  await tap(page, "Correct the record of council 1", /^Veil/, "Save the correction");
  await expect(heading(page, /^Council 1: Veil/)).toBeVisible();
  await expect(heading(page, "Effects of council 1")).toBeVisible();
  await closePanel(page);
  await link(page, "Back to the game").click();
  await expectChaos(page, 3);
  await expect(undo(page)).toContainText(/corrected/i);
  await fromMenu(page, "The chronicle");
  await expect(heading(page, "The chronicle")).toBeVisible();
  await expect(shown(page)).toContainText(/Veil severe/i);
});

test("when writes fail, play goes on with a warning and an export", async ({ page }) => {
  await startMission(page);
  await stored(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await expectPlayInMemory(page, "Storage has failed.");
});

const HARMS = {
  "a cut-off entry": [/damaged/, (page, { id }) => rewrite(page, "entries", [id, 1], '{"at":17')],
  "a lost entry": [/damaged/, (page, { id }) => rewrite(page, "entries", [id, 1], undefined)],
  "a newer format": [
    /newer version/,
    (page, card) =>
      rewrite(page, "games", card.id, { ...card, head: card.head.replace('"version":3', '"version":99') }),
  ],
};

for (const [name, [cause, harm]] of Object.entries(HARMS)) {
  test(`a save with ${name} is explained, left untouched and exportable, and other games open`, async ({ page }) => {
    await startEvening(page);
    await tap(page, "Site destroyed");
    await startMission(page);
    await fly(page, "Red 1", 2);
    const [id, card] = (await records(page, "games")).find(([, { kind }]) => kind === "mission");
    // A tab that still held the game would mend it.
    await page.goto("icon.svg");
    await harm(page, card);
    await page.goto("./#/mission");
    const itsRecords = async () =>
      [...(await records(page, "games")), ...(await records(page, "entries"))].filter(([key]) => key.includes(id));
    const before = await itsRecords();

    await page.reload();
    await expect(shown(page).getByRole("alert")).toContainText(cause);
    expect(await downloaded(page, () => tap(page, "Export it"))).toContain(before.at(-1)[1]);
    await tap(page, "Start game");
    await page.goto("#/history");
    await page.locator(".reopen").nth(1).click();
    await expect(shown(page).getByRole("alert")).toContainText(cause);
    await page.goto("#/council");
    await expectChaos(page, 1);
    expect(await itsRecords()).toEqual(before);
  });
}

test("Back closes the open panel, and a mistaken New game leaves the old one in History", async ({ page }) => {
  await startMission(page);
  await fly(page, "Red 1", 3);
  await fromMenu(page, "Log");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expectTokens(page, "Red 1", 3);

  await fromMenu(page, "New game");
  await expect(dialog(page)).toContainText("it waits in History");
  await expect(dialog(page).locator(":focus")).toHaveCount(1);
  await tap(page, "Keep playing");
  await expectTokens(page, "Red 1", 3);
  await startAnother(page);
  await tap(page, "Start game");
  await expectTokens(page, "Red 1", 0);
  await fromMenu(page, "History");
  await page.locator(".reopen").last().click();
  await tap(page, "Play on");
  await fly(page, "Red 1", 4, 3);
  await expectTokens(page, "Red 1", 4);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("wasm that fails to load is waited for, comes by itself, and leaves the save intact", async ({ page, host }) => {
    host.breaksOff = /council\.wasm/;
    await startMission(page);
    await fly(page, "Red 1", 1);
    await page.goto("#/council");
    await expect(heading(page, "Waiting for a signal")).toBeVisible();
    host.breaksOff = undefined;
    await expect(heading(page, "New game")).toBeVisible();
    await page.goto("#/mission");
    await expectTokens(page, "Red 1", 1);
  });
});

test("a panic gives a message, an export and a way to reload, and the save is intact", async ({ page, faults }) => {
  await startMission(page);
  await fly(page, "Red 1", 1);
  // Yew panics when the page refuses an attribute.
  await page.evaluate(() => {
    HTMLButtonElement.prototype.setAttribute = () => {
      throw new Error("Refused");
    };
  });
  await fly(page, "Red 1", 2, 1);
  await expect(shown(page).getByRole("alert")).toContainText("The app stopped with an error");
  expect(JSON.parse(await downloaded(page, () => tap(page, "Export every game"))).games).toHaveLength(1);
  await button(page, "Reload").click();
  await expectTokens(page, "Red 1", 2);
  expect(faults.splice(0)).not.toEqual([]);
});
