import { destroy, END_ROUND, EVENING, importGames, mission, pass, RACE, ships, SIDES } from "./support/endings.js";
import { fromMenu, shipAction } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { savedPicture } from "./support/picture.js";
import { openSave, rewrite } from "./support/storage.js";
import { button, enter, expect, expectAccessible, field, heading, link, shown, tap, test } from "./support/test.js";
import { resize } from "./support/window.js";

const PHONE = { width: 360, height: 640 };
const SIZES = [PHONE, { width: 640, height: 360 }, { width: 1024, height: 700 }];
const group = (page, name) => page.getByRole("group", { name });
const sentences = (page) => page.locator(".saga-turns p");

test.use({ viewport: PHONE });

async function endWith(page, red, blue) {
  const sides = [red, blue].map((fleet, side) => ({ name: SIDES[side].name, ships: ships(fleet) }));
  await openSave(page, JSON.stringify(mission("ending", { sides, event: { name: "Friday OP" } }, [], Date.now())));
  await fromMenu(page, "Finish now");
}

/** On a phone either way up and on a tablet, it is whole and clear of the dock, with no scrolling. */
async function expectInView(page, target) {
  for (const size of SIZES.toReversed()) {
    await resize(page, size);
    await page.evaluate(() => scrollTo(0, 0));
    const [box, dock] = await Promise.all([target, shown(page).locator(".dock")].map((part) => part.boundingBox()));
    expect(box.y + box.height, `at ${size.width} px`).toBeLessThanOrEqual(dock.y);
    await expectTidy(page);
  }
}

test("a tie asks for Skill, Initiative and the players' word, each in view and with no keyboard", async ({ page }) => {
  await endWith(page, "Lantern t4, Vigil t1", "Tempest t4, Harrow x");
  await expectInView(page, group(page, "Captain Skill of Lantern"));
  await expectAccessible(page);
  await tap(group(page, "Captain Skill of Lantern"), "7");
  await tap(group(page, "Captain Skill of Tempest"), "8");
  await expect(page.locator(".reason")).toContainText("Captain Skill 8 beats 7");
  await expect(heading(page, "Not settled yet")).toBeVisible();
  await tap(page, "Tempest: Skill down");

  await expect(heading(page, "Who has Initiative?")).toBeVisible();
  await expect(button(page, "Confirm these Skills")).toHaveCount(0);
  await expectInView(page, group(page, "Who has Initiative?"));
  await tap(group(page, "Who has Initiative?"), "Ada");
  await expectInView(page, button(page, "Confirm these Skills"));
  await expect(page.locator(".next-steps")).toContainText("Our ruling Only each side's best tied captain counts");
  await tap(page, "Confirm these Skills");

  await expect(heading(page, "Ada wins")).toBeVisible();
  await expectInView(page, page.locator(".ways-on"));
  await expectAccessible(page);
  await link(page, "Result card").click();
  await expect(page.locator(".result-card")).toContainText("tied and settled by Initiative");
});

test("each player's ships stand under their own name, and level points go to the dice", async ({ page }) => {
  await endWith(page, "Lantern, Vigil x", "Tempest c50");
  const [ada, jorg] = [0, 1].map((at) => page.locator(".muster").nth(at));
  await expect(ada).toContainText(/^Ada.*Lantern.*Vigil0 tokensDestroyed.*130 − 50 surviving SP/);
  await expect(jorg).toContainText(/^Jörg.*Tempest.*left of Ada's fleet:130 − \? surviving SP/);
  await expectInView(page, heading(page, "How many SP survive?"));
  await expect(field(ada, "Lantern SP")).toBeInViewport();
  await enter(ada, "Lantern SP", 50);

  await expectInView(page, group(page, "Jörg's Battle Stations"));
  await tap(group(page, "Ada's Battle Stations"), "2");
  await tap(group(page, "Jörg's Battle Stations"), "3");
  await expect(heading(page, "Jörg wins")).toBeVisible();
  await enter(jorg, "Tempest SP", 45);
  await expect(page.locator(".points")).toHaveText(["Ada85", "Jörg80"]);

  await link(page, "Story and picture").click();
  await expect(heading(page, "Ada wins")).toBeVisible();
  await expect(sentences(page).first()).toContainText("joins the game under way");
});

test("after an elimination the last volley can still be entered, as our ruling", async ({ page }) => {
  await endWith(page, "Lantern c40", "Tempest t2");
  await tap(page, "Not over? Play on");
  await shipAction(page, "Tempest", "Destroy");
  await expect(page.locator(".verdict")).toContainText(/A fleet was destroyed.*Ada wins.*Objective 3/);
  await expect(page.locator(".next-steps")).toContainText("Our ruling Losing the last ship ends the mission");
  await tap(page, "Lantern died too");
  await expect(heading(page, "Roll-off")).toBeVisible();
});

test("the story charts the race, tells how it turned, and is saved as a picture", async ({ page }) => {
  await importGames(page, [mission("race", { sides: SIDES }, RACE)]);
  await link(page, "Story of Ada v Jörg").click();
  await expect(sentences(page)).toHaveText([
    "Tempest took the first token in round 1.",
    "The race turned to Ada when Tempest was destroyed in round 5.",
    "Lantern was first to hold all four tokens in round 6.",
    "Ada lost Kestrel. Jörg lost Tempest and Nomad.",
  ]);
  await expect(page.locator(".saga-tick")).toHaveText(["1", "2", "3", "4", "5", "6"]);
  await expect(page.locator(".saga-fleet li").nth(3)).toHaveText("TempestDestroyed in round 5, with 3 tokens");
  const [debris, lantern] = await Promise.all(
    [page.locator(".saga-band").first(), page.locator(".saga-course text").first()].map((part) => part.boundingBox()),
  );
  expect(lantern.y).toBeGreaterThan(debris.y);
  expect(lantern.y + lantern.height).toBeLessThan(debris.y + debris.height);
  await expectAccessible(page);
  for (const size of SIZES) await resize(page, size).then(() => expectTidy(page));

  await tap(page, "Share picture");
  const picture = await savedPicture(page);
  expect(picture).toMatchObject({ name: "chronological-chaos.png", width: 1080, height: 1350 });
  expect(picture.colours).toEqual(expect.arrayContaining(["rgb(255, 138, 115)", "rgb(98, 188, 255)"]));
});

test("twelve ships a side, an unfinished game, and a missing or damaged one each have a page", async ({ page }) => {
  const fleet = (name) => ships(Array.from({ length: 12 }, (_, at) => `${name} Squadron ${at + 1}`).join(", "));
  const sides = [{ ships: fleet("Hideki Class Attack") }, { ships: fleet("Hideki Class Patrol") }];
  await importGames(page, [
    mission("crowd", { sides }, [pass(0, 11, 1), pass(1, 0, 1), { control: "undo" }, destroy(1, 4)]),
    mission("broken", {}, [END_ROUND, END_ROUND], EVENING - 1),
  ]);
  await resize(page, { width: 320, height: 568 });
  await page.goto("#/story?id=crowd");
  await expect(shown(page)).toContainText(/Not finished.*Minutes.*Squadron 12 took the first token in minute 3/);
  await expect(page.locator(".saga-course circle")).toHaveCount(1);
  const labels = page.locator(".saga-course text");
  expect(new Set(await labels.allTextContents()).size).toBe(24);
  const edges = await labels.evaluateAll((all) => all.map((label) => label.getBoundingClientRect().right));
  const chart = await page.locator(".saga-chart").boundingBox();
  expect(Math.max(...edges)).toBeLessThanOrEqual(chart.x + chart.width);
  await expectTidy(page);

  await rewrite(page, "entries", ["broken", 0], "{");
  await page.goto("#/story?id=broken");
  await expect(shown(page).getByRole("alert")).toContainText(/damaged.*left untouched/);
  await page.goto("#/story?id=elsewhere");
  await expect(shown(page).getByRole("alert")).toHaveText("That game is not on this device.");
  await expect(button(page, "Share picture")).toHaveCount(0);
});
