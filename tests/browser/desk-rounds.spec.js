// From check-in to the start of a round, and the games that are not played out.
import {
  createEvent,
  draw,
  enterResult,
  openPlayer,
  openTab,
  pair,
  pairings,
  playerRow,
  PLAYERS,
  standings,
  TALL,
  ticket,
} from "./support/desk.js";
import { dialog, fromMenu, notice, setTime, timer, undo } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { button, closePanel, enter, expect, expectAccessible, reload, shown, tap, test } from "./support/test.js";

test.use(TALL);

const names = (page) => page.locator(".entrant-row b");

async function settle(page, table, how) {
  await ticket(page, table).click();
  await tap(dialog(page), how);
  await expect(dialog(page)).toBeHidden();
}

async function drop(page, name) {
  await openPlayer(page, name);
  await tap(page, "Drop");
  await openTab(page, "Round");
}

test("those who never came are left out in one step, and the next event starts from the rest", async ({ page }) => {
  await createEvent(page, PLAYERS.slice(0, 5));
  await tap(page, "Ada is here", "Cy is here");
  await enter(page, "Player's name", "Walk-in Wu");
  await expect(shown(page)).toContainText("3 of 6 checked in");
  await expectAccessible(page);
  await draw(page, 1);
  await expect(shown(page)).toContainText("are paired, but have not checked in.");
  await tap(page, "Back to check-in", "Leave out the 3 not here");
  await expect(names(page)).toHaveText(["Ada", "Cy", "Walk-in Wu"]);
  await expect(undo(page)).toHaveAccessibleName("Undo: 3 players left out");

  await fromMenu(page, "New event");
  await page.getByRole("combobox", { name: "Start with the players of" }).selectOption({ index: 1 });
  await expect(shown(page)).toContainText("3 players will be on the list");
  await expectAccessible(page);
  await tap(page, "Open the desk");
  await expect(shown(page)).toContainText("0 of 3 checked in");
  await expect(names(page)).toHaveText(["Ada", "Cy", "Walk-in Wu"]);
});

test("one tap shows the pairings and counts down to the start, and the clock then runs by itself", async ({ page }) => {
  await setTime(page, 0);
  await createEvent(page, PLAYERS.slice(0, 6), () => enter(page, "Minutes to set up", 3));
  const { tables } = await draw(page, 1);
  await expect(button(page, "Table 1's code")).toBeHidden();
  await openPlayer(page, tables[2][0]);
  await enter(page, "Always at table", 1);
  await closePanel(page);
  await openTab(page, "Round");
  await expect.poll(() => pairings(page)).toEqual({ tables: [tables[2], tables[0], tables[1]] });
  await expectTidy(page);

  await tap(page, "Start in 3 min");
  await expect(button(page, "Table 1's code")).toBeVisible();
  await setTime(page, 60);
  await expect(timer(page)).toHaveText("2:00");
  await openTab(page, "Players");
  await expect(page.getByRole("navigation", { name: "Desk" })).toContainText("in 2:00");
  await openTab(page, "Round");
  await tap(page, "Wait 2 min more");
  await reload(page);
  await expect(timer(page)).toHaveText("4:00");
  await expectAccessible(page);
  await page.goto("#/");
  await expect(page.locator('#clocks [data-slot="desk"] b')).toHaveText("60:00");
  await page.goBack();
  await setTime(page, 60 + 4 * 60 + 30);
  await expect(timer(page)).toHaveText("59:30");
  await expect(button(page, "Pause")).toBeVisible();
});

test("a no-show, a concession and an empty table take a tap each, and can be corrected", async ({ page }) => {
  await createEvent(page, PLAYERS.slice(0, 6), () => enter(page, "Number of rounds", 1));
  const [[a, b], [c, d], [e, f]] = (await pair(page, 1)).tables;
  await settle(page, 1, `${a} did not show up`);
  await settle(page, 2, `${d} conceded`);
  await settle(page, 3, "Both are absent");
  await expect(ticket(page, 1)).toHaveAccessibleName(new RegExp(`${a} Absent 0 ${b} won with 60`));
  await tap(page, `${a} is back`);
  await expectAccessible(page);
  await enterResult(page, 3, [f, e], [110, 40], "Correct the result");
  await tap(page, "Finish event");
  const rows = Object.fromEntries((await standings(page)).map(([, name, ...cells]) => [name.split(" ")[0], cells]));
  const [won, lost] = [
    ["1–0", "60"],
    ["0–1", "0"],
  ];
  expect(rows).toEqual({ [a]: lost, [b]: won, [c]: won, [d]: lost, [e]: ["0–1", "40"], [f]: ["1–0", "110"] });
});

test("players who drop leave no table stuck, and take no bye with them", async ({ page }) => {
  await createEvent(page, PLAYERS);
  const { tables, bye } = await pair(page, 1);
  const [[a, b], [c, d], [e, f]] = tables;
  await drop(page, a);
  await tap(page, `Seat ${bye} there`);
  await expect.poll(() => pairings(page)).toEqual({ tables: [[bye, b], tables[1], tables[2]] });
  await drop(page, c);
  await expect(button(page, "Count as a no-show")).toBeVisible();
  await drop(page, e);
  await expectTidy(page);
  await tap(page, `Seat ${f} there`, "Both lose");
  expect((await pairings(page)).tables.slice(1)).toEqual([
    [f, d],
    [e, c],
  ]);
  await expect(shown(page)).toContainText("1 of 3 results in");
});

test("Pair again says so when the games stay the same", async ({ page }) => {
  await createEvent(page, ["Ada", "Bo"]);
  await draw(page, 1);
  await tap(page, "Pair again");
  await expect(notice(page)).toContainText("The same games came out");
});

test("a no-show is marked, gets no bye from the scanner's next round, and is back in one tap", async ({ page }) => {
  await createEvent(page, PLAYERS);
  const { tables } = await pair(page, 1);
  const [gone] = tables[0];
  await settle(page, 1, `${gone} did not show up`);
  for (const table of [2, 3]) await enterResult(page, table, tables[table - 1], [150, 90]);
  await tap(page, "Paste a result");
  await expect(dialog(page)).toContainText(`${gone} did not show up, and is not paired until they are back.`);
  await tap(dialog(page), "Pair round 2");
  await tap(page, "Show pairings");
  const second = await pairings(page);
  expect([second.tables.flat().sort(), second.bye]).toEqual([
    PLAYERS.filter((name) => name !== gone).sort(),
    undefined,
  ]);
  await expectTidy(page);
  expect((await standings(page)).at(-1)).toEqual(["7", `${gone} Absent`, "0–1", "0"]);
  await openTab(page, "Players");
  await expect(playerRow(page, gone)).toContainText("Absent");
  await openTab(page, "Round");
  await tap(page, `${gone} is back`);
  await expect(undo(page)).toHaveAccessibleName(`Undo: ${gone} is back`);
  await expect(button(page, "Give the bye")).toBeVisible();
});

test("someone who arrives between rounds joins the next, and the number of rounds stays", async ({ page }) => {
  await createEvent(page, PLAYERS.slice(0, 4));
  const { tables } = await pair(page, 1);
  for (const table of [1, 2]) await enterResult(page, table, tables[table - 1], [150, 90]);
  await openTab(page, "Players");
  await enter(page, "Player's name", "Late Lu");
  await expect(shown(page)).toContainText("2 rounds, as at the start. With the latecomers, 3 are suggested");
  await openTab(page, "Round");
  await expect(shown(page)).toContainText("Late Lu joins the next round.");
  await expect(button(page, "Give the bye")).toBeHidden();
  const second = await draw(page, 2);
  expect([...second.tables.flat(), second.bye]).toContain("Late Lu");
  await expect(page.locator(".console-title")).toContainText("of 2");
});

test("a round that the room has seen is not drawn again or cancelled by one tap", async ({ page }) => {
  await createEvent(page, PLAYERS);
  const first = await pair(page, 1);
  await tap(page, "Start clock");
  for (const tool of ["Pair again", "Cancel round"]) {
    await tap(page, tool);
    await expectAccessible(page);
    await tap(dialog(page), "Keep these pairings");
    await expect(dialog(page)).toBeHidden();
    expect(await pairings(page)).toEqual(first);
  }
});
