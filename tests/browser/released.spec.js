// What users stored or printed with a release opens in this build.
import { readdirSync, readFileSync } from "node:fs";
import { speak } from "./support/german.js";
import { chooseSave, rewrite } from "./support/storage.js";
import { downloaded, expect, shown, stored, tap, test } from "./support/test.js";

const files = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".json"))
    .map((name) => `${folder}/${name}`);

for (const file of files("tests/saves")) {
  test(`${file} imports, opens and exports whole`, async ({ page }) => {
    const text = readFileSync(file, "utf8");
    const games = JSON.parse(text).games ?? [JSON.parse(text)];
    await page.clock.setFixedTime(Math.max(...games.flatMap(({ log }) => log.map(({ at }) => at))));
    await chooseSave(page, text);
    await tap(page, new RegExp(`^Import ${games.length} save`));
    await expect(page.locator(".reopen")).toHaveCount(games.length);

    const exported = JSON.parse(await downloaded(page, () => tap(page, "Export everything"))).games;
    for (const { id, kind, log } of games) {
      expect(exported.find((game) => game.id === id)).toMatchObject({ kind, log });
    }

    for (const at of games.keys()) {
      await page.goto("#/history");
      await page.locator(".reopen").nth(at).click();
      await expect(page).toHaveURL(/#\/(mission|council|fleet|desk)/);
      await expect(shown(page).locator(".undo-row")).toBeVisible();
      await expect(shown(page)).not.toContainText("cannot be opened");
      await stored(page);
    }
  });
}

for (const file of files("tests/links")) {
  for (const [at, { kind, fragment, shows, now }] of JSON.parse(readFileSync(file, "utf8")).entries()) {
    test(`${file}: link ${at + 1}, a ${kind}, opens`, async ({ page }) => {
      if (now) await page.clock.setFixedTime(now);
      await page.goto(fragment);
      await expect(shown(page)).toContainText(shows);
      await expect(shown(page).getByRole("alert")).toHaveCount(0);
    });
  }
}

for (const kind of ["mission", "council", "desk"]) {
  test(`the first release's database opens with its live ${kind}, and play goes on in format 2`, async ({ page }) => {
    const { log, ...head } = JSON.parse(readFileSync(`tests/saves/v1/${kind}.json`, "utf8"));
    const [{ id }, updatedAt] = [head, log.at(-1).at];
    await page.clock.setFixedTime(updatedAt);
    await page.goto("#/about");
    await stored(page);
    const listing = { id, kind, head: JSON.stringify(head), title: "", status: "", finished: false, updatedAt };
    await rewrite(page, "games", id, listing);
    for (const [at, entry] of log.entries()) await rewrite(page, "entries", [id, at], JSON.stringify(entry));
    await rewrite(page, "slots", kind, id);

    await page.goto(`#/${kind}`);
    await tap(shown(page), /^Undo/);
    await page.goto("#/history");
    const [game] = JSON.parse(await downloaded(page, () => tap(page, "Export everything"))).games;
    expect(game).toMatchObject({ id, version: 3, log: [...log, { control: "undo" }] });
  });
}

test("a database of format 2 lists its games in any language, and its live ones go on", async ({ page }) => {
  const stores = JSON.parse(readFileSync("tests/database/v2.json", "utf8"));
  await page.clock.setFixedTime(Math.max(...stores.games.map(([, { updatedAt }]) => updatedAt)));
  await page.goto("#/about");
  await stored(page);
  for (const [store, records] of Object.entries(stores)) {
    for (const [key, value] of records) await rewrite(page, store, key, value);
  }
  await page.goto("#/");
  await page.reload();
  await expect(page.locator(".cue")).toHaveText(["Last game · Red won", "Continue · In council"]);
  await expect(page.locator("#clocks")).toContainText("2:00");
  await page.goto("#/history");
  await speak(page, "fr");
  await expect(page.locator(".reopen")).toHaveCount(stores.games.length);
  await expect(shown(page)).toContainText("Rouge contre Bleu");
  await page.goto("#/mission");
  await speak(page, "en");
  await expect(shown(page)).toContainText("Red 3 holds 1 token");
  await expect(shown(page)).toContainText("Ended by the players");
});
