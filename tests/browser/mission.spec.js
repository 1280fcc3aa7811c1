import {
  dialog,
  expectTokens,
  expectTokensInAll,
  fly,
  fromMenu,
  notice,
  redo,
  setTime,
  shipAction,
  startMission,
  timer,
  undo,
} from "./support/games.js";
import {
  button,
  closePanel,
  enter,
  expect,
  field,
  goOffline,
  heading,
  link,
  reload,
  shown,
  tap,
  test,
} from "./support/test.js";

const editShips = (page) => button(page, "Edit ships").first().click();
const standing = (page) => page.locator(".standing");
const lit = (page) => page.locator(".cell.lit").evaluateAll((cells) => cells.map((cell) => cell.parentNode.ariaLabel));

test("a whole mission is played two taps from home, with the server stopped @offline", async ({ page, host }) => {
  await setTime(page, 0);
  await page.goto("");
  await goOffline(page, host);
  await link(page, /Chronological Chaos/).click();
  await tap(page, "Start game");

  await fly(page, "Red 1", 2);
  await fly(page, "Blue 2", 1);
  await expect(standing(page)).toContainText("Red leads.");
  await shipAction(page, "Red 3", "Destroy");
  await tap(page, "End round");

  await setTime(page, 754);
  await reload(page);
  await expect(heading(page, "Round 2")).toBeVisible();
  await expect(timer(page)).toHaveText("47:26");

  await fly(page, "Red 1", 4, 2);
  await expect(notice(page)).toHaveText("Red 1 holds four tokens: the mission ends with this round.");
  await fly(page, "Blue 2", 4, 1);
  await tap(page, "End mission");

  await expect(heading(page, "Not settled yet")).toBeVisible();
  await expect(field(page, /Captain Skill$/)).toHaveCount(2);
  await enter(page, "Red 1 Captain Skill", 7);
  await enter(page, "Blue 2 Captain Skill", 7);
  await tap(page.getByRole("group", { name: "Who has Initiative?" }), "Blue");
  await expect(heading(page, "Not settled yet")).toBeVisible();
  await expect(page.locator(".reason")).toContainText(
    /^Objective 1 decides:.*level at 7, and Initiative breaks the tie/,
  );

  await tap(page, "Result card");
  await expect(notice(page)).toContainText("Confirm the Skills first");
  await tap(page, "Confirm these Skills");
  await expect(heading(page, "Blue wins")).toBeVisible();
  await expect(link(page, "Result card")).toBeVisible();
  await expect(notice(page)).toContainText("once both sides' SP are entered");

  const costs = { "Blue 1": 40, "Blue 2": 45, "Blue 3": 44, "Red 1": 50, "Red 2": 30 };
  for (const [ship, sp] of Object.entries(costs)) await enter(page, `${ship} SP`, sp);
  await expect(page.locator(".points b")).toHaveText(["41", "90"]);
  await expect(page.locator(".arithmetic").last()).toHaveText("130 − 80 surviving SP + 4 × 10 for tokens");

  await tap(page, "Rematch");
  await editShips(page);
  await expect(field(page, "Red 1 SP")).toHaveValue("50");
  await closePanel(page);
  await tap(page, "Start game");
  await expectTokens(page, "Red 1", 0);
});

test("an early or repeated anomaly changes nothing and says why, and a double tap gives one token", async ({
  page,
}) => {
  await startMission(page);
  await tap(page, "Red 1 passes the Asteroid Field");
  await expect(notice(page)).toContainText("Red 1 needs the Space Station first");
  await button(page, "Red 1 passes the Space Station").dblclick();
  await expectTokens(page, "Red 1", 1);
  await tap(page, "Red 1 passes the Derelict Ship", "Red 1 passes the Space Station");
  await expect(notice(page)).toContainText("A repeat does nothing");
  await expectTokens(page, "Red 1", 2);
  await expectTokensInAll(page, 2);
});

test("a mine stays in its universe, and lights up what it can affect", async ({ page }) => {
  await startMission(page);
  await fly(page, "Red 1", 1);
  await shipAction(page, "Red 1", "Drop Mines");
  await fly(page, "Red 1", 2, 1);
  await fly(page, "Blue 3", 1);
  await fly(page, "Red 2", 1);
  await tap(page, /^Mines holds 1 token/);
  await expect(notice(page)).toHaveText("Mines can affect Red 2 and Blue 3.");
  expect(await lit(page)).toEqual(["Red 2", "Blue 3", "Mines"]);
  await tap(page, /^Blue 3 holds 1 token/);
  await expect(notice(page)).toContainText("Blue 3 can affect Red 2. Mines can affect it.");
  expect(await lit(page)).toEqual(["Red 2", "Blue 3", "Mines"]);
  await expectTokensInAll(page, 5);
  await shipAction(page, "Mines", "Remove from the board");
  await expectTokensInAll(page, 4);
});

test("the clock pauses and takes added time, and a table that never counts rounds can finish", async ({ page }) => {
  await setTime(page, 0);
  await startMission(page);
  await fly(page, "Blue 1", 1);
  await setTime(page, 600);
  await tap(page, /^Clock/, "Pause");
  await setTime(page, 900);
  await tap(page, "+5 min", "Resume");
  await closePanel(page);
  await expect(timer(page)).toHaveText("55:00");
  await setTime(page, 900 + 55 * 60);
  await expect(notice(page)).toHaveText("Time is called: the mission ends with this round.");
  await tap(page, "End mission");
  await expect(heading(page, "Blue wins")).toBeVisible();
  await expect(page.locator(".verdict")).toContainText(/Time was called.*Objective 2/);
});

test("elimination ends it at once, and simultaneous fire can still be recorded", async ({ page }) => {
  await page.goto("#/mission");
  await editShips(page);
  await tap(page, "Remove Red 3", "Remove Red 2", "Remove Blue 3", "Remove Blue 2");
  await closePanel(page);
  await tap(page, "Start game");
  await shipAction(page, "Blue 1", "Destroy");
  await expect(page.locator(".verdict")).toContainText(/Red wins.*Objective 3/);
  await tap(page, "Red 1 died too");
  await expect(page.locator(".reason")).toContainText("level at 130, so a roll-off decides");
  const roll = async (red, blue) => {
    await tap(page.getByRole("group", { name: "Red's Battle Stations" }), red);
    await tap(page.getByRole("group", { name: "Blue's Battle Stations" }), blue);
  };
  await roll("2", "2");
  await expect(page.locator(".reason")).toContainText("Roll again");
  await roll("1", "3");
  await expect(heading(page, "Blue wins")).toBeVisible();
});

test("a quick score takes the final position, and leaves the live mission alone", async ({ page }) => {
  await startMission(page);
  await fly(page, "Red 2", 1);
  await page.goto("#/mission/score");
  await tap(page, "Red 1 ends with 3 tokens", "Blue 1 ends with 4 tokens");
  await shipAction(page, "Blue 1", "Destroy");
  await tap(page, "Score");
  await expect(page.locator(".verdict")).toContainText(/Red wins.*Objective 2/);
  await page.goto("#/mission");
  await expectTokens(page, "Red 2", 1);
});

test("undo and redo say what they take back, also after a reload, and the log keeps it all", async ({ page }) => {
  await startMission(page);
  await fly(page, "Red 1", 2);
  await undo(page).click();
  await reload(page);
  await expect(undo(page)).toContainText("Red 1 passes Station");
  await expect(redo(page)).toContainText("Red 1 passes Derelict");
  await redo(page).click();
  await expectTokens(page, "Red 1", 2);
  await fromMenu(page, "Log");
  await expect(dialog(page).getByRole("listitem")).toContainText([/Redone/, /Undone/, /Derelict/, /Station/, /begins/]);
});

test("bad input names its cause and loses nothing", async ({ page }) => {
  await page.goto("#/mission");
  await editShips(page);
  await enter(page, "Red 1 Captain Skill", 8);
  await enter(page, "Red 1 Captain Skill", 99);
  await expect(shown(page).getByRole("alert")).toContainText(/Captain Skill.*0 to 20.*99/);
  await enter(dialog(page), "Blue player", "n".repeat(500));
  await expect(shown(page).getByRole("alert").last()).toContainText("500");
  await enter(page, "Name of Red ship 2", "   ");
  await page.goto("#/nowhere");
  await expect(shown(page).getByRole("alert")).toContainText("There is no page at “#/nowhere”");
  await link(page, /Chronological Chaos/).click();
  await editShips(page);
  await expect(field(page, "Red 1 Captain Skill")).toHaveValue("8");
  await expect(field(page, "Red 2 Captain Skill")).toBeVisible();
});

test("a refused Skill can be typed again, and too many SP are marked in play", async ({ page }) => {
  await page.goto("#/mission");
  await editShips(page);
  await enter(page, "Red 1 Captain Skill", 99);
  await expect(field(page, "Red 1 Captain Skill")).toHaveAttribute("aria-invalid", "true");
  await enter(page, "Red 1 Captain Skill", 9);
  await enter(page, "Blue 1 SP", 450);
  await closePanel(page);
  await tap(page, "Start game");
  await expect(heading(page, "Blue Over 130 SP")).toBeVisible();
  await tap(page, "Moves");
  await expect(page.locator(".movers li").first()).toHaveText("9Red 1");
});

test("a refusal on the board stays out of a sheet that is opened later", async ({ page }) => {
  await startMission(page);
  await tap(page, "Blue 1 passes the Debris");
  await expect(shown(page).locator(".refusal")).toContainText("Too early");
  await button(page, "Red 1").click();
  await expect(dialog(page)).toContainText("Red 1");
  await expect(dialog(page).locator(".refusal")).toHaveCount(0);
  await closePanel(page);
  await expect(shown(page).locator(".refusal")).toContainText("Too early");
});

test("a reload keeps the open sheet, and one that cannot be read is no sheet", async ({ page }) => {
  await startMission(page);
  await button(page, "Red 1").click();
  await page.reload();
  await expect(dialog(page)).toContainText("Red 1");
  await page.evaluate(() => history.replaceState({ ...history.state, panel: "ship red 0" }, ""));
  await page.reload();
  await expect(button(page, "Red 1")).toBeVisible();
  await expect(dialog(page)).toBeHidden();
  await button(page, "Blue 1").click();
  await expect(dialog(page)).toContainText("Blue 1");
});

test("a side has from 1 to 12 ships", async ({ page }) => {
  await page.goto("#/mission");
  await editShips(page);
  for (let ships = 3; ships <= 12; ships++) await button(page, "Add a ship").first().click();
  await expect(dialog(page).locator(".refusal", { hasText: "1 to 12" })).toBeInViewport({ ratio: 1 });
  await closePanel(page);
  await tap(page, "Start game");
  await fly(page, "Red 12", 1);
  await expectTokens(page, "Red 12", 1);
  await fly(page, "Blue 3", 1);
  await expect(timer(page)).toBeInViewport();
});

test("a bare game asks how many ships a side, and offers to name them", async ({ page }) => {
  await page.goto("#/mission");
  await expect(undo(page)).toHaveCount(0);
  const side = (colour) => page.getByRole("group", { name: `${colour} side` });
  await tap(side("Red"), "One more ship");
  await tap(side("Blue"), "One ship fewer", "One ship fewer", "One ship fewer");
  await expect(notice(page)).toContainText("1 to 12");
  await side("Red").getByText("Name them").click();
  for (const place of [2, 4]) await enter(page, `Red ship ${place}`, "Scout");
  await tap(page, "Start game");
  await expect(page.locator(".lane .name")).toHaveText(["Red 1", "Scout 1", "Red 3", "Scout 2", "Blue 1"]);
  await shipAction(page, "Scout 2", "Destroy");
  await expect(undo(page)).toHaveText("Scout 2 destroyed");
});
