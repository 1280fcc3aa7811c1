// Whole evenings, and the camera.
import { test, WITH_CAMERA } from "./support/camera.js";
import {
  cardOf,
  createEvent,
  enterResult,
  openPlayer,
  openTab,
  nameIn,
  pair,
  PLAYERS,
  standings,
  tableLink,
  ticket,
} from "./support/desk.js";
import { dialog, fly, setTime, timer, undo } from "./support/games.js";
import {
  closePanel,
  enter,
  expect,
  expectAccessible,
  field,
  goOffline,
  heading,
  link,
  READY,
  reload,
  scan,
  shown,
  tap,
} from "./support/test.js";

test.use(WITH_CAMERA);

const FLEETS = ["USS Ash 40\n\nUSS Birch 30\n\nUSS Cedar 20", "IKS Dagger 50\n\nIKS Edge 35\n\nIKS Fang 25"];

test("seven players play three rounds offline, and one table reports by camera @offline", async ({
  page,
  otherPhone,
  host,
  holdUp,
}) => {
  for (const device of [page, otherPhone]) {
    await setTime(device, 0);
    await device.goto("");
    await expect(device.locator("#offline")).toHaveText("Offline ready");
    await device.waitForFunction(() => navigator.serviceWorker.controller);
  }
  await goOffline(page, host);
  await createEvent(page, PLAYERS, () => enter(page, "Time limit in minutes", 45));
  await expect(shown(page)).toContainText("3 rounds suggested");

  const tally = Object.fromEntries(PLAYERS.map((name) => [name, { wins: 0, points: 0 }]));
  const count = (players, points) => {
    tally[players[0]].wins += 1;
    players.forEach((name, at) => (tally[name].points += points[at]));
  };
  const rounds = [await pair(page, 1)];
  const [red, blue] = rounds[0].tables[0];

  await test.step("table 1 opens its game from its slip", async () => {
    for (const [at, name] of [red, blue].entries()) {
      await openPlayer(page, name);
      await field(page, "Fleet list or link").fill(FLEETS[at]);
      await tap(page, "Attach fleet");
      await closePanel(page);
    }
    await openTab(page, "Round");
    await tap(page, "Start clock");
    await link(page, "Table slips").click();
    await setTime(otherPhone, 300);
    await otherPhone.goto(await scan(page.getByRole("img", { name: "QR code for table 1" })));
    await tap(page, "Back");
    await expect(heading(otherPhone, "Friday OP Battle Round 1 · Table 1")).toBeVisible();
    await expect(shown(otherPhone)).toContainText(`${red} v ${blue}`);
    await tap(otherPhone, READY, "Start game");
    await expect(timer(otherPhone)).toHaveText("40:00");
    await fly(otherPhone, "IKS Edge", 4);
    await tap(otherPhone, "End mission");
    await link(otherPhone, "Result card").click();
  });

  await test.step("the desk reads its card", async () => {
    await otherPhone.getByRole("img", { name: "Result card code" }).scrollIntoViewIfNeeded();
    await holdUp(await otherPhone.screenshot());
    await tap(page, "Scan a result");
    // Red has 130 − 110 Fleet Points, and Blue 130 − 90 and 10 for each token.
    await expect(page.locator(".contender")).toHaveText([`${red}20Lost`, `${blue}80Won`]);
    await expect(undo(page)).toHaveAccessibleName(/clock started/);
    await tap(page, "Confirm result");
    await expect(dialog(page)).toContainText("Round 1 has 1 of its 3 results.");
    await closePanel(page);
    await tap(page, "Scan a result");
    await expect(dialog(page)).toContainText(`already counted: ${blue} beat ${red}, with 80 Fleet Points to 20.`);
    await closePanel(page);
    count([blue, red], [80, 20]);
  });

  for (const round of [1, 2, 3]) {
    const { tables, bye } = (rounds[round - 1] ??= await pair(page, round));
    expect([...tables.flat(), bye].sort()).toEqual([...PLAYERS].sort());
    count([bye], [60]);
    for (const [at, players] of [...tables.entries()].slice(round === 1 ? 1 : 0)) {
      const points = [100 + 10 * round + at, 30 + 7 * at];
      await enterResult(page, at + 1, players, points);
      count(players, points);
    }
    if (round === 2) await reload(page);
  }
  const meetings = rounds.flatMap(({ tables }) => tables.map((players) => [...players].sort().join()));
  expect(new Set(meetings).size).toBe(9);
  expect(new Set(rounds.map(({ bye }) => bye)).size).toBe(3);

  await tap(page, "Finish event");
  await expect(heading(page, "Final standings")).toBeVisible();
  const expected = Object.entries(tally)
    .sort(([, one], [, other]) => other.wins - one.wins || other.points - one.points)
    .map(([name, { wins, points }]) => [name, `${wins}–${3 - wins}`, String(points)]);
  const rows = (await standings(page)).map(([, cell, ...figures]) => [nameIn(cell), ...figures]);
  expect(rows.toSorted()).toEqual(expected.toSorted());
  expect(rows.map(([, ...figures]) => figures)).toEqual(expected.map(([, ...figures]) => figures));
  await expect(page.locator(".podium .medal-1")).toContainText(rows[0][0]);
});

test("with the camera denied, a card can be pasted in the same place", async ({ page }) => {
  await createEvent(page, PLAYERS.slice(0, 2));
  await pair(page, 1);
  const card = cardOf(await tableLink(page, 1));
  await tap(page, "Scan a result");
  await expect(dialog(page).getByRole("alert")).toContainText("The camera was denied. Paste the link instead");
  await expectAccessible(page);
  await enter(page, "Link from a code", card);
  await tap(page, "Confirm result");
  await closePanel(page);
  await expect(ticket(page, 1)).toHaveAccessibleName(/won with 150.* 90/);
});

test("a code that is no result card is explained, and closing the panel turns the camera off", async ({
  page,
  holdUp,
}) => {
  await createEvent(page, PLAYERS.slice(0, 2));
  await pair(page, 1);
  await tap(page, "Table 1's code");
  await holdUp(await dialog(page).getByRole("img").screenshot());
  await closePanel(page);
  await tap(page, "Scan a result");
  await expect(dialog(page).getByRole("alert")).toContainText("This is an event's or a table's code");
  await expect(page.locator("video")).toBeVisible();
  await expectAccessible(page);
  const stream = await page.locator("video").evaluateHandle((video) => video.srcObject);
  expect(await stream.evaluate(({ active }) => active)).toBe(true);
  await closePanel(page);
  await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
});
