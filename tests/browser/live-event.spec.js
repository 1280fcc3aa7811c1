// An event on its players' phones.
import { openTab, pairings, ticket, unfold } from "./support/desk.js";
import { fly, fromMenu, timer, undo } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { checkIn, hearsOfGame, openRoom, test } from "./support/phones.js";
import {
  button,
  closePanel,
  dialog,
  enter,
  expect,
  expectAccessible,
  heading,
  link,
  reload,
  scan,
  shown,
  tap,
} from "./support/test.js";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Émile", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kim", "Lev"];
const need = (desk) => desk.getByRole("region", { name: "The event" }).getByRole("article");
const ownTable = (phone) => phone.locator(".own-table");

async function begin(desk, round) {
  await tap(desk, `Pair round ${round}`, "Start in 5 min");
  await expect(button(desk, "Start in 5 min")).toBeHidden();
  return (await pairings(desk)).tables;
}

const sitDown = (phone, table) => tap(phone, `Play at table ${table}`);

async function playOut(phone, winner, ship = `USS ${winner}`) {
  await tap(phone, "Start game");
  await fly(phone, ship, 1);
  await fromMenu(phone, "Finish now");
}

/** Both tap at once, so both open a game, and Red's is kept. */
async function meet([red, blue], table, names) {
  await Promise.all([red, blue].map((phone) => expect(button(phone, `Play at table ${table}`)).toBeVisible()));
  await Promise.all([red, blue].map((phone) => sitDown(phone, table)));
  await expect.poll(() => [red, blue].filter((phone) => phone.url().includes("game=mission")).length).toBe(1);
  const [host, guest] = blue.url().includes("game=mission") ? [red, blue] : [blue, red];
  for (const name of names) await expect(shown(host)).toContainText(`USS ${name}`);
  return [host, guest];
}

test("12 players check in from their seats, and play three rounds to a tie for first", async ({
  page: desk,
  newPhone,
}) => {
  test.setTimeout(420_000);
  const address = await openRoom(desk);
  const [phones, wins] = [{}, Object.fromEntries(NAMES.map((name) => [name, 0]))];
  for (const name of NAMES) phones[name] = await newPhone();
  for (const half of [NAMES.slice(0, 6), NAMES.slice(6)])
    await Promise.all(half.map((name) => checkIn(phones[name], address, name)));
  await expect(button(desk, "Phones in touch: 12 of 12")).toBeVisible();

  const at = (names) => names.map((name) => phones[name]);
  const favourite = (names) => names[Number(wins[names[1]] > wins[names[0]])];
  async function allIsWell(names, table) {
    const [pair, winner] = [await meet(at(names), table, names), favourite(names)];
    await playOut(pair[0], winner);
    for (const phone of pair) await tap(phone, "Confirm result");
    await expect(ownTable(phones[winner])).toContainText("Counted: you won, with 110");
    wins[winner]++;
  }
  async function playAll(tables, from = 0) {
    for (let first = from; first < tables.length; first += 2)
      await Promise.all(tables.slice(first, first + 2).map((names, index) => allIsWell(names, first + index + 1)));
  }

  await test.step("a round in which all is well takes two taps", async () => {
    await desk.evaluate(() => addEventListener("click", () => (window.taps = (window.taps ?? 0) + 1)));
    await playAll(await begin(desk, 1));
    await expect(heading(desk, /Round 1 is complete/)).toBeVisible();
    expect(await desk.evaluate(() => window.taps)).toBe(2);
  });

  await test.step("two tables have no signal, and one of them disagrees", async () => {
    const tables = await begin(desk, 2);
    const cutOff = at(tables.slice(0, 2).flat());
    for (const phone of cutOff) await expect(ownTable(phone)).toContainText("Battle Round 2");
    for (const phone of cutOff) phone.hasSignal = false;
    for (const [name, table] of [
      [tables[0][0], 1],
      [tables[1][0], 2],
      [tables[1][1], 2],
    ]) {
      await sitDown(phones[name], table);
      await playOut(phones[name], name);
      // The opponent's fleet never arrived.
      const opponent = tables[table - 1].find((other) => other !== name);
      await unfold(shown(phones[name]));
      await enter(phones[name], `${opponent}'s surviving SP in all`, "30");
      await tap(phones[name], "Confirm result");
      await expect(ownTable(phones[name])).toContainText("has not reached the desk");
    }
    await expect(ticket(desk, 1)).toContainText("Out of touch");
    await reload(phones[tables[0][0]]);
    for (const phone of cutOff) phone.hasSignal = true;
    await expect(need(desk)).toHaveText([/Table 1 reports a result/, /Table 2 reports two different results/]);
    await expectAccessible(desk);
    await expectTidy(desk);
    for (const [red] of tables.slice(0, 2)) {
      await tap(desk, `Count this: ${red}'s result`);
      wins[red]++;
    }
    await expect(ownTable(phones[tables[1][1]])).toContainText("Counted: you lost");
    await playAll(tables, 2);
  });

  await test.step("a judge's call outlasts a reload of the desk", async () => {
    const tables = await begin(desk, 3);
    const caller = phones[tables[2][0]];
    await expect(ownTable(caller)).toContainText("Battle Round 3");
    await tap(caller, "Call a judge");
    await expect(ownTable(caller)).toContainText("A judge has been called");
    await reload(desk);
    await expect(need(desk)).toContainText("Table 3 calls a judge");
    await tap(desk, "Answer");
    await expect(button(caller, "Call a judge")).toBeVisible();
    await playAll(tables);
  });

  await tap(desk, "Finish early");
  const leaders = NAMES.filter((name) => wins[name] === 3);
  expect(leaders).toHaveLength(2);
  // The draw decides whether their opponents' wins are level too.
  await expect(desk.locator(".standings")).toBeVisible();
  const rollOff = desk.getByRole("group", { name: "Level at rank 1. Who won the roll-off?" });
  if (await rollOff.isVisible()) await tap(rollOff, leaders[0]);
  const either = `(${leaders.join("|")}) (By roll-off|Opponents' wins)`;
  const top = [1, 2].map((rank) => new RegExp(`^${rank}${either}`));
  for (const screen of [desk, phones.Ada]) {
    await expect(screen.locator(".standings tbody tr")).toHaveCount(12);
    await expect(screen.locator(".standings tbody tr:nth-child(-n + 2)")).toHaveText(top);
  }
});

test("the organiser plays on the desk's device, the game follows the clock, and another device is the big screen", async ({
  page: desk,
  newPhone,
}) => {
  const address = await openRoom(desk);
  const [bo, tv] = [await newPhone({ minutesAhead: 7 }), await newPhone({ viewport: { width: 1280, height: 720 } })];
  await tv.goto(address);
  await tap(tv, "Use as the big screen");
  expect(await scan(tv.locator(".wall-code").getByRole("img"))).toBe(address);
  await checkIn(bo, address, "Bo");
  await expectAccessible(bo);
  await checkIn(desk, address, "Ada");
  await desk.goto("#/desk");
  await begin(desk, 1);
  await expect(tv.locator(".wall-seats")).toContainText(/Ada.*Bo/);
  await tap(desk, "Start now");
  await expect(button(bo, "Play at table 1")).toBeVisible();
  await expectAccessible(bo);
  await expectTidy(bo);
  await sitDown(bo, 1);
  await expect(ticket(desk, 1)).toContainText("Setting up");
  await hearsOfGame(desk);
  await link(desk.locator(".summons"), "Show").click();
  await sitDown(desk, 1);
  await expect(shown(bo)).toContainText("USS Ada");
  await tap(bo, "Start game");
  await fly(desk, "USS Ada", 1);
  await expect(timer(bo)).toContainText(/^59:/);

  await fromMenu(bo, "Call a judge");
  await expect(desk.locator(".summons")).toContainText("Table 1 calls a judge");
  await expectTidy(desk);
  await link(desk, "To the desk").click();
  await tap(desk, "Answer", "+5 min");
  await expect(ticket(desk, 1)).toContainText("Round 1 · Ada leads");
  for (const screen of [bo, tv]) await expect(screen.getByRole("timer").last()).toContainText(/^6[34]:/);
  await ticket(desk, 1).click();
  await unfold(dialog(desk));
  await tap(dialog(desk), "+5 min");
  await closePanel(desk);
  await expect(timer(bo)).toContainText(/^6[89]:/);
  await expect(desk.locator(".scan-again")).toHaveCount(0);

  await fromMenu(bo, "Finish now");
  await tap(bo, "Confirm result");
  await expect(ticket(desk, 1)).toContainText("Waiting for Ada to confirm");
  await desk.goto("#/join?game=mission");
  await tap(desk, "Confirm result");
  await expect(ownTable(bo)).toContainText("Counted: you lost, with 100");
  await desk.goto("#/desk");
  // For a second, Undo spares what a phone has entered.
  await desk.waitForTimeout(1000);
  await undo(desk).click();
  await expect(need(desk)).toContainText("Ada won, 110 to 100");
});

test("a player who changes phones gets their seat back with one tap by the organiser", async ({
  page: desk,
  newPhone,
}) => {
  const address = await openRoom(desk);
  const [old, fresh] = [await newPhone(), await newPhone()];
  await checkIn(old, address, "Ada");
  await fresh.goto(address);
  await tap(fresh, "Check in");
  await expect(shown(fresh)).toContainText("Type your name first");
  await enter(fresh, "Your name", "ada");
  await tap(fresh, "Check in");
  await expect(shown(fresh)).toContainText("Ada is here already");
  await expect(ownTable(old)).toContainText("You are checked in");
  await tap(desk, "Give it the seat");
  await expect(ownTable(fresh)).toContainText("You are checked in");
  await expect(button(old, "Check in")).toBeVisible();
  await openTab(desk, "Players");
  await expect(desk.locator(".entrant-row")).toHaveCount(1);

  await fresh.goto("#/");
  await link(fresh, "Back to your event").click();
  await tap(desk, /^Phones in touch/);
  await dialog(desk).getByText("The link, for a TV").click();
  await tap(desk, "End the invitation");
  await expect(shown(fresh)).toContainText("The invitation has ended");
});
