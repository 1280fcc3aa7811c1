// Help with the threshold, from the evenings on this device.
import { evening, importGames } from "./support/evenings.js";
import { HOUSES } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { deleteGame, rewrite } from "./support/storage.js";
import {
  button,
  enter,
  expect,
  expectAccessible,
  field,
  go,
  heading,
  reload,
  shown,
  tap,
  test,
} from "./support/test.js";
import { resize } from "./support/window.js";

const reading = (page) => shown(page).getByRole("status");
const key = (page) => shown(page).getByRole("definition");
const played = (id, threshold, ...councils) =>
  evening({ id, houses: HOUSES.slice(0, councils[0].length), threshold, councils });

test("with nothing on record it offers numbers to try, as our own", async ({ page }) => {
  await page.goto("#/thresholds?houses=99");
  await expect(heading(page, "No councils of 4 Houses yet")).toBeVisible();
  await tap(page, "6 Houses, 0 councils");
  await expect(shown(page)).toContainText(/24 at most.*6, 12 or 18\. Those numbers are our own, not a rule\./);
  await expectAccessible(page);
});

test("it compares councils of one size, and takes a threshold back to the set-up", async ({ page }) => {
  await importGames(page, [
    played("first", 6, [4, 2, 0, 0], [1, 1, 1, 1]),
    played("second", 9, [4, 4, 2, 0]),
    played("pair", 3, [4, 4]),
    played("deleted", 3, [4, 4, 4, 4]),
    played("damaged", 3, [4, 4, 4, 4]),
  ]);
  await deleteGame(page, "deleted");
  await rewrite(page, "entries", ["damaged", 1], "{");
  await page.goto("#/council");
  await enter(page, "Containment threshold", 6);
  await go(page, "#/thresholds?houses=4");

  await expect(reading(page)).toHaveText("Threshold 6 would have contained 2 of 3 crises");
  await expect(shown(page)).toContainText(/Tables stop giving.*only 3 councils.*1 game that could not be opened/);
  await tap(page, "Higher threshold");
  await expect(key(page)).toHaveText(["1", "1", "1"]);
  await tap(page, "2 Houses, 1 council");
  await expect(reading(page)).toHaveText("Threshold 3 would have contained 1 of 1 crisis");
  await expect(button(page, /^Try/)).toBeHidden();
  await tap(page, "4 Houses, 3 councils");
  const slider = page.getByRole("slider", { name: "Threshold to look at" });
  await slider.press("End");
  await expect(reading(page)).toHaveText("Threshold 16 would have contained 0 of 3 crises");
  await page.locator(".trial-columns > div").nth(3).click();
  await expect(key(page)).toHaveText(["3", "0", "0"]);
  await expect(slider).toHaveValue("4");
  await resize(page, { width: 320, height: 568 });
  await expectTidy(page);
  await expectAccessible(page);

  await tap(page, "Try 4 in the new game");
  await expect(field(page, "Containment threshold")).toHaveValue("4");
  await reload(page);
  await expect(field(page, "Containment threshold")).toHaveValue("4");
});

test("it counts every evening, however many are read at a time", async ({ page }) => {
  const evenings = Array.from({ length: 60 }, (_, number) => played(`evening-${number}`, 2, [number % 4, 0]));
  await importGames(page, evenings);
  await page.goto("#/thresholds");
  await expect(reading(page)).toHaveText("Threshold 2 would have contained 30 of 60 crises");
  await expect(shown(page)).not.toContainText("Still reading");
});
