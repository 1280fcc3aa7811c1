// What users stored or printed with a release opens in this build.
import { readdirSync, readFileSync } from "node:fs";
import { speak } from "./support/german.js";
import { chooseSave, rewrite } from "./support/storage.js";
import { downloaded, expect, heading, shown, stored, tap, test } from "./support/test.js";

const files = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".json"))
    .map((name) => `${folder}/${name}`);

for (const file of files("tests/saves")) {
  test(`${file} imports, opens and exports whole`, async ({ page }) => {
    const text = readFileSync(file, "utf8");
    const games = JSON.parse(text).games ?? [JSON.parse(text)];
    await page.clock.setFixedTime(Math.max(...games.map(({ createdAt, log }) => log.at(-1)?.at ?? createdAt)));
    await chooseSave(page, text);
    await tap(page, new RegExp(`^Import ${games.length} save`));
    await expect(page.locator(".reopen")).toHaveCount(games.length);

    const exported = JSON.parse(await downloaded(page, () => tap(page, "Export everything"))).games;
    for (const { id, kind, log } of games) {
      expect(exported.find((game) => game.id === id)).toMatchObject({ kind, log });
    }

    // A game from a result card has nothing to undo.
    const [undo, hasReported] = [shown(page).locator(".undo-row"), games.some(({ id }) => id.startsWith("card-"))];
    for (const at of games.keys()) {
      await page.goto("#/history");
      await page.locator(".reopen").nth(at).click();
      await expect(page).toHaveURL(/#\/(mission|council|fleet|desk)/);
      await expect(hasReported ? undo.or(heading(shown(page), "Result card")) : undo).toBeVisible();
      await expect(shown(page)).not.toContainText("cannot be opened");
      await stored(page);
    }
  });
}

for (const file of files("tests/links")) {
  for (const [at, { kind, fragment, shows, now }] of JSON.parse(readFileSync(file, "utf8")).entries()) {
    test.describe(() => {
      test.use({ withRelay: fragment.startsWith("#/join") });
      test(`${file}: link ${at + 1}, a ${kind}, opens`, async ({ page }) => {
        if (now) await page.clock.setFixedTime(now);
        await page.goto(fragment);
        await expect(shown(page)).toContainText(shows);
        await expect(shown(page).getByRole("alert")).toHaveCount(0);
      });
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

/** Gives the phone a database that a release wrote, and opens Home at the time of its last entry. */
async function restore(page, format, preferences = {}) {
  const stores = JSON.parse(readFileSync(`tests/database/${format}.json`, "utf8"));
  await page.clock.setFixedTime(Math.max(...stores.games.map(([, { updatedAt }]) => updatedAt)));
  await page.goto("#/about");
  await stored(page);
  for (const [store, records] of Object.entries(stores)) {
    for (const [key, value] of records) await rewrite(page, store, key, value);
  }
  await page.goto("#/");
  await page.evaluate((preferences) => void Object.assign(localStorage, preferences), preferences);
  await page.reload();
  return stores;
}

test("a database of format 2 lists its games in any language, and its live ones go on", async ({ page }) => {
  const stores = await restore(page, "v2");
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

test("a phone of format 3 keeps its owner, its clocks, its deleted game and the play that was not saved", async ({
  page,
}) => {
  await restore(page, "v3", JSON.parse(readFileSync("tests/database/v3-preferences.json", "utf8")));
  await expect(page.locator(".cue")).toHaveText(["Continue · Setting up", "Continue · In council"]);
  // The round has been announced, and its clock stands until it starts.
  await expect(page.locator("#clocks")).toContainText("60:00");
  await page.goto("#/history");
  await expect(page.locator(".reopen")).toHaveCount(7);
  await expect(shown(page)).toContainText("Deleted. You have a day to undo it.");
  const { games, owner, season } = JSON.parse(await downloaded(page, () => tap(page, "Export everything")));
  const { owner: kept, season: chosen } = JSON.parse(readFileSync("tests/saves/v3/archive-reported.json", "utf8"));
  expect([owner, season]).toMatchObject([{ name: "Aurora", fleet: "v3-fleet", eventFleets: kept.eventFleets }, chosen]);
  expect(games.find(({ id }) => id === "v3-council-shared").log.slice(4)).toMatchObject([
    { control: "pause" },
    { control: "undo" },
  ]);
  await page.goto("#/mission");
  await expect(shown(page)).toContainText("Spring Open");
  await page.goto("#/desk/season");
  await expect(shown(page)).toContainText("Season table after 2 events");
  await expect(shown(page)).toContainText("Only each player's best event counts.");
});
