// The event as a whole: its settings, its clock, its log and save, and the screens for the room.
import {
  createEvent,
  enterResult,
  openTab,
  pair,
  pairings,
  PLAYERS,
  standings,
  tableLink,
  TALL,
} from "./support/desk.js";
import { dialog, fromMenu, redo, undo } from "./support/games.js";
import { openSave } from "./support/storage.js";
import {
  closePanel,
  downloaded,
  enter,
  expect,
  expectAccessible,
  field,
  reload,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

test.use(TALL);

test("an event takes an event link's settings, and hands them to its tables", async ({ page }) => {
  await page.goto("#/desk");
  await page.getByText("Take the settings from a link").click();
  await enter(
    page,
    "Event link",
    "#/event?game=mission&name=Winter+Cup&minutes=75&base=120&format=enforce&date=2099-03-05",
  );
  await expect(field(page, "Event name")).toHaveValue("Winter Cup");
  await expect(page.getByLabel("Date and time")).toHaveValue("2099-03-05T00:00");
  await expectAccessible(page);
  await tap(page, "Open the desk");
  for (const name of ["Ada", "Bo"]) await enter(page, "Player's name", name);
  await pair(page, 1);
  const table = Object.fromEntries(new URLSearchParams((await tableLink(page, 1)).split("?")[1]));
  expect(table).toMatchObject({ name: "Winter Cup", minutes: "75", base: "120", format: "enforce", round: "1" });
  await page.goto("#/desk/event");
  await expect(page.locator(".table-card li").first()).toHaveText("March 5, 2099");
});

test("undo survives a reload, and an exported event goes on elsewhere", async ({ page, otherPhone }) => {
  await createEvent(page, PLAYERS.slice(0, 3));
  const paired = await pair(page, 1);
  await enterResult(page, 1, paired.tables[0], [150, 90]);
  await undo(page).click();
  await reload(page);
  await expect(shown(page)).toContainText("0 of 1 result in");
  expect(await pairings(page)).toEqual(paired);
  await redo(page).click();
  await fromMenu(page, "Log");
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /Red/,
    /Und/,
    /Points to 90/,
    /shown/,
    /paired/,
    /3 players/,
  ]);
  await closePanel(page);

  await fromMenu(page, "New event");
  await enter(page, "Event name", "Sunday OP");
  await tap(page, "Open the desk");
  await fromMenu(page, "History");
  await openSave(otherPhone, await downloaded(page, () => tap(page, "Export Friday OP")));
  await tap(page, /Friday OP 3 players, round 1/, "Play on");
  expect(await pair(otherPhone, 2)).toEqual(await pair(page, 2));
  expect(await standings(otherPhone)).toEqual(await standings(page));
});

test("with storage full, the event goes on with a warning and an export", async ({ page }) => {
  await createEvent(page, ["Ada", "Bo"]);
  await stored(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await pair(page, 1);
  await expect(page.locator("#unsaved")).toContainText("Storage is full.");
  const { games } = JSON.parse(await downloaded(page, () => tap(page.locator("#unsaved"), "Export")));
  expect(games[0].log.map(({ action }) => action)).toEqual([
    { enter: { names: ["Ada", "Bo"] } },
    { pair: { round: 1 } },
    { show: { round: 1 } },
  ]);
});

test("the screens that no other test checks are accessible, with the longest names", async ({ page }) => {
  await createEvent(page, ["W".repeat(60), "Maximiliane von Hohenzollern-Sigmaringen", "Bo"]);
  await expectAccessible(page);
  await openTab(page, "Round");
  await expectAccessible(page);
  const { tables } = await pair(page, 1);
  await expectAccessible(page);
  for (const panel of ["Table 1's code", "Menu"]) {
    await tap(page, panel);
    await expectAccessible(page);
    await closePanel(page);
  }
  for (const screen of ["slips", "screen"]) {
    await page.goto(`#/desk/${screen}`);
    await expectAccessible(page);
    await page.goBack();
  }
  await enterResult(page, 1, tables[0], [150, 90]);
  await tap(page, "Finish early");
  await expectAccessible(page);
  await fromMenu(page, "Log");
  await expectAccessible(page);
});
