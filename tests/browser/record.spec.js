import { readFileSync } from "node:fs";
import { EVENING, finish, importGames, mission, SIDES } from "./support/endings.js";
import { expectTidy } from "./support/layout.js";
import { rewrite } from "./support/storage.js";
import { enter, expect, expectAccessible, heading, link, reload, shown, tap, test } from "./support/test.js";
import { resize } from "./support/window.js";

const DAY = 86_400_000;
const saved = (file) => JSON.parse(readFileSync(`tests/saves/${file}.json`, "utf8"));
const figures = (page) => page.locator(".own-record dd");
const rows = (page, table) => page.getByRole("table", { name: table }).locator("tbody tr");

/** Ada against Jörg, whom the winner beats by 100 Fleet Points to 60. */
function played(day, winner, list = "", event = undefined) {
  const setup = { sides: [{ ...SIDES[0], title: list }, SIDES[1]], event };
  return mission(`day-${day}`, setup, [finish(winner, winner ? [60, 100] : [100, 60])], EVENING + day * DAY);
}

test("History keeps the owner's record by event and by fleet, and counts no game twice", async ({ page }) => {
  const friday = { name: "Friday OP", id: "k3x9" };
  const games = [played(1, 0, "Lanterns", friday), played(2, 1, "Wolves", friday), played(3, 0, "Lanterns")];
  await importGames(page, [...games, { ...games[2], id: "copy" }, mission("open", { sides: SIDES })]);
  await expect(heading(page, "Keep your record")).toBeVisible();
  await expectAccessible(page);
  await enter(page, "Your name", "ada");
  await expect(figures(page)).toHaveText(["2", "1", "260"]);
  await expect(page.getByRole("img", { name: "oldest first: won, lost, won" })).toBeVisible();
  await page.getByText("By event and by fleet").click();
  await expect(rows(page, "Event")).toHaveText(["No event10100", "Friday OP11160"]);
  await expect(rows(page, "Fleet")).toHaveText(["Lanterns20200", "Wolves0160"]);
  await expectAccessible(page);
  await expectTidy(page);

  await page.getByRole("button", { name: "Delete Ada v Jörg · Friday OP" }).first().click();
  await expect(figures(page)).toHaveText(["2", "0", "200"]);
  await tap(page, /^Undo deleting/);
  await expect(figures(page)).toHaveText(["2", "1", "260"]);

  await rewrite(page, "entries", ["day-1", 0], "{");
  await resize(page, { width: 1024, height: 700 });
  await reload(page);
  await expect(figures(page)).toHaveText(["1", "1", "160"]);
  await expect(page.getByText("Left out: 1 game that could not be opened.")).toBeVisible();
  await expectTidy(page);
});

test("games, fleets and events stand apart, and a fleet shows no verdict that an event could overturn", async ({
  page,
}) => {
  const evening = saved("v1/council");
  const over = {
    ...evening,
    id: "over",
    setup: { houses: ["Ash", "Birch"], threshold: 3 },
    log: [{ at: evening.createdAt, action: "finish" }],
  };
  await importGames(page, [saved("v1/fleet"), saved("v1/desk"), saved("v1/mission"), over]);
  await expect(page.locator(".history-shelf h2")).toHaveText(["Games", "Fleets", "Events"]);
  await expect(link(page, /^Chronicle of/)).toHaveAttribute("href", "#/chronicle?id=over");
  await tap(page, "Fleets 1");
  await expect(page.locator(".reopen small").last()).toHaveText(/^\d+ ships? · \d+ SP$/);
  await expect(page.locator(".reopen")).toHaveCount(1);
  await tap(page, "Games 2");
  await link(page, /^Story of/).click();
  await expect(heading(page, "The race through the universes")).toBeVisible();
});

test("500 games list a page at a time, and all of them count", async ({ page }) => {
  await importGames(
    page,
    Array.from({ length: 500 }, (_, day) => played(day, Number(day % 5 === 0))),
  );
  await enter(page, "Your name", "Ada");
  await reload(page);
  await expect(page.locator(".reopen")).toHaveCount(12);
  const top = async () => (await shown(page).locator(".games").boundingBox()).y;
  const before = await top();
  await expect(figures(page)).toHaveText(["400", "100", "46,000"], { timeout: 30_000 });
  expect(await top()).toBe(before);
  await tap(page, "Show older games");
  await expect(page.locator(".reopen")).toHaveCount(62);
});
