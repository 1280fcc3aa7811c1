// Turns, cycles and the turn order, where the app has to ask or must not guess.
import { breakingPoint, dialog, finishChores, fromMenu, pledge, resolveCouncil } from "./support/games.js";
import { startEvening } from "./support/games.js";
import { closePanel, expect, expectAccessible, shown, tap, test } from "./support/test.js";

const between = (page) => page.getByRole("checkbox", { name: "This crisis fell between cycles" });

async function failAtTheBoard(page, sector, from) {
  await breakingPoint(page, sector, from);
  await tap(page, "Review", "Resolve");
  await page.locator(".mood .undo-row > .primary").click();
}

async function warBetweenCycles(page) {
  await startEvening(page);
  await failAtTheBoard(page, "Conflict", 0);
  await between(page).check();
  await finishChores(page);
  await expect(shown(page)).toContainText("Until the end of this cycle");
}

test("after other play, a cycle's end ends the Open War of a council between cycles", async ({ page }) => {
  await warBetweenCycles(page);
  await tap(page, "Site destroyed", "Cycle ends");
  await expect(shown(page)).not.toContainText("Open War");
});

test("straight after such a council, the table is asked which cycle has ended", async ({ page }) => {
  await warBetweenCycles(page);
  await tap(page, "Cycle ends");
  await expectAccessible(page);
  await tap(dialog(page), /^The one before the council/);
  await expect(shown(page)).toContainText("Open War");
  await tap(page, /^Undo/, "Cycle ends", /^The next one/);
  await expect(shown(page)).not.toContainText("Open War");
});

test("a council is not placed between cycles until the table has said at which end", async ({ page }) => {
  await warBetweenCycles(page);
  await failAtTheBoard(page, "Veil", 3);
  await between(page).click();
  await closePanel(page);
  await expect(between(page)).not.toBeChecked();
  await between(page).click();
  await tap(page, "Yes, another cycle has ended");
  await expect(between(page)).toBeChecked();
  await finishChores(page);
  await expect(shown(page)).not.toContainText("Open War");
});

test("a House that has sat can move up, and keeps its colour and its pledges", async ({ page }) => {
  await startEvening(page);
  await breakingPoint(page, "Forge");
  await pledge(page, "Briar Order");
  await tap(page, "Review");
  await resolveCouncil(page);
  await fromMenu(page, "Houses and settings");
  await tap(page, "Move Briar up");
  const first = dialog(page).locator(".house-row").first();
  await expect(first).toHaveClass(/\bh1\b/);
  await expect(first.getByRole("textbox")).toHaveValue("Briar");
  await closePanel(page);
  await fromMenu(page, "The chronicle");
  await expect(shown(page).locator("li.h1").first()).toContainText("1");
});

test("a correction refuses a House's fifth point", async ({ page }) => {
  await startEvening(page);
  await breakingPoint(page, "Forge");
  await pledge(page, ...Array(4).fill("Ash Order"));
  await tap(page, "Review");
  await resolveCouncil(page);
  await fromMenu(page, "Correct a council");
  await tap(page, "Correct the record of council 1");
  await dialog(page).locator("summary").first().click();
  await dialog(page).locator(".gift-sources button").first().click();
  await expect(dialog(page)).toContainText(/Ash has given/);
  await expect(dialog(page).locator(".payment").first()).toContainText("4 points");
});
