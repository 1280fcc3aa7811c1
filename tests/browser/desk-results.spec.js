// How results reach the desk, and how the standings leave it.
import {
  cardOf,
  createEvent,
  enterResult,
  fillResult,
  openPlayer,
  openTab,
  pair,
  pairings,
  PLAYERS,
  standings,
  tableLink,
  TALL,
  ticket,
  unfold,
} from "./support/desk.js";
import { dialog, fromMenu, notice, undo } from "./support/games.js";
import {
  button,
  closePanel,
  downloaded,
  enter,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

test.use(TALL);

const FOUR = PLAYERS.slice(0, 4);

test("a card that opens in another tab reaches the desk, and counts once", async ({ page, context, otherPhone }) => {
  await createEvent(page, FOUR);
  const [red, blue] = (await pair(page, 1)).tables[1];
  const card = cardOf(await tableLink(page, 2));
  await stored(page);

  const tab = await context.newPage();
  await tab.goto(card);
  await link(tab, "Enter it at the desk").click();
  await expect(tab.locator(".contender")).toHaveText([`${red}150Won`, `${blue}90Lost`]);
  await expectAccessible(tab);
  await expect(shown(page)).toContainText("0 of 2 results in");
  await tap(tab, "Confirm result");
  await expect(ticket(page, 2)).toHaveAccessibleName(new RegExp(`${red} won with 150 ${blue} 90`));

  await tab.goto(card);
  await link(tab, "Enter it at the desk").click();
  await expect(tab.getByRole("status").filter({ hasText: "already counted" })).toBeVisible();
  await expect(button(tab, "Confirm result")).toBeHidden();
  await tap(tab, "Go to the desk");
  await expect(shown(tab)).toContainText("1 of 2 results in");

  await otherPhone.goto(card);
  await expect(heading(otherPhone, `${red} wins`)).toBeVisible();
  await expect(link(otherPhone, "Enter it at the desk")).toBeHidden();
  await otherPhone.goto(card.replace("#/result", "#/desk"));
  await expect(shown(otherPhone)).toContainText("This browser has no event at its desk.");
});

test("a card that does not fit is explained, and changes nothing", async ({ page }) => {
  await createEvent(page, FOUR);
  const [[red, blue], [other]] = (await pair(page, 1)).tables;
  const table = await tableLink(page, 1);
  await enterResult(page, 1, [red, blue], [150, 90]);
  await tap(page, "Paste a result");

  await enter(page, "Link from a code", cardOf(table).replace("?", "?v=1&"));
  await expect(dialog(page).getByRole("alert")).toContainText("The link was cut off");
  for (const [changes, cause] of [
    [{ event: "other", name: "Sunday OP" }, "This card is for another event, “Sunday OP”."],
    [{ event: undefined, name: undefined }, "This game was not begun from this event's page or codes."],
    [{ round: 2 }, "This card is for round 2, which has not been paired."],
    [{ blue: other }, `${red} and ${other} are not paired in round 1: ${red} is with ${blue} at table 1.`],
    [{ blue: "<b>Zed</b>" }, "This card names “<b>Zed</b>”, who is not in this event."],
    [{ winner: "blue" }, `table 1 already has another result: ${red} beat ${blue}, with 150 Fleet Points to 90.`],
  ]) {
    await enter(page, "Link from a code", cardOf(table, changes));
    await expect(dialog(page).getByRole("alert")).toContainText(cause);
    await expect(button(page, "Confirm result")).toBeHidden();
    await tap(page, "Skip this card");
  }
  await expect(undo(page)).toHaveAccessibleName(`Undo: Round 1: ${red} beat ${blue}, with 150 Fleet Points to 90`);

  await enter(page, "Link from a code", cardOf(table, { winner: "blue" }));
  await dialog(page).getByText("This card is the right one").click();
  await expectAccessible(page);
  await tap(page, "Correct the result");
  await closePanel(page);
  await expect(ticket(page, 1)).toHaveAccessibleName(new RegExp(`${red} 150 ${blue} won with 90`));
});

test("a card without Fleet Points asks for them", async ({ page }) => {
  await createEvent(page, FOUR);
  const [red, blue] = (await pair(page, 1)).tables[0];
  const card = cardOf(await tableLink(page, 1), { winner: "blue", points: undefined });
  await tap(page, "Paste a result");
  await enter(page, "Link from a code", card);
  await tap(page, "Confirm result");
  await expect(dialog(page).locator(".refusal")).toHaveText("Enter both players' Fleet Points.");
  await field(page, `${red}'s Fleet Points`).fill("70");
  await field(page, `${blue}'s Fleet Points`).fill("lots");
  await expect(dialog(page).locator("form .note")).toContainText("“lots”");
  await enter(page, `${blue}'s Fleet Points`, 110);
  await expect(undo(page)).toHaveAccessibleName(`Undo: Round 1: ${blue} beat ${red}, with 110 Fleet Points to 70`);
});

test("correcting an earlier round changes the standings, and no pairing", async ({ page }) => {
  await createEvent(page, FOUR);
  const [first, second] = (await pair(page, 1)).tables;
  await enterResult(page, 1, first, [150, 90]);
  await enterResult(page, 2, second, [140, 80]);
  const paired = await pair(page, 2);
  expect(paired.tables[0]).toEqual([first[0], second[0]]);

  await tap(page, "Round 1");
  await ticket(page, 1).click();
  await fillResult(dialog(page), first.toReversed(), [160, 70]);
  await expect(dialog(page)).toContainText(`${first[1]} beat ${first[0]}, with 160 Fleet Points to 70.`);
  await expectAccessible(page);
  await tap(page, "Correct the result", "Round 2");
  await expect(heading(page, "Round 2")).toBeVisible();
  expect(await pairings(page)).toEqual(paired);
  expect(await standings(page)).toEqual([
    ["1", first[1], "1–0", "160"],
    ["2", second[0], "1–0", "140"],
    ["3", second[1], "0–1", "80"],
    ["4", first[0], "0–1", "70"],
  ]);

  await openTab(page, "Round");
  await enterResult(page, 1, paired.tables[0], [1, 2]);
  await ticket(page, 1).click();
  await tap(page, "Clear the result");
  await expect(shown(page)).toContainText("0 of 2 results in");
});

test("the standings follow the settings, show a tie, and leave as text, CSV and paper", async ({ page, context }) => {
  await createEvent(page, ["=1+1", "Zoë", 'Bo "Ace" Li'], () => enter(page, "Fleet Points for a bye", 75));
  const { tables, bye } = await pair(page, 1);
  const [winner, loser] = tables[0];
  await enterResult(page, 1, [winner, loser], [75, 20]);
  await fromMenu(page, "Settings");
  await unfold(dialog(page));
  await page.getByLabel("Rank by Battle Points first").check();
  await enter(page, "For a win or a bye", 3);
  await expectAccessible(page);
  await closePanel(page);

  const rows = await standings(page);
  expect(rows.slice(0, 2).sort()).toEqual([winner, bye].sort().map((name) => ["1=", name, "3", "1–0", "75"]));
  expect(rows[2]).toEqual(["3", loser, "1", "0–1", "20"]);

  const cell = { "=1+1": `"'=1+1"`, Zoë: `"Zoë"`, 'Bo "Ace" Li': `"Bo ""Ace"" Li"` };
  const [header, ...lines] = (await downloaded(page, () => tap(page, "Export CSV"))).trimEnd().split("\r\n");
  expect(header).toBe(
    '\ufeff"Rank","Tied","Player","Battle Points","Wins","Losses","Byes","Fleet Points","Dropped",' +
      '"Round 1 opponent","Round 1 result","Round 1 Fleet Points"',
  );
  expect(lines.sort()).toEqual(
    [
      `1,"yes",${cell[winner]},3,1,0,0,75,"no",${cell[loser]},"won",75`,
      `1,"yes",${cell[bye]},3,1,0,1,75,"no","","bye",75`,
      `3,"no",${cell[loser]},1,0,1,0,20,"no",${cell[winner]},"lost",20`,
    ].sort(),
  );

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tap(page, "Copy standings");
  await expect(button(page, "Copied")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain(`1 (tie). ${bye}: 3 Battle Points, 1–0, 75 Fleet Points`);

  await page.evaluate(() => void (window.print = () => (window.printed = true)));
  await tap(page, "Print");
  expect(await page.evaluate(() => window.printed)).toBe(true);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a slip of the finger at the desk is questioned, kept or shown", async ({ page }) => {
  await createEvent(page, FOUR);
  const [first, [leaver]] = (await pair(page, 1)).tables;
  await ticket(page, 1).click();
  await fillResult(dialog(page), first, [900, 40]);
  await expect(dialog(page).getByRole("alert")).toContainText("Check the 900");
  await page.mouse.click(180, 5);
  await tap(dialog(page), "Confirm result");
  await undo(page).click();
  await expect(notice(page)).toContainText(`Undone: Round 1: ${first[0]} beat ${first[1]}, with 900`);

  await openPlayer(page, leaver);
  await tap(dialog(page), /^Drop/);
  await page.goto("#/desk");
  await expect(shown(page)).toContainText(new RegExp(`${leaver} has dropped, so \\w+ has no opponent at table 2`));
});
