import { readFileSync, writeFileSync } from "node:fs";
import { addPlayers, createEvent } from "./support/desk.js";
import { fromMenu, NOON } from "./support/games.js";
import { longMission } from "./support/long-games.js";
import { chooseSave, records, rewrite } from "./support/storage.js";
import { downloaded, expect, heading, link, shown, stored, tap, test } from "./support/test.js";

const DAY = 86_400_000;
const archiveOf = (games) => JSON.stringify({ format: "chaos-companion", version: 1, kind: "archive", games });

/** Missions from so many days before noon, each named after its day. */
const missions = (days, actions = 3) =>
  days.map((day) => ({
    ...JSON.parse(longMission(actions, NOON - day * DAY)),
    id: `day-${day}`,
    setup: { sides: ["Day", String(day)].map((name) => ({ name, ships: [{}, {}, {}] })) },
  }));
const upTo = (count) => Array.from({ length: count }, (_, day) => day);
const titles = (page) => page.locator(".games b");

test("saves keep their dates and order, the latest goes on, and a deletion brings no copies", async ({ page }) => {
  const file = archiveOf(missions([5, 1, 3]));
  await chooseSave(page, file);
  await tap(page, "Import 3 saves");
  const inOrder = ["Day v 1", "Day v 3", "Day v 5"];
  await expect(titles(page)).toHaveText(inOrder);
  await expect(page.locator(".reopen").nth(1)).toContainText("Jan 1, 2030");

  await tap(page, "Delete Day v 3");
  await expect(page.locator(".games li").nth(1)).toContainText(/Day v 3.*Deleted.*Undo/);
  await chooseSave(page, file);
  await tap(page, "Import 1 save");
  await expect(page.locator(".reopen b")).toHaveText(inOrder);
  await chooseSave(page, file);
  await expect(shown(page).locator(".in-file li")).toHaveText(Array(3).fill(/Already here$/));

  await page.goto("#/");
  await link(page, /Continue · Round 2/).click();
  await expect(shown(page)).toContainText(/Day.*1/);
});

test("an event that goes to another device and back catches up where it began", async ({ page, otherPhone }) => {
  await createEvent(page, ["Ada", "Bo"]);
  await chooseSave(otherPhone, await downloaded(page, () => fromMenu(page, "Export")));
  await tap(otherPhone, "Import 1 save");
  await expect(shown(otherPhone)).toContainText("It is your live event");
  await otherPhone.goto("#/desk/players");
  await addPlayers(otherPhone, ["Cy", "Di"]);

  await chooseSave(page, await downloaded(otherPhone, () => fromMenu(otherPhone, "Export")));
  await expect(shown(page)).toContainText("which it updates");
  await tap(page, "Import 1 save", "Play on", "Players");
  await expect(heading(page, "4 players")).toBeVisible();
  expect(await stored(page)).toHaveLength(1);
});

test("a long import shows its progress, and says that it is done only when it is", async ({ page }) => {
  await chooseSave(page, archiveOf(missions(upTo(200))));
  await tap(page, "Import 200 saves");
  await expect(page.getByRole("progressbar", { name: /^Storing save \d+ of 200/ })).toBeVisible();
  await page.getByText("Imported 200 saves.").waitFor({ timeout: 120_000 });
  await page.reload();
  expect(await records(page, "games")).toHaveLength(200);
});

test("new saves are imported without a read for each, and a repeated one counts once", async ({ page }) => {
  await page.goto("#/history");
  await page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    window.read = [];
    IDBObjectStore.prototype.getAll = function (range) {
      if (this.name === "entries") window.read.push(range.lower[0]);
      return getAll.call(this, range);
    };
  });
  await chooseSave(page, archiveOf(missions([1, ...upTo(30), 2])));
  await expect(shown(page).locator(".in-file li", { hasText: "Already here" })).toHaveCount(2);
  expect(await page.evaluate(() => window.read)).toEqual(["day-1", "day-2"]);
  await tap(page, "Import 30 saves");
  await expect(shown(page)).toContainText("Imported 30 saves.");
  expect(await records(page, "games")).toHaveLength(30);
});

test("a log that has lost its listing is kept, and the save of that id comes in beside it", async ({ page }) => {
  await chooseSave(page, archiveOf(missions([1])));
  await rewrite(page, "entries", ["day-1", 0], "an entry");
  await tap(page, "Import 1 save");
  await expect(shown(page)).toContainText("Imported 1 save.");
  await expect(titles(page)).toHaveText(["Day v 1"]);
  expect((await records(page, "entries")).filter(([[id]]) => id === "day-1")).toEqual([[["day-1", 0], "an entry"]]);
});

test("an import that fills the disk says how far it got, and the same file brings the rest", async ({ page }) => {
  const file = archiveOf(missions(upTo(5)));
  await chooseSave(page, file);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record, ...key) {
      if (record.id !== "day-2") return put.call(this, record, ...key);
      IDBObjectStore.prototype.put = put;
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await tap(page, "Import 5 saves");
  await expect(shown(page).getByRole("alert")).toContainText("Storage is full. Imported 2 saves.");
  await chooseSave(page, file);
  await tap(page, "Import 3 saves");
  await expect(titles(page)).toHaveCount(5);
});

test("a part as large as Export writes is read within 256 MB of wasm memory", async ({ page }, info) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      window.memory ??= made.exports.memory;
      return made;
    };
  });
  const count = Math.floor(49_000_000 / longMission(20_000).length);
  const file = info.outputPath("part.json");
  writeFileSync(file, archiveOf(missions(upTo(count), 20_000)));
  expect(readFileSync(file).length).toBeGreaterThan(47_000_000);
  await page.goto("#/history");
  await shown(page).locator("[type=file]").setInputFiles(file);
  await page.getByRole("button", { name: `Import ${count} saves` }).waitFor({ timeout: 170_000 });
  const megabytes = (await page.evaluate(() => window.memory.buffer.byteLength)) / 1e6;
  info.annotations.push({ type: "wasm memory in MB", description: String(megabytes) });
  expect(megabytes).toBeLessThan(128);
});
