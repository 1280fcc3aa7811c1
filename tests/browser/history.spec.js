import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { expectChaos, expectTokens, fly, notice, startEvening, startMission } from "./support/games.js";
import { speak } from "./support/german.js";
import { longMission } from "./support/long-games.js";
import { chooseSave, openSave, records } from "./support/storage.js";
import { button, downloaded, enter, expect, heading, reload, shown, stored, tap, test } from "./support/test.js";

const games = (page) => page.locator(".reopen");

async function exportedMission(page) {
  await startMission(page);
  await fly(page, "Red 1", 2);
  await page.goto("#/history");
  return downloaded(page, () => tap(page, /^Export Red/));
}

test("everything is exported, previewed and imported on another phone", async ({ page, otherPhone }) => {
  await startEvening(page);
  await tap(page, "Add 2 Chaos");
  await exportedMission(page);
  const archive = await downloaded(page, () => tap(page, "Export everything"));

  const reindented = JSON.stringify(JSON.parse(archive), null, "\t").replaceAll("\n", "\r\n");
  await chooseSave(otherPhone, `\ufeff${reindented}`);
  await expect(shown(otherPhone).locator(".in-file li")).toHaveText([/^Mission.*New$/, /^Council.*New$/]);
  expect(await stored(otherPhone)).toEqual([]);
  await tap(otherPhone, "Import 2 saves", /^Council ·/);
  await expectChaos(otherPhone, 2);

  await chooseSave(otherPhone, archive);
  await expect(shown(otherPhone).locator(".in-file li")).toHaveText([/Already here$/, /Already here$/]);
});

test("an import never replaces a game that has moved on", async ({ page }) => {
  const earlier = await exportedMission(page);
  await page.goto("#/mission");
  await fly(page, "Red 1", 3, 2);
  await chooseSave(page, earlier);
  await expect(shown(page)).toContainText("A newer one is already here");
  await expect(button(page, /^Import \d/)).toHaveCount(0);

  const parted = JSON.parse(earlier);
  parted.log.push({ at: parted.log.at(-1).at, action: "endRound" });
  await chooseSave(page, JSON.stringify(parted));
  await expect(shown(page)).toContainText("Differs from the one here. Both are kept");
  await tap(page, "Import 1 save");
  await expect(games(page)).toHaveCount(2);
  await chooseSave(page, JSON.stringify(parted));
  await expect(shown(page)).toContainText("Already here");
  await page.goto("#/mission");
  await expectTokens(page, "Red 1", 3);
});

test("a deleted game comes back with undo, also after a reload", async ({ page }) => {
  await exportedMission(page);
  await tap(page, /^Delete/);
  await expect(games(page)).toHaveCount(0);
  await reload(page);
  await tap(page, /^Undo deleting/);
  await games(page).click();
  await expectTokens(page, "Red 1", 2);
});

test("a file that cannot be imported names the cause, and stores nothing", async ({ page }, info) => {
  const save = longMission(30);
  const files = [
    ["A shopping list", /not a Chaos Companion save/],
    [save.slice(0, -40), /damaged/],
    [save.replace('"version":1', '"version":7'), /newer version/],
    [save.replace('"anomaly":1', '"anomaly":9'), /anomaly.*9/i],
    [longMission(20_001), /20,000 actions/],
  ];
  for (const [content, cause] of files) {
    await chooseSave(page, content);
    await expect(shown(page)).toContainText(cause);
    await expect(button(page, /^Import \d/)).toHaveCount(0);
  }
  const huge = info.outputPath("huge.json");
  writeFileSync(huge, save);
  truncateSync(huge, 50_000_001);
  await shown(page).locator("[type=file]").setInputFiles(huge);
  await expect(shown(page).getByRole("alert")).toContainText("larger than 50 MB");
  expect(await stored(page)).toEqual([]);
});

test("a game at the limit of 20,000 actions opens, and refuses one more", async ({ page }) => {
  await openSave(page, longMission(20_000));
  await expect(heading(page, "Round 6,668")).toBeVisible();
  await tap(page, "End round");
  await expect(notice(page)).toContainText("at most 20,000 actions");
});

test("markup in a name stays text, and the policy forbids injected scripts", async ({ page, faults }) => {
  const name = "<img src=x onerror=alert(1)>";
  await page.goto("#/mission");
  await enter(page, "Red player", name);
  await tap(page, "Start game");
  // The board has room only for a name's beginning.
  for (const [route, text] of [["#/mission", name], ["#/history", name], ["#/"]]) {
    await page.goto(route);
    if (text) await expect(shown(page)).toContainText(text);
    await expect(page.locator("img")).toHaveCount(0);
  }
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  await expect.poll(() => faults.length).toBe(1);
  faults.pop();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

/** Stores games as the first release did, with English sentences in their listings. */
async function storeReleased(page, games) {
  await page.goto("#/about");
  await stored(page);
  await page.evaluate(async (games) => {
    const database = await new Promise((resolve) => {
      indexedDB.open("chaos-companion").onsuccess = ({ target }) => resolve(target.result);
    });
    const transaction = database.transaction(["games", "entries"], "readwrite");
    for (const { log, listed, ...head } of games) {
      const { id, kind } = head;
      transaction.objectStore("games").put({ id, kind, head: JSON.stringify(head), finished: true, ...listed });
      log.forEach((entry, at) => transaction.objectStore("entries").put(JSON.stringify(entry), [id, at]));
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
  }, games);
}

test("500 games of the first release read in German, and keep their winner, date and place", async ({ page }) => {
  const released = JSON.parse(readFileSync("tests/saves/v1/archive.json", "utf8")).games;
  const rollOff = released.find(({ id }) => id === "v1-roll-off");
  const now = Date.now();
  const old = Array.from({ length: 500 }, (_, at) => ({
    ...structuredClone(rollOff),
    id: `old-${String(at).padStart(3, "0")}`,
    listed: { title: "Red v Blue", status: "Blue won", updatedAt: now - at * 60_000 },
  }));
  // The dice say Blue, but the stored ruling counts.
  old[0].log.at(-1).ruling.score.winner = 0;
  old[1].listed.deleted = true;
  old[2].log[0] = { action: "unheard of" };
  old[3].version = 9;
  await storeReleased(page, old);
  const listings = async () => (await records(page, "games")).map(([, listing]) => listing);
  const before = await listings();

  await speak(page, "de");
  await page.goto("#/history");
  const rows = page.locator(".games li");
  const expected = [
    /Rot gegen Blau.*Rot hat gewonnen/,
    /Rot gegen Blau.*Gelöscht/,
    /Red v Blue.*Lässt sich nicht öffnen/,
    /Red v Blue.*Lässt sich nicht öffnen/,
    /Rot gegen Blau.*Blau hat gewonnen/,
  ];
  for (const [at, words] of expected.entries()) await expect(rows.nth(at)).toHaveText(words);
  const worded = async () => (await stored(page)).filter(({ facts }) => !facts).map(({ id }) => id);
  expect((await worded()).length, "the first rows do not wait for the rest").toBeGreaterThan(2);
  await tap(page, "Ältere Partien zeigen");
  await expect(rows).toHaveCount(62);
  await expect.poll(worded, { timeout: 60_000, intervals: [1000] }).toEqual(["old-002", "old-003"]);

  const after = await listings();
  const rest = (listing) => ({ ...listing, title: null, status: null, facts: null });
  expect(after.map(rest)).toEqual(before.map(rest));
  expect(after.slice(2, 4)).toEqual(before.slice(2, 4));
  await speak(page, "fr");
  await reload(page);
  await expect(rows.first()).toHaveText(/Rouge contre Bleu/);
});
