// A right-to-left name keeps its place in a line, and the marks that hold it there stay out of files.
import { unfold } from "./support/desk.js";
import { fakeDevice, spoken } from "./support/device.js";
import { evening, importGames } from "./support/evenings.js";
import { breakingPoint, fly, pledge, startEvening, startWith, undo } from "./support/games.js";
import { records } from "./support/storage.js";
import { downloaded, enter, expect, field, stored, tap, test } from "./support/test.js";

const NAME = "בית הכוכב";
const MARKS = /[\u2066-\u2069]/;

/** Where some words of an element's text are drawn. */
const leftOf = (line, words) =>
  line.evaluate(({ firstChild: text }, words) => {
    const range = new Range();
    range.setStart(text, text.data.indexOf(words));
    range.setEnd(text, text.data.indexOf(words) + words.length);
    return range.getBoundingClientRect().left;
  }, words);

test("a name stays before its figure on screen, and is stored and read out as it was typed", async ({ page }) => {
  await page.addInitScript(fakeDevice);
  await startEvening(page, 4, [NAME, "Briar"]);
  await breakingPoint(page, "Veil");
  await tap(page, new RegExp(`${NAME}.* pledges Clue`));
  const line = undo(page).locator("span");
  expect(await leftOf(line, NAME)).toBeLessThan(await leftOf(line, "2"));
  expect((await spoken(page)).at(-1)).toBe(`${NAME} +2 Clue`);
  expect(JSON.stringify([await stored(page), await records(page, "games")])).not.toMatch(MARKS);
  await pledge(page, "Briar Clue");
  await expect(line).toHaveText("Briar +2 Clue");
});

test("a picture fences a name off on every line that it is on", async ({ page }) => {
  await page.addInitScript(() => {
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.painted.push(text);
  });
  const long = Array(6).fill(NAME).join(" ");
  await startWith(page, ["Vigil,4,30"], ["Wren,3,30"], { red: long });
  await fly(page, "Vigil", 4);
  await tap(page, "End mission");
  await stored(page);
  await page.goto("#/story");
  await tap(page, "Share picture");
  // Each line is painted between marks of its own.
  const mixed = async () =>
    (await page.evaluate(() => window.painted))
      .map((line) => line.slice(1, -1))
      .filter((line) => /[א-ת]/.test(line) && /[a-z\d]/.test(line));
  await expect.poll(mixed).not.toEqual([]);
  expect((await mixed()).filter((line) => /[א-ת]/.test(line.replace(/\u2068.*?(\u2069|$)/g, "")))).toEqual([]);
});

test("an event's link, its markup and its calendar entry have no marks", async ({ page }) => {
  await page.goto("#/organise");
  await unfold(page);
  await enter(page, "Event name", NAME);
  await page.getByLabel("Date and time").fill("2030-01-11T18:30");
  await enter(page, "Place", "Harbour Games");
  const texts = await page.locator("textarea.shared").evaluateAll((all) => all.map(({ value }) => value));
  expect(texts.filter((text) => text.includes(NAME))).toHaveLength(2);
  expect(texts.join()).not.toMatch(/[\u2066-\u2069]|%E2%81%A[6-9]/);
  await page.goto(await field(page, "Link").inputValue());
  expect(await downloaded(page, () => tap(page, "Add to calendar"))).toContain(`SUMMARY:${NAME}\r\n`);
});

test("a chronicle's CSV has no marks", async ({ page }) => {
  await importGames(page, [evening({ id: "far", houses: [NAME, "Ash"], threshold: 5, councils: [[4, 2]] })]);
  await page.goto("#/chronicle?id=far");
  expect(await downloaded(page, () => tap(page, "Export CSV"))).toContain(`,"${NAME}",`);
});
