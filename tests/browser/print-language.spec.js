// An event's print in another language than the desk, and the big screen in the desk's.
import { createEvent, pair, unfold } from "./support/desk.js";
import { button, expect, field, heading, reload, scan, shown, stored, tap, test } from "./support/test.js";

test("slips, the card and its HTML take the language for print, and their codes stay the same", async ({ page }) => {
  await createEvent(page, ["Ada", "Bo"], () => page.getByLabel("Date and time").fill("2099-03-05T18:30"));
  await pair(page, 1);
  await page.goto("#/desk/slips");
  const [slip, card] = [page.locator(".slip"), page.locator(".table-card")];
  await expect(slip).toHaveAttribute("lang", "en");
  const code = await scan(slip.locator(".qr"));
  await tap(page, "Deutsch");
  await expect(heading(slip, "Tisch 1")).toBeVisible();
  await expect(slip).toHaveAttribute("lang", "de");
  await expect(button(page, "Print slips")).toBeVisible();
  expect(await scan(slip.locator(".qr"))).toBe(code);

  await page.goto("#/desk/event");
  await reload(page);
  await unfold(page);
  await expect(card).toContainText("inoffizielle Spielhilfe");
  await expect(card).toHaveAttribute("lang", "de");
  await expect(field(page, "HTML for a link")).toHaveValue(/>Friday OP: Tisch öffnen</);
  const address = await field(page, "Link").inputValue();
  await tap(page, "Français");
  await expect(card).toContainText(/5 mars 2099.*18:30/);
  expect(await scan(card.locator(".qr"))).toBe(address);
});

test("the big screen follows the desk's language", async ({ page, context }) => {
  await createEvent(page, ["Ada", "Bo"]);
  await pair(page, 1);
  await stored(page);
  const wall = await context.newPage();
  await wall.goto("#/desk/screen");
  await expect(shown(wall)).toContainText("Scan to open your game");
  await tap(page, "Menu");
  await page.getByRole("dialog").getByRole("combobox").selectOption("de");
  await expect(heading(wall, "Turnierrunde 1")).toBeVisible();
  await expect(shown(wall)).toContainText("Scannen und losspielen");
});
