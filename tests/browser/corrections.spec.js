// A mistake costs only itself, and typed text waits for its own button.
import { createEvent, enterResult, fillResult, openPlayer, pair, PLAYERS, TALL, ticket } from "./support/desk.js";
import {
  breakingPoint,
  dialog,
  expectChaos,
  expectTokens,
  fly,
  fromMenu,
  pledge,
  resolveCouncil,
  setTime,
  shipAction,
  startEvening,
  startMission,
  timer,
  undo,
} from "./support/games.js";
import {
  button,
  closePanel,
  enter,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  reload,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const openShip = (page, ship) => group(page, ship).getByRole("button").first().click();
const tapBackdrop = (page) => page.mouse.click(180, 5);
const chosen = (scope) => scope.getByRole("button", { pressed: true });

test.use(TALL);

test.describe("in a mission", () => {
  test("a stray End round is corrected after a token has followed it", async ({ page }) => {
    await startMission(page);
    await tap(page, "End round");
    await fly(page, "Red 1", 1);
    await fromMenu(page, "Correct the round");
    await tap(page, "One round back");
    await expectAccessible(page);
    await closePanel(page);
    await expect(heading(page, "Round 1")).toBeVisible();
    await expectTokens(page, "Red 1", 1);
  });

  test("play goes on after a stray ending, with the SP typed since and the clock run on", async ({ page }) => {
    await setTime(page, 0);
    await startMission(page);
    await fly(page, "Red 1", 1);
    await fromMenu(page, "Finish now");
    await enter(page, "Blue 1 SP", 44);
    await setTime(page, 90);
    await tap(page, "Not over? Play on");
    await expect(timer(page)).toHaveText("58:30");
    await fly(page, "Red 1", 2, 1);
    await fromMenu(page, "Finish now");
    await expect(field(page, "Blue 1 SP")).toHaveValue("44");
  });

  test("after a mistaken elimination, play goes on with the ship that still flies", async ({ page }) => {
    await startMission(page);
    for (const ship of ["Blue 1", "Blue 2", "Blue 3"]) await shipAction(page, ship, "Destroy");
    await enter(page, "Red 1 SP", 40);
    await tap(page, "Not over? Play on", "Restore Blue 1");
    await expect(dialog(page)).toBeHidden();
    await expect(button(page, "Blue 3, Destroyed")).toBeVisible();
    await fly(page, "Blue 1", 1);
    await openShip(page, "Red 1");
    await dialog(page).getByText("Change its name or SP").click();
    await expect(field(page, "Red 1 SP")).toHaveValue("40");
  });

  test("a quick score gets back to its board, and the next one keeps the settings", async ({ page }) => {
    await page.goto("#/mission/score");
    await fromMenu(page, "Settings");
    await enter(page, "Fleet Point base", 120);
    await closePanel(page);
    await tap(page, "Red 1 ends with 2 tokens", "Score", "Back to the ships", "Blue 1 ends with 3 tokens", "Score");
    await expect(heading(page, "Blue wins")).toBeVisible();
    await tap(page, "Score another", "Red 2 ends with 1 token", "Score");
    await expect(page.locator(".arithmetic").first()).toHaveText("120 − ? surviving SP + 1 × 10 for tokens");
  });

  test("a take-back points out the mine that was dropped under the token, and any mine can move", async ({ page }) => {
    await startMission(page);
    await fly(page, "Red 1", 1);
    await shipAction(page, "Red 1", "Drop Mines");
    await openShip(page, "Red 1");
    await tap(page, /^Take back a token/);
    await expect(dialog(page)).toContainText("Red 1 dropped Mines while it held that token");
    await expectAccessible(page);
    await tap(page, "Move Mines to Home");
    await expectTokens(page, "Mines", 0);
    await shipAction(page, "Mines", "3 Asteroids");
    await expectTokens(page, "Mines", 3);
  });

  test("one side of a roll-off is corrected alone, and a tie is rolled afresh", async ({ page }) => {
    await page.goto("#/mission/score");
    await tap(page, "Score");
    for (const ship of ["Red", "Blue"].flatMap((side) => [1, 2, 3].map((place) => `${side} ${place}`)))
      await enter(page, `${ship} SP`, 40);
    const [red, blue] = ["Red", "Blue"].map((side) => group(page, `${side}'s Battle Stations`));
    await tap(red, "1");
    await tap(blue, "3");
    await tap(red, "4");
    await expect(heading(page, "Red wins")).toBeVisible();
    await expect(chosen(blue)).toHaveText("3");
    await tap(blue, "4");
    await tap(page, "Roll again");
    await tap(red, "0");
    await expect(chosen(blue)).toHaveCount(0);
    await expect(heading(page, "Not settled yet")).toBeVisible();
  });

  test("a figure that replaces the sum of SP says so after a reload, and can be cleared", async ({ page }) => {
    await page.goto("#/mission/score");
    await tap(page, "Red 1 ends with 1 token", "Score");
    for (const place of [1, 2, 3]) await enter(page, `Blue ${place} SP`, 40);
    await page.getByText("Resource and corrections").last().click();
    await enter(page, "Blue's surviving SP in all", 75);
    await reload(page);
    await expect(page.getByText(/75 was entered as Blue's surviving SP in all. It replaces the sum/)).toBeVisible();
    await expectAccessible(page);
    await tap(page, "Use the sum of Blue's ships");
    await expect(page.locator(".arithmetic").first()).toContainText("130 − 120 surviving SP");
  });

  test("a rematch brings back a disabled captain's own Skill", async ({ page }) => {
    await page.goto("#/mission");
    await tap(page, "Edit ships");
    await enter(page, "Red 1 Captain Skill", 8);
    await closePanel(page);
    await tap(page, "Start game");
    await fly(page, "Red 1", 1);
    await fly(page, "Blue 1", 1);
    await fromMenu(page, "Finish now");
    await enter(page, "Red 1 Captain Skill", 1);
    await tap(page, "Rematch");
    await expect(dialog(page).getByRole("button", { pressed: true })).toHaveText("8");
    await tap(page, "Get ready");
    await expect(button(page, "Start game")).toBeVisible();
    await tap(page, "Edit ships");
    await expect(field(page, "Red 1 Captain Skill")).toHaveValue("8");
  });

  test("a rematch keeps a slip that was put right, and asks nothing", async ({ page }) => {
    await startMission(page);
    await tap(page, "Moves", "Enter the Skills");
    await tap(dialog(page).getByRole("group", { name: "Captain Skill of Red 1" }), "3", "8");
    await closePanel(page);
    await fromMenu(page, "Finish now");
    await enter(page, "Red 1 SP", 4);
    await enter(page, "Red 1 SP", 40);
    await tap(page, "Rematch", "Edit ships");
    await expect(field(page, "Red 1 Captain Skill")).toHaveValue("8");
    await expect(field(page, "Red 1 SP")).toHaveValue("40");
  });

  test("added time is taken back, also after a reload and a later token", async ({ page }) => {
    await setTime(page, 0);
    await startMission(page);
    await tap(page, /^Clock/, "+1 min", "+5 min");
    await closePanel(page);
    await fly(page, "Red 1", 1);
    await reload(page);
    await tap(page, /^Clock/, "Take back the 5 min added");
    await expect(timer(page)).toHaveText("61:00");
    await expectAccessible(page);
    await tap(page, "Take back the 1 min added");
    await closePanel(page);
    await expect(timer(page)).toHaveText("60:00");
    await expectTokens(page, "Red 1", 1);
  });

  test("another token drops only by its button or Enter, and its half-typed name waits", async ({ page }) => {
    await startMission(page);
    await openShip(page, "Red 1");
    await field(page, "Drop another token").pressSequentially("Antim");
    await closePanel(page);
    await expect(undo(page)).toContainText("Mission begins");
    await reload(page);
    await openShip(page, "Red 1");
    await expect(field(page, "Drop another token")).toHaveValue("Antim");
    await enter(page, "Drop another token", "Antimatter");
    await expectTokens(page, "Antimatter", 0);
    await openShip(page, "Red 1");
    await expect(field(page, "Drop another token")).toHaveValue("");
  });

  test("a name that a reload cuts short comes back, and says that it is not saved", async ({ page }) => {
    await page.goto("#/mission");
    await field(page, "Red player").pressSequentially("Auro");
    await page.reload();
    await expect(field(page, "Red player")).toHaveValue("Auro");
    await expect(shown(page).getByRole("alert")).toContainText("not saved yet");
    await expectAccessible(page);
    await tap(page, "Save it");
    await expect(undo(page)).toContainText("Red is Auro");
    await undo(page).click();
    await expect(field(page, "Red player")).toHaveValue("");
  });
});

test.describe("in a council", () => {
  const effects = (page) => page.locator(".effect-words > b");
  const backToTheGame = (page) => closePanel(page).then(() => link(page, "Back to the game").click());

  /** Forge was Severe for want of a point, and Veil has followed at once, with a Clue given and 1:20 left. */
  async function secondCouncil(page) {
    await setTime(page, 0);
    await startEvening(page, 2);
    await breakingPoint(page, "Forge");
    await pledge(page, "Ash Order");
    await tap(page, "More", ...Array(3).fill(/^\+ Chaos/), "Review");
    await resolveCouncil(page);
    await tap(page, /^Veil/);
    await pledge(page, "Briar Clue");
    await setTime(page, 40);
  }

  async function expectSecondCouncil(page) {
    await expect(button(page, "Briar pledges Clue, 1 given")).toBeVisible();
    await expect(timer(page)).toHaveText("1:20");
  }

  test("the first is mended while the second sits, and again afterwards", async ({ page }) => {
    await secondCouncil(page);
    await fromMenu(page, "Correct a council");
    await tap(page, "Correct the record of council 1");
    await page.getByText("Add a pledge for Cinder").click();
    await tap(page, "Add Cinder +1 Material");
    await tap(group(page, "Cinder's reward"), "1 Influence");
    await tapBackdrop(page);
    await reload(page);
    await expect(dialog(page)).toContainText("2 of 2 points: Forge contained");
    await expectAccessible(page);
    await tap(page, "Save the correction");
    await expect(heading(page, "Effects of council 1")).toBeVisible();
    await expectAccessible(page);
    await backToTheGame(page);
    await expectSecondCouncil(page);

    await tap(page, "Review");
    await resolveCouncil(page);
    await expect(effects(page)).toHaveText(["Breach, radius 1", "Picked sites are inactive"]);
    await fromMenu(page, "The chronicle");
    const givers = page.getByRole("region", { name: "Council 1", exact: true }).getByRole("listitem");
    await expect(givers.filter({ hasText: "Cinder" })).toContainText(/Material.*Influence/);
    await tap(page, "Correct council 1", "Conflict");
    await expect(dialog(page)).toContainText("Drops Cinder's Material");
    await tap(page, "Save the correction");
    await expect(heading(page, "Effects of council 1")).toBeVisible();
    await backToTheGame(page);
    await reload(page);
    await expect(effects(page)).toHaveText(["Breach, radius 1", "Open War"]);
  });

  test("undoing back to the first and resolving again loses neither the second's pledges nor its sand", async ({
    page,
  }) => {
    await secondCouncil(page);
    await tap(page, /^Undo: Briar/, /^Undo: Compass/, /^Undo: Resolved/);
    await expect(shown(page)).toContainText("Council 2 is kept, with 1 pledge and 1:20 of sand");
    await tap(page, "Correct a pledge", /^Correct the pledges of Cinder/, "Add Cinder +1 Order");
    await closePanel(page);
    await reload(page);
    await resolveCouncil(page);
    await expectSecondCouncil(page);
  });

  test("a council that Undo took away is offered back at the next break", async ({ page }) => {
    await setTime(page, 0);
    await startEvening(page);
    await breakingPoint(page, "Veil");
    await pledge(page, "Briar Clue");
    await setTime(page, 40);
    await tap(page, /^Undo: Briar/, /^Undo: Compass/, /^Undo: \+3/, "Add 3 Chaos");
    await expectAccessible(page);
    await tap(page, "Bring it back");
    await expectSecondCouncil(page);
  });

  test("the corrections have a menu, with the log", async ({ page }) => {
    await secondCouncil(page);
    await fromMenu(page, "Correct a council");
    await expect(heading(page, "Correct a council")).toBeVisible();
    await tap(page, "Menu");
    await expectAccessible(page);
    await tap(dialog(page), /log/i);
    await expect(dialog(page)).toContainText(/Ash.*Order/);
  });

  test("a stray seal, site and Finish are each put right without Undo", async ({ page }) => {
    await startEvening(page, 1);
    await breakingPoint(page, "Veil");
    await pledge(page, "Ash Clue");
    await tap(page, "Review");
    await resolveCouncil(page);
    await tap(page, "Seal passed", "Add 2 Chaos", "Site destroyed");
    await fromMenu(page, "Miscounted Chaos");
    await tap(page, "Call off this council");
    await expectChaos(page, 5);
    await fromMenu(page, "Finish game");
    await tap(page, "Not over? Play on");
    await fromMenu(page, "Correct a council");
    await tap(page, "Correct the effects of council 1", "No seal passed");
    await backToTheGame(page);
    await expect(effects(page)).toHaveText(["Breach, radius 1"]);
    await expect(button(page, "Site destroyed")).toBeVisible();
  });
});

test.describe("at the desk", () => {
  const FOUR = PLAYERS.slice(0, 4);

  test("added time is taken back, and the result entered after it stays", async ({ page }) => {
    await setTime(page, 0);
    await createEvent(page, FOUR);
    const [first] = (await pair(page, 1)).tables;
    await tap(page, "Start clock", "+5 min");
    await enterResult(page, 1, first, [150, 90]);
    await expectAccessible(page);
    await tap(page, "Take back the 5 min added");
    await expect(timer(page)).toHaveText("60:00");
    await expect(shown(page)).toContainText("1 of 2 results in");
  });

  /** Leaves the open sheet in every way, and each time expects the field to hold its text again. */
  async function expectKept(page, reopen, name, text) {
    await tapBackdrop(page);
    await expect(field(page, name)).toHaveValue(text);
    for (const leave of [() => closePanel(page), () => page.goBack()]) {
      await leave();
      await expect(dialog(page)).toBeHidden();
      await reopen();
      await expect(field(page, name)).toHaveValue(text);
    }
    await reload(page);
    await expect(field(page, name)).toHaveValue(text);
  }

  test("a half-typed name, a pasted list and a pasted fleet outlast their sheets", async ({ page }) => {
    await createEvent(page, []);
    await field(page, "Player's name").fill("Ém");
    await tap(page, "Paste a list");
    await field(page, "Players").fill("Ada\nBo");
    await expectKept(page, () => tap(page, "Paste a list"), "Players", "Ada\nBo");
    await tap(page, "Add 2 players");
    await expect(field(page, "Player's name")).toHaveValue("Ém");

    await openPlayer(page, "Ada");
    await field(page, "Fleet list or link").fill("Lantern (30)");
    await expectKept(page, () => openPlayer(page, "Ada"), "Fleet list or link", "Lantern (30)");
    await closePanel(page);
    await openPlayer(page, "Bo");
    await expect(field(page, "Fleet list or link")).toHaveValue("");
  });

  test("a half-entered result outlasts its sheet, and is forgotten once it counts", async ({ page }) => {
    await createEvent(page, FOUR);
    const [[red, blue]] = (await pair(page, 1)).tables;
    await ticket(page, 1).click();
    await fillResult(dialog(page), [blue, red], [150, ""]);
    await expectKept(page, () => ticket(page, 1).click(), `${blue}'s Fleet Points`, "150");
    await enter(page, `${red}'s Fleet Points`, 90);
    await expect(undo(page)).toHaveAccessibleName(new RegExp(`${blue} beat ${red}, with 150`));
    await undo(page).click();
    await ticket(page, 1).click();
    await expect(field(page, `${blue}'s Fleet Points`)).toHaveValue("");
  });

  test("a result from another tab is shown, and changing it is a step of its own", async ({ page, context }) => {
    await createEvent(page, FOUR);
    const [[red, blue]] = (await pair(page, 1)).tables;
    await ticket(page, 1).click();
    await fillResult(dialog(page), [red, blue], [150, 90]);
    await stored(page);
    const other = await context.newPage();
    await other.goto("#/desk");
    await enterResult(other, 1, [blue, red], [140, 80]);

    const news = `A result came in for this table meanwhile: ${blue} beat ${red}, with 140 Fleet Points to 80.`;
    await expect(dialog(page).getByRole("alert")).toHaveText(news);
    await page.reload();
    await expect(dialog(page).getByRole("alert")).toHaveText(news);
    await expect(button(page, /^(Confirm|Correct)/)).toHaveCount(0);
    await expectAccessible(page);
    await tap(page, "Change that result", "Correct the result");
    await expect(ticket(other, 1)).toHaveAccessibleName(new RegExp(`${red} won with 150`));
  });
});
