// The chronicle of an evening: on screen, as text, as CSV and as a picture.
import { readFileSync } from "node:fs";
import { evening, importGames } from "./support/evenings.js";
import { breakingPoint, dialog, finishChores, pledge, setTime, startEvening } from "./support/games.js";
import { speak } from "./support/german.js";
import { expectTidy } from "./support/layout.js";
import { savedPicture } from "./support/picture.js";
import { deleteGame, rewrite } from "./support/storage.js";
import {
  button,
  closePanel,
  downloaded,
  expect,
  expectAccessible,
  heading,
  link,
  reload,
  shown,
  tap,
  test,
} from "./support/test.js";
import { resize } from "./support/window.js";

const council = (page, number) => page.getByRole("region", { name: `Council ${number}`, exact: true });
const totals = (page) => page.locator(".house-totals li");
const PAIR = evening({ id: "pair", houses: ["Ash", "Briar"], threshold: 5, councils: [[4, 2]] });
const AWKWARD = [
  "=1+1",
  'The "Old", <b>House</b>',
  "House of the Northern Star",
  "House of the Northern Sea",
  "בית הכוכב",
  `${"W".repeat(59)}1`,
  `${"W".repeat(59)}2`,
  "Fen",
];
const councils = Array.from({ length: 12 }, (_, number) => AWKWARD.map((_, seat) => (number + seat * seat + 1) % 5));
const FULL = evening({ id: "full", houses: AWKWARD, threshold: 16, councils });

async function openChronicle(page, game) {
  await importGames(page, [game]);
  await page.goto(`#/chronicle?id=${game.id}`);
}

async function resolve(page, rewards) {
  await tap(page, "Review", "Resolve");
  if (Object.keys(rewards).length) await tap(page, "Pay and reward");
  for (const [house, reward] of Object.entries(rewards)) {
    await tap(page.getByRole("group", { name: `${house}'s reward` }), new RegExp(reward));
  }
  await finishChores(page);
}

test("a played evening is told, copied and corrected", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/chronicle");
  await expect(heading(page, "No game is under way")).toBeVisible();
  await setTime(page, 0);
  await startEvening(page, 3);
  await breakingPoint(page, "Veil");
  await pledge(page, "Ash Clue", "Ash Luxury", "Cinder Position");
  await page.goto("#/chronicle");
  await expect(shown(page)).toContainText("The first council is sitting.");
  await link(page, "Back to the game").click();
  await setTime(page, 41);
  await resolve(page, { Ash: "Momentum", Cinder: "Influence" });

  await page.goto("#/chronicle");
  await expect(page.locator("html")).toHaveAttribute("data-look", "council");
  await expect(shown(page)).toContainText("The game so far");
  await expect(council(page, 1)).toContainText(/Veil contained.*4 of 3 points, 1 to spare.*41 seconds/);
  await expect(council(page, 1).getByRole("listitem")).toHaveText([
    /Ash.*1 Clue.*1 Luxury.*Reward: 1 Momentum.*3 points/,
    /Cinder.*Position.*Reward: 1 Influence.*1 point$/,
  ]);
  await expect(council(page, 1)).toContainText(/Gave nothing:\s*Briar/);
  await expect(totals(page)).toHaveText([/^3 pointsAsh/, /^0 pointsBriar/, /^1 pointCinder/]);
  await tap(page, "Copy as text", "Copy");
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "41 seconds.\n• Ash gave 3 points: 1 Clue and 1 Luxury. Reward: 1 Momentum.\n• Briar gave nothing.",
  );
  await closePanel(page);

  await tap(page, "Correct council 1", /^Remove Ash \+2 Clue/, "Save the correction");
  await page.goto("#/chronicle");
  await expect(council(page, 1)).toContainText(/Veil Severe.*2 of 3 points, 1 short.*41 seconds/);
  await expect(shown(page)).not.toContainText("Reward");
});

test("the first release's save is told, and a deleted, damaged or missing one says so", async ({ page }) => {
  await openChronicle(page, JSON.parse(readFileSync("tests/saves/v1/council.json", "utf8")));
  await expect(shown(page)).toContainText("House Night");
  await expect(council(page, 1)).toContainText(/Forge contained.*5 of 5 points, just enough.*22 seconds/);
  await expect(council(page, 1)).toContainText("Special card worth 1 (Old Aqueduct)");
  await expect(link(page, "Back to the game")).toHaveAttribute("href", "#/council");

  await deleteGame(page, "v1-council");
  await tap(page, "Bring it back");
  await expect(shown(page)).not.toContainText("This was deleted.");
  await rewrite(page, "entries", ["v1-council", 3], "{");
  await reload(page);
  await expect(heading(page, "This game cannot be opened")).toBeVisible();
  expect(await downloaded(page, () => tap(page, "Export it"))).toContain("Old Aqueduct");

  await page.goto("#/chronicle?id=elsewhere");
  await expect(heading(page, "That game is not on this device")).toBeVisible();
  await expectAccessible(page);
  await openChronicle(page, evening({ id: "calm", houses: ["Ash", "Briar"], threshold: 5, councils: [] }));
  await expect(heading(page, "No council had to meet")).toBeVisible();
  await expect(link(page, "Open the game")).toHaveAttribute("href", "#/council?id=calm");
});

test("a House that joined late is in no earlier council, and a later threshold changes none", async ({ page }) => {
  const game = evening({ id: "grown", houses: ["Ash", "Briar"], threshold: 5, councils: [[4, 0]], finished: false });
  const { at } = game.log.at(-1);
  game.log.push({ at, action: "addHouse" }, { at, action: { setThreshold: { threshold: 2 } } });
  await openChronicle(page, game);
  await expect(council(page, 1)).toContainText(/Veil Severe.*4 of 5 points.*Gave nothing:\s*Briar$/);
  await expect(totals(page).last()).toContainText(/House 3.*Joined after the last council/);
});

test("a full table's awkward names stay text, on screen, in CSV and in the picture", async ({ page }) => {
  await openChronicle(page, FULL);
  await expect(totals(page).locator("bdi")).toHaveText(AWKWARD);
  const rows = (await downloaded(page, () => tap(page, "Export CSV"))).trimEnd().split("\r\n");
  expect(rows).toHaveLength(1 + 12 * 8);
  expect(rows[1]).toBe(`1,"Veil","Severe",16,8,-8,30,"'=1+1",1,"1 Influence","",23`);
  expect(rows[2]).toContain(`,"The ""Old"", <b>House</b>",2,`);
  for (const [width, height] of [
    [1024, 700],
    [640, 360],
    [320, 568],
  ]) {
    await resize(page, { width, height });
    await expectTidy(page);
  }

  await tap(page, "Share picture");
  await expect(dialog(page).getByRole("img")).toHaveAccessibleName(/crises contained\. =1\+1 gave 23 points/);
  const picture = await savedPicture(page);
  expect(picture.name).toMatch(/^chronicle-2030-01-0\d\.png$/);
  expect(picture.bytes.subarray(1, 4).toString()).toBe("PNG");
  expect(picture.width).toBe(1080);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const colours = await totals(page)
    .locator("bdi")
    .evaluateAll((names) => names.map((name) => getComputedStyle(name).color));
  expect(new Set(colours).size).toBe(8);
  expect(picture.colours).toEqual(expect.arrayContaining(colours));
});

test("a change of language redraws the picture and rewords the text, and leaves the CSV alone", async ({ page }) => {
  await openChronicle(page, evening({ id: "pair", houses: ["Ash", ""], threshold: 5, councils: [[4, 2]] }));
  const csv = await downloaded(page, () => tap(page, "Export CSV"));
  await tap(page, "Share picture");
  const picture = dialog(page).getByRole("img");
  const pixels = () => picture.evaluate((canvas) => canvas.toDataURL());
  await expect(picture).toHaveAttribute("width", "1080");
  const english = await pixels();
  await speak(page, "de");
  await expect(picture).toHaveAccessibleName(/eingedämmt\. Ash gab 4 Punkte und Haus 2 gab 2 Punkte\./);
  await expect.poll(async () => (await pixels()) === english).toBe(false);
  await tap(dialog(page), "Schließen");
  expect(await downloaded(page, () => tap(page, "CSV-Export"))).toBe(csv);
  await tap(page, "Text kopieren");
  await expect(dialog(page).getByRole("textbox")).toHaveValue(/• Haus 2 gab 2 Punkte: 1 Influence und 1 Luxury\./);
});

test("the picture is shared as a file within the tap, and a refusal is said", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type, size }] }) => {
      window.offered = { type, isWhole: size > 10_000, isInTap: navigator.userActivation.isActive };
      if (window.refusal) throw new DOMException("", window.refusal);
    };
  });
  await openChronicle(page, PAIR);
  await expect(council(page, 1)).toBeVisible();
  await expectAccessible(page);
  await resize(page, { width: 1024, height: 700 });
  await expectAccessible(page);
  await tap(page, "Share picture", "Share");
  await expect
    .poll(() => page.evaluate(() => window.offered))
    .toEqual({ type: "image/png", isWhole: true, isInTap: true });
  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await tap(page, "Share");
  await expect(dialog(page).getByRole("alert")).toContainText("Save the picture instead.");
  await expectAccessible(page);
  await resize(page, { width: 360, height: 640 });
  await expect(button(page, "Save picture")).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => (window.refusal = "AbortError"));
  await tap(page, "Share");
  await expect(dialog(page).getByRole("alert")).toBeHidden();
});

test("a web view with no sharing offers only to save the picture", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = navigator.canShare = undefined));
  await openChronicle(page, PAIR);
  await tap(page, "Share picture");
  await expect(button(page, "Save picture")).toBeVisible();
  await expect(button(page, "Share")).toBeHidden();
});

test("with no memory for a canvas nothing is offered, and the next try paints the usual picture", async ({ page }) => {
  const painted = async () => {
    await tap(page, "Share picture");
    await expect(button(page, "Save picture")).toBeVisible();
    return dialog(page)
      .locator("canvas")
      .evaluate((canvas) => canvas.toDataURL());
  };
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...given) {
      return sessionStorage.hasMemory ? getContext.apply(this, given) : null;
    };
  });
  await openChronicle(page, evening({ id: "north", houses: AWKWARD.slice(2, 4), threshold: 5, councils: [[4, 2]] }));
  await tap(page, "Share picture");
  await expect(dialog(page).getByRole("alert")).toBeVisible();
  await expect(button(page, "Save picture")).toBeHidden();
  await closePanel(page);
  await page.evaluate(() => (sessionStorage.hasMemory = true));
  const afterFailure = await painted();
  await closePanel(page);
  await reload(page);
  expect(afterFailure === (await painted())).toBe(true);
});

test.describe("inside another app", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0.0.0 Mobile Safari/537.36" });

  test("saving the picture offers to take the evening to the browser", async ({ page }) => {
    await openChronicle(page, PAIR);
    await tap(page, "Share picture", "Save picture");
    await expect(heading(page, "The file was not saved")).toBeVisible();
    await expect(link(page, "Take it to your browser")).toHaveAttribute("href", "#/send?id=pair");
    await expect(page.locator("#way-out-file")).toBeHidden();
  });
});
