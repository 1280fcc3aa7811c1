// Which language the app speaks, and changing it.
import { readFileSync } from "node:fs";
import { LANGUAGES } from "../../scripts/lib/catalogs.js";
import { dialog, fly, setTime, shipAction, startMission } from "./support/games.js";
import { speak } from "./support/german.js";
import { records } from "./support/storage.js";
import { button, expect, goOffline, heading, link, reload, shown, tap, test } from "./support/test.js";

const menu = (scope) => scope.locator(".language-menu:visible select");

for (const [tags, code, play] of [
  [["de-CH"], "de", "Spielen"],
  [["ja", "FR-ca", "en"], "fr", "Jouer"],
  [["es-419"], "es", "Jugar"],
  [["ja-JP"], "en", "Play"],
  [["en-US@posix"], "en", "Play"],
]) {
  test(`a browser set to ${tags} gets ${code}, and downloads no other language first`, async ({ page, host }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), tags);
    await page.goto("");
    await expect(page.locator("#mission-status")).toHaveText(play);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await link(page, /Chronological Chaos/).click();
    await expect(shown(page).locator(".dock .primary")).toBeVisible();
    const catalogs = host.requests.flatMap((path) => /[\w.]+\.txt$/.exec(path) ?? []);
    expect(catalogs.sort()).toEqual(["app", "mission", "shell"].map((part) => `${part}.${code}.txt`));
  });
}

for (const [tag, figure] of [
  ["es-419", "1.5"],
  ["es-mx", "1.5"],
  ["es-Latn-MX", "1.5"],
  ["es", "1,5"],
]) {
  test(`a browser set to ${tag} writes ${figure}`, async ({ page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), [tag]);
    await page.goto("");
    await expect(page.locator("#mission-status")).toHaveText("Jugar");
    expect(await page.evaluate(() => chaosShell.word("1.5"))).toBe(figure);
  });
}

test("the menu changes language mid-game with no signal, and the past reads in it too @offline", async ({
  page,
  host,
}) => {
  await setTime(page, 0);
  await startMission(page);
  await fly(page, "Red 1", 1);
  await shipAction(page, "Red 1", "Drop Mines");
  await tap(page, "Red 2 passes the Debris");
  await goOffline(page, host);
  const before = await records(page, "games");
  await tap(page, "Menu");
  for (const name of ["Français", "Español", "Deutsch"]) await menu(page).selectOption(name);
  await expect(heading(dialog(page), "Menü")).toBeVisible();
  await tap(dialog(page), "Protokoll");
  await expect(dialog(page)).toContainText(/12:00\s*Rot 1 passiert Station/);
  await tap(dialog(page), "Schließen");
  await expect(shown(page)).toContainText("Zu früh: Rot 2");
  expect(await records(page, "games")).toEqual(before);

  await reload(page);
  await expect(heading(page, "Runde 1")).toBeVisible();
  await page.goto("#/history");
  await expect(shown(page)).toContainText("Rot gegen Blau");
  await page.goto("#/");
  await expect(page.locator("#mission-status")).toHaveText("Weiter · Runde 1");
  await page.goto("#/rules/mission");
  for (const code of LANGUAGES) {
    await speak(page, code);
    await expect(shown(page)).toContainText(
      { en: "Debris", de: "Trümmerfeld", fr: "Débris", es: "Escombros" }[code] ?? "",
    );
  }
});

test("a language that cannot be fetched changes nothing and says why", async ({ page, host }) => {
  await startMission(page);
  await tap(page, "Menu");
  host.unreachable = /mission\.fr\.txt/;
  await menu(page).selectOption("Français");
  await expect(dialog(page).getByRole("alert")).toHaveText(/not on this device yet/);
  await expect(menu(page)).toHaveValue("en");
  await expect(heading(dialog(page), "Menu")).toBeVisible();
  host.unreachable = undefined;
  await menu(page).selectOption("Français");
  await expect(button(dialog(page), "Journal")).toBeVisible();
  await expect(dialog(page).getByRole("alert")).toHaveCount(0);
});

test("a page whose words do not arrive says so in its language, and opens when they do", async ({
  browser,
  baseURL,
  host,
}) => {
  const page = await (await browser.newContext({ baseURL, locale: "es-MX" })).newPage();
  host.unreachable = /shell\.es\.txt/;
  await page.goto("#/mission");
  await expect(page.locator("#wordless")).toHaveText("Esperando cobertura");
  host.unreachable = undefined;
  await expect(shown(page).locator(".dock .primary")).toHaveText(/Empezar/);
  await expect(page.locator("#wordless")).toBeHidden();
  await page.context().close();
});

test("another window follows a change of language", async ({ page, context }) => {
  const other = await context.newPage();
  await startMission(other);
  await page.goto("");
  await tap(page, "Menu");
  await menu(page).selectOption("Español");
  await expect(heading(other, "Ronda 1")).toBeVisible();
});

test("every message that a listing of format 2 can hold still has words in every language", async ({ page }) => {
  const keys = JSON.parse(readFileSync("tests/database/v2-messages.json", "utf8"));
  await page.goto("");
  for (const code of LANGUAGES) {
    await speak(page, code);
    const said = keys.map((key) => JSON.stringify([key, ...key.split(" ").slice(1).fill(2)]));
    for (const words of await page.evaluate((said) => said.map(chaosShell.word), said))
      expect(words).toMatch(/^[^{]+$/);
  }
});
