// Pasting a sign-up list, and putting its preview right.
import { readFileSync } from "node:fs";

import { createEvent, TALL } from "./support/desk.js";
import { dialog } from "./support/games.js";
import { button, closePanel, expect, expectAccessible, field, tap, test } from "./support/test.js";

test.use(TALL);

const entered = (page) => page.locator(".entrant-row b");
const tick = (page, name) => page.getByRole("checkbox", { name: `Add ${name}`, exact: true });
const nameField = (page, name) => field(page, `Name for ${name}`);
const ticked = (page) => page.locator(".ticked .written").evaluateAll((inputs) => inputs.map((input) => input.value));
const sample = (name) => readFileSync(`tests/rosters/${name}`, "utf8");

async function paste(page, list, players = []) {
  await createEvent(page, players);
  await tap(page, "Paste a list");
  await field(page, "Players").fill(list);
}

test("those who are left out show with the reason, and any name can be ticked, unticked or edited", async ({
  page,
}) => {
  await paste(page, sample("chat-sections.txt"));
  await expect.poll(() => ticked(page)).toEqual(["Ada Quill", "Bo Marsh", "Cy Okoro"]);
  await expect(page.locator(".left-out .why b")).toHaveText(["Waiting for a place", "Not playing"]);
  await expectAccessible(page);

  await tick(page, "Bo Marsh").tap();
  await tick(page, "Di Lund").tap();
  await nameField(page, "Di Lund").fill("");
  await expect(dialog(page).getByRole("alert")).toHaveText("Change or untick “Di Lund” first.");
  await nameField(page, "Di Lund").pressSequentially("Diana Lund");
  await tap(page, "Add 3 players");
  await expect(entered(page)).toHaveText(["Ada Quill", "Cy Okoro", "Diana Lund"]);
});

test("a file's names are found in their columns, and the organiser can pick others", async ({ page }) => {
  await paste(page, "");
  await page.getByLabel("Choose a CSV or text file").setInputFiles("tests/rosters/tickets.csv");
  await expect.poll(() => ticked(page)).toEqual(["Ada Quill", "Bo Marsh", "Cy Okoro"]);
  await expect(page.locator(".left-out")).toContainText("Attendee Status: Not Attending");
  await expectAccessible(page);
  const first = page.getByRole("combobox", { name: /^Names are in/ });
  const last = page.getByRole("combobox", { name: /^Last names are in/ });
  await first.selectOption("Last Name");
  await expect.poll(() => ticked(page)).toEqual(["Quill", "Marsh", "Okoro"]);
  await last.selectOption("First Name");
  await expect.poll(() => ticked(page)).toEqual(["Quill Ada", "Marsh Bo", "Okoro Cy"]);
  await closePanel(page);
  await tap(page, "Paste a list");
  await expect(last).toHaveValue("2");
  await expect.poll(() => ticked(page)).toEqual(["Quill Ada", "Marsh Bo", "Okoro Cy"]);

  await field(page, "Players").fill(sample("discord-bot.csv"));
  await expect.poll(() => ticked(page)).toEqual(["Ada Quill", "Bo Marsh", "Cy Okoro"]);
  await expect(first).toHaveValue("2");
  await expect(last).toHaveValue("");
});

test("commas that could mean two things are the organiser's choice", async ({ page }) => {
  await paste(page, "Byron, Ada\nLi, Bo");
  await expect.poll(() => ticked(page)).toEqual(["Byron, Ada", "Li, Bo"]);
  await tap(page, "Between players");
  await expect(button(page, "Add 4 players")).toBeVisible();
  await closePanel(page);
  await tap(page, "Paste a list");
  await expect.poll(() => ticked(page)).toEqual(["Byron", "Ada", "Li", "Bo"]);
});

test("an over-long list says so before it offers to add", async ({ page }) => {
  await paste(page, Array.from({ length: 160 }, (_, at) => `Player ${at + 1}`).join("\n"), ["Ada", "Bo"]);
  const warning = "160 names are ticked, and the event has room for 126. Untick 34.";
  await expect(dialog(page).getByRole("alert")).toHaveText(warning);
  await expect(button(dialog(page), /^Add/)).toBeHidden();
  await tap(page, "Show more of the other 10");
  await tick(page, "Player 160").tap();
  await tap(page, "Keep the first 126", "Add 126 players");
  await expect(entered(page)).toHaveCount(128);
});

test("a list outlasts the backdrop, Close and Back, and is forgotten once it is added", async ({ page }) => {
  await paste(page, "");
  await page.getByLabel("Choose a CSV or text file").setInputFiles("tests/rosters/no-header.tsv");
  await expect(button(page, "Add 3 players")).toBeVisible();
  await tick(page, "Bo Marsh").tap();
  await page.touchscreen.tap(180, 5);
  for (const leave of [() => closePanel(page), () => page.goBack()]) {
    await leave();
    await expect(dialog(page)).toBeHidden();
    await tap(page, "Paste a list");
    await expect(field(page, "Players")).toHaveValue(sample("no-header.tsv"));
  }
  await tap(page, "Add 2 players");
  await expect(entered(page)).toHaveText(["Ada Quill", "Cy Okoro"]);
  await tap(page, "Paste a list");
  await expect(field(page, "Players")).toHaveValue("");
});
