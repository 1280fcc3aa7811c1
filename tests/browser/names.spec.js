import { RACE, importGames, mission, ships, SIDES } from "./support/endings.js";
import { evening, importGames as importEvenings } from "./support/evenings.js";
import { expect, expectAccessible, heading, tap, test } from "./support/test.js";
import { resize } from "./support/window.js";

const NAMES = ["Featherstonehaugh", "The Most Ancient and Noble House of the Wandering Moon Crown", "Ada"];

/** What is drawn for a name, and whether that stays inside its box. */
const drawn = (box) =>
  box.locator("name-room").evaluate((room) => ({
    text: room.dataset.shown || room.getAttribute("name"),
    fits: room.scrollWidth <= room.clientWidth + 1,
  }));

test("a name is fitted to its box at each size of screen, and stays whole for screen readers", async ({ page }) => {
  await importEvenings(page, [evening({ id: "long", houses: NAMES, threshold: 2, councils: [[1, 1, 0]] })]);
  await resize(page, { width: 280, height: 640 });
  await page.goto("#/chronicle?id=long");
  const [word, many] = NAMES.map((name) => page.locator(".house-totals li", { hasText: name }));
  await expect.poll(() => drawn(word)).toEqual({ text: NAMES[0], fits: true });
  await expect.poll(() => drawn(many)).toEqual({ text: expect.stringMatching(/^The Most\s[^]*…\sCrown$/), fits: true });
  expect(await many.ariaSnapshot()).toContain(NAMES[1]);
  expect(await many.ariaSnapshot()).not.toContain("…");
  await expectAccessible(page);

  await resize(page, { width: 560, height: 900 });
  await expect.poll(async () => (await drawn(many)).text.replace("\n", " ")).toBe(NAMES[1]);
});

test("a winner's long name stays whole in the result and on its card", async ({ page }) => {
  const name = "Wolfeschlegelsteinhausen";
  await importGames(page, [mission("long", { sides: [{ ...SIDES[0], name }, SIDES[1]] }, RACE)]);
  for (const address of ["#/mission?id=long", `#/result?red=${name}&blue=Bo&winner=red&objective=1`]) {
    await page.goto(address);
    const whole = { text: expect.stringMatching(`^${name}\\swins$`), fits: true };
    await expect.poll(() => drawn(heading(page, `${name} wins`))).toEqual(whole);
  }
  await expect.poll(() => drawn(page.locator(".scores .red"))).toEqual({ text: name, fits: true });
});

test("a picture wraps and shrinks names before it cuts them", async ({ page }) => {
  await page.addInitScript(() => {
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.painted.push(text.replace(/\p{Cf}/gu, ""));
  });
  const sides = [
    { name: "Katharina Müller-Schneider", ships: ships("2nd Division Battle Cruiser, Vigil, Kestrel") },
    { name: "Jörg", ships: ships("Tempest, Tempest, Nomad") },
  ];
  await importGames(page, [mission("long", { sides }, RACE)]);
  await page.goto("#/story?id=long");
  await expect(heading(page, "Katharina Müller-Schneider wins")).toBeVisible();
  await tap(page, "Share picture");
  await expect
    .poll(() => page.evaluate(() => window.painted))
    .toEqual(expect.arrayContaining(["Katharina Müller-", "Schneider wins", "Tempest 1", "Tempest 2"]));
});

test("the rules lead with how to play, and our rulings unfold", async ({ page }) => {
  for (const game of ["mission", "council"]) {
    await page.goto(`#/rules/${game}`);
    await expect(page.getByText(game === "mission" ? "Race your ships" : "a crisis looms")).toBeInViewport();
    const rulings = page.locator(".tag.reading").filter({ visible: true });
    await expect(rulings).toHaveCount(0);
    await page.getByText("Our rulings and details").first().click();
    await expect(rulings.first()).toBeVisible();
    await expectAccessible(page);
  }
});

test("the base of 130 is shown as a setting, and not as a tournament rule", async ({ page }) => {
  await page.goto("#/rules/mission");
  const lines = page.getByRole("listitem").filter({ hasText: "130" });
  await expect(lines.locator(".tag")).toHaveText(["Setting"]);
});
