// A round's code on a player's phone.
import { expectTokens, fly, setTime, timer } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { button, expect, expectAccessible, heading, READY, reload, shown, stored, tap, test } from "./support/test.js";

const RUNNING = "starts=2030-01-04T12:05Z&ends=2030-01-04T13:05Z";
const code = (round, clock = RUNNING, seats = "t=1,Ada+Quill,Bo+Marsh&t=2,Cy,<i>Di</i>&bye=Ed") =>
  `#/round?v=1&name=Friday+OP&event=k3&round=${round}&minutes=60&${clock}&${seats}&check=ok`;
const countdown = (page) => page.locator('[data-slot="round-starts"]');

test.beforeEach(({ page }) => setTime(page, 0));

test("a player taps their name once, and each later scan finds their table, their game and the clock", async ({
  page,
}) => {
  await page.goto(code(1));
  await expect(countdown(page)).toHaveText("The round starts in 5:00");
  await expect(button(page, READY)).toBeHidden();
  await expectAccessible(page);
  await tap(page, "Bo Marsh", "That's not me", "Cy");
  await expect(shown(page)).toContainText(/Table 2\s+against <i>Di<\/i>/);
  await expectTidy(page);
  await tap(page, READY);
  await setTime(page, 200);
  await reload(page);
  await expect(countdown(page)).toHaveText("The round starts in 1:40");
  await setTime(page, 360);
  await expect(countdown(page)).toBeHidden();
  await tap(page, "Start game");
  await expect(timer(page)).toHaveText("59:00");
  await fly(page, "Red 1", 1);

  for (const [clock, seconds, left] of [
    ["paused=3000", 2000, "50:00"],
    ["ends=2030-01-04T13:30Z", 2400, "50:00"],
  ]) {
    await page.goto(code(1, clock));
    await expect(heading(page, "Table 2")).toBeVisible();
    await tap(page, "Continue with the round's clock");
    await expectTokens(page, "Red 1", 1);
    await setTime(page, seconds);
    await expect(timer(page)).toHaveText(left);
  }
  await page.goto(code(1, "ends=2030-01-04T13:30Z"));
  await tap(page, "Return to this event's game");
  await expectTokens(page, "Red 1", 1);
  expect(await stored(page)).toHaveLength(1);

  await page.goto(code(2, "ends=2030-01-04T14:30Z", "t=1,Ed,Cy"));
  await expect(shown(page)).toContainText(/Table 1\s+against Ed/);
  await tap(page, READY, "Start game");
  await page.goto(code(1));
  await expect(shown(page).getByRole("alert")).toContainText(/out of date.*Round 1.*Round 2/);
});

test("a far-off start leaves nothing behind", async ({ page }) => {
  await page.goto(code(1, "starts=2030-01-04T14:00Z&ends=2030-01-04T15:00Z"));
  await expect(heading(page, "Tap your name")).toBeVisible();
  await expect(countdown(page)).toBeHidden();
  await page.goto("#/mission");
  await setTime(page, 7000);
  await reload(page);
  await expect(button(page, "Start game")).toBeVisible();
  await expect(countdown(page)).toBeHidden();
});

test("the same code puts right a phone that was fast, and an older one changes nothing", async ({ page }) => {
  const newer = code(1, "starts=2030-01-04T12:05Z&ends=2030-01-04T13:10Z&rev=2");
  await setTime(page, 1800);
  await page.goto(newer);
  await tap(page, "Cy", READY, "Start game");
  await expect(timer(page)).toHaveText("40:00");
  await setTime(page, 1200);
  for (const again of [newer, code(1, `${RUNNING}&rev=1`)]) {
    await page.goto(again);
    await tap(page, "Return to this event's game");
    await expect(timer(page)).toHaveText("50:00");
  }
});

test("a name that was tapped by mistake is put right once, for every later round", async ({ page }) => {
  const seats = "t=1,Ada+Quill,Bo+Marsh&t=2,Ada+Quinn,Cy";
  await page.goto(code(1, RUNNING, seats));
  await tap(page, "Ada Quill", READY);
  await expect(button(page, "Start game")).toBeVisible();
  await page.goto(code(1, RUNNING, seats));
  await tap(page, "That's not me", "Ada Quinn", READY);
  await expect(button(page, "Start game")).toBeVisible();
  await page.goto(code(2, RUNNING, "t=1,Ada+Quill,Ada+Quinn"));
  await expect(shown(page)).toContainText(/against Ada Quill.*You are Ada Quinn/s);
  await tap(page, READY);
  await expect(page.getByRole("group", { name: "Blue side" }).locator(".tag")).toHaveText("You");
});

test("the bye has no game but is remembered, and a round that is over or cut off says so", async ({ page }) => {
  await page.goto(code(1));
  await tap(page, "Ed");
  await expect(heading(page, "You have the bye")).toBeVisible();
  await expect(button(page, READY)).toBeHidden();
  await page.goto(code(2, RUNNING, "t=7,Cy,Ed"));
  await expect(heading(page, "Friday OP Battle Round 2")).toBeVisible();
  await expect(shown(page)).toContainText(/Table 7\s+against Cy/);
  await page.goto(code(1, "ends=2030-01-04T11:00Z"));
  await tap(page, "That's not me", "Cy");
  await expect(shown(page).getByRole("alert")).toContainText("has passed");
  await page.goto(code(1).slice(0, -20));
  await expect(shown(page).getByRole("alert")).toContainText("cut off");
  expect(await stored(page)).toEqual([]);
  await page.goto("#/");
  await expect(page.locator(".next-event")).toContainText("Battle Round 2 Friday OP");
});

test("a code that is scanned again while setting up keeps the checklist's ticks", async ({ page }) => {
  const firstStep = page.locator(".lay-out input").first();
  await page.goto(code(1, ""));
  await tap(page, "Cy", READY);
  await firstStep.check();
  await page.goto(code(1));
  await tap(page, READY);
  await expect(firstStep).toBeChecked();
});

test("a phone finds its owner without the accent, and asks one of two namesakes once an event", async ({ page }) => {
  const seats = "t=1,Sam,Zoë&t=2,Sam+(2),Cy";
  await page.goto(code(1, RUNNING, "t=1,Zoe,Bo").replace("k3", "j2"));
  await tap(page, "Zoe", READY);
  await expect(button(page, "Start game")).toBeVisible();
  await page.goto(code(1, RUNNING, seats));
  await expect(shown(page)).toContainText("You are Zoë");
  await tap(page, "That's not me", "Sam", READY);
  await expect(button(page, "Start game")).toBeVisible();
  await page.goto(code(2, RUNNING, seats));
  await expect(shown(page)).toContainText(/against Zoë.*You are Sam/s);
  await page.goto(code(1, RUNNING, seats).replace("k3", "m7"));
  await expect(heading(page, "Tap your name")).toBeVisible();
});
