// Who is in the event, with which fleet, and at which table.
import {
  createEvent,
  enterResult,
  openPlayer,
  openTab,
  pair,
  pairings,
  playerRow,
  PLAYERS,
  standings,
  tableLink,
  TALL,
  ticket,
} from "./support/desk.js";
import { dialog, notice, undo } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { button, closePanel, enter, expect, expectAccessible, field, READY, shown, tap, test } from "./support/test.js";

test.use(TALL);

const names = (page) => page.locator(".entrant-row b");

test("players are typed or pasted, and duplicates are pointed out", async ({ page }) => {
  await createEvent(page, []);
  await enter(page, "Player's name", "Zoë Ng");
  await tap(page, "Pair round 1");
  await expect(notice(page)).toHaveText("A round needs at least 2 players.");
  await enter(page, "Player's name", "zoe ng");
  await expect(shown(page).getByRole("alert")).toContainText("“zoe ng” is already entered.");

  await tap(page, "Paste a list");
  await field(page, "Players").fill("#\tName\tPaid\n1\tAda\tyes\n\t\t\n2\tZoë Ng\tno\n3\tÉmile\t\nTotal\t3\t");
  await expect(dialog(page)).toContainText("Already entered.");
  await expect(dialog(page)).toContainText("2 lines with no player");
  await page.getByRole("checkbox", { name: "Add Zoë Ng" }).check();
  await expect(dialog(page)).toContainText("Joins as Zoë Ng (2)");
  await tap(page, "Add 3 players");
  await expect(names(page)).toHaveText(["Zoë Ng", "Ada", "Zoë Ng (2)", "Émile"]);

  await openPlayer(page, "Zoë Ng (2)");
  await enter(page, "Name", "Zoë K");
  await closePanel(page);
  await openPlayer(page, "Ada");
  await tap(page, "Remove");
  await expect(names(page)).toHaveText(["Zoë Ng", "Zoë K", "Émile"]);

  // Once check-in has begun, a typed name that is on the list is that player arriving.
  await tap(page, "Zoë K is here");
  await enter(page, "Player's name", "emile");
  await expect(button(page, "Émile is here")).toHaveAttribute("aria-pressed", "true");
  await expect(names(page)).toHaveCount(3);
  await expectTidy(page);
});

test("128 players are paired, and one more is refused", async ({ page }) => {
  const crowd = Array.from({ length: 128 }, (_, at) => `Player ${at + 1}`);
  await createEvent(page, crowd);
  await expect(shown(page)).toContainText("7 rounds suggested");
  await enter(page, "Player's name", "Ada");
  await expect(shown(page).getByRole("alert")).toHaveText("An event holds at most 128 players.");
  await pair(page, 1);
  const tables = [];
  for (const first of [1, 17, 33, 49]) {
    await tap(page, `${first}–${first + 15}`);
    await expect(ticket(page, first)).toBeVisible();
    tables.push(...(await pairings(page)).tables);
  }
  expect(tables.flat().sort()).toEqual(crowd.sort());

  const find = page.getByRole("searchbox", { name: "Find a player's table" });
  await find.fill("PLAYER 77");
  await expect.poll(() => pairings(page)).toEqual({ tables: tables.filter((table) => table.includes("Player 77")) });
  await find.fill("Zed");
  await expect(shown(page)).toContainText("Nobody in this round has “Zed” in their name.");
  await tap(page, "Waiting");
  await enterResult(page, 1, tables[0], [150, 90]);
  await expect.poll(() => pairings(page)).toEqual({ tables: tables.slice(1, 17) });
});

test("a round can be swapped, paired again and cancelled until it has a result", async ({ page }) => {
  await createEvent(page, PLAYERS);
  const first = await pair(page, 1);
  const [[red, blue], ...others] = first.tables;
  await tap(page, "Swap players");
  await tap(dialog(page), red, blue);
  await expect(dialog(page)).toContainText("Both players are at table 1.");
  await expectAccessible(page);
  await tap(dialog(page), first.bye);
  await expect.poll(() => pairings(page)).toEqual({ tables: [[first.bye, blue], ...others], bye: red });

  await openPlayer(page, "Gus");
  await tap(page, "Drop");
  await openTab(page, "Round");
  await tap(page, "Pair again", "Pair round 1 again");
  await expect.poll(async () => (await pairings(page)).tables.flat().sort()).toEqual(PLAYERS.slice(0, 6).sort());
  await tap(page, "Cancel round", "Cancel round 1");
  await enterResult(page, 1, (await pair(page, 1)).tables[0], [150, 90]);
  await expect(button(page, "Pair again")).toBeHidden();
});

test("a latecomer joins the round, and a player drops and comes back", async ({ page }) => {
  await createEvent(page, PLAYERS.slice(0, 3));
  const { tables, bye } = await pair(page, 1);
  await openTab(page, "Players");
  await enter(page, "Player's name", "Late Lu");
  await openTab(page, "Round");
  await tap(page, `Pair with ${bye}`);
  await expect.poll(() => pairings(page)).toEqual({ tables: [tables[0], [bye, "Late Lu"]] });
  await enterResult(page, 1, tables[0], [150, 90]);
  await enterResult(page, 2, [bye, "Late Lu"], [140, 80]);

  await openPlayer(page, "Late Lu");
  await tap(page, "Drop");
  const second = await pair(page, 2);
  expect([...second.tables.flat(), second.bye].sort()).toEqual(PLAYERS.slice(0, 3));
  expect((await standings(page)).at(-1)).toEqual(["4", "Late Lu Dropped", "0–1", "80"]);
  await openPlayer(page, "Late Lu");
  await tap(page, "Reinstate");
  await openTab(page, "Round");
  await tap(page, `Pair with ${second.bye}`);
  await expect(undo(page)).toHaveAccessibleName("Undo: Late Lu joined round 2");
});

test("the desk settles a fleet's questions, and Fleets shows the desk's verdict", async ({ page }) => {
  const hirogen = "Hirogen Hunting Vessel, 3 SP";
  await createEvent(page, ["Ada", "Bo"]);
  await openPlayer(page, "Ada");
  await field(page, "Fleet list or link").fill("USS Ash 20\nTractor Beam 3\n\nUSS Birch 20\nWorf\n\nUSS Cedar 20");
  await tap(page, "Attach fleet", "Kazon, 2 SP");
  const verdict = dialog(page).locator(".fleet-size");
  await expect(verdict).toHaveText("3 ships · SP unknownIllegal");
  await enter(dialog(page).locator(".desk-findings"), "SP for Worf", 4);
  await dialog(page).getByText("USS Ash: 23 SP").tap();
  await tap(page, hirogen);
  await expect(verdict).toHaveText("3 ships · 67 SPIn doubt");
  await expect(dialog(page).getByText("USS Birch (20) · Worf (4)")).toBeVisible();
  await expectAccessible(page);
  await tap(page.getByRole("group", { name: `Tractor Beam (${hirogen}), for everyone` }), "Allow");
  await expect(verdict).toHaveText("3 ships · 67 SPMeets the limits");

  await dialog(page).getByRole("link", { name: "Open in Fleets" }).tap();
  await expect(page.locator(".plate").getByRole("heading")).toHaveText("Meets the limits");
  await page.reload();
  await expect(page.locator(".findings")).toContainText("This event allows it");
  await tap(page, "My fleets");
  await expect(field(page, "Fleet list or link")).toBeVisible();
  await expect(page.locator(".entry")).toHaveCount(0);
});

test("fleets are attached by file or link, and a ruling applies to everyone", async ({ page, otherPhone }) => {
  const list = "USS Ash 20\nInversion Wave 5\n\nUSS Birch 20\n\nUSS Cedar 20";
  await createEvent(page, ["Ada", "Bo"]);
  await openPlayer(page, "Ada");
  await tap(page, "Attach fleet");
  await expect(dialog(page).getByRole("alert")).not.toBeEmpty();
  await expectAccessible(page);
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(list) });
  const address = await dialog(page).getByRole("link", { name: "Open in Fleets" }).getAttribute("href");
  await closePanel(page);
  await openPlayer(page, "Bo");
  await field(page, "Fleet list or link").fill(new URL(address, page.url()).href);
  await tap(page, "Attach fleet");
  const verdicts = page.locator(".entrant-row .tag");
  await expect(verdicts).toHaveText(["In doubt", "In doubt"]);
  await expectAccessible(page);

  const ruling = page.getByRole("group", { name: "Inversion Wave, for everyone" });
  await tap(ruling, "Allow");
  await expect(verdicts).toHaveText(["Meets the limits", "Meets the limits"]);
  await tap(ruling, "Bar");
  await expect(verdicts).toHaveText(["Illegal", "Illegal"]);
  await tap(page, "Take it off");
  await closePanel(page);
  await expect(playerRow(page, "Bo").locator(".tag")).toBeHidden();

  await pair(page, 1);
  await otherPhone.goto(await tableLink(page, 1));
  await tap(otherPhone, READY, "Start game");
  await expect(otherPhone.getByRole("group", { name: "USS Birch" })).toBeVisible();
  await expect(otherPhone.getByText("Illegal fleet")).toHaveCount(1);
});
