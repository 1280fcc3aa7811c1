import { truncateSync, writeFileSync } from "node:fs";
import { expectChaos, expectTokens, fly, notice, startEvening, startMission } from "./support/games.js";
import { longMission } from "./support/long-games.js";
import { chooseSave, openSave } from "./support/storage.js";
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
  await expect(shown(page)).toContainText("Already here, and further on");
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
  await expect(heading(page, "Round 6668")).toBeVisible();
  await tap(page, "End round");
  await expect(notice(page)).toContainText("at most 20,000 actions");
});

test("markup in a name stays text, and the policy forbids injected scripts", async ({ page, faults }) => {
  const name = "<img src=x onerror=alert(1)>";
  await page.goto("#/mission");
  await enter(page, "Red player", name);
  await tap(page, "Start game");
  // The board has room only for a name's beginning.
  for (const [route, text] of [["#/mission", "<img src=x…"], ["#/history", name], ["#/"]]) {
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
