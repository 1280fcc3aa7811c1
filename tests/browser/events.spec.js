import { unfold } from "./support/desk.js";
import { dialog, expectChaos, expectTokens, fly, fromMenu, setTime, startMission, timer } from "./support/games.js";
import {
  button,
  closePanel,
  enter,
  expect,
  field,
  goOffline,
  heading,
  link,
  READY,
  reload,
  scan,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

const FRIDAY = "#/event?game=mission&name=Friday+OP&minutes=45";

test("a link shows its event, leads to its game, and a changed setting is logged", async ({ page }) => {
  await setTime(page, 0);
  await page.goto(`${FRIDAY}&round=2&table=5&red=Wolves&blue=Owls&base=120&note=<b>No</b>+food`);
  await expect(heading(page, /Friday OP.*2.*5/)).toBeVisible();
  await expect(shown(page)).toContainText(/Wolves v Owls.*<b>No<\/b> food.*45-minute.*120/s);
  await tap(page, READY, "Start game");
  await expect(timer(page)).toHaveText("45:00");
  await fromMenu(page, "Settings");
  await enter(dialog(page), "Fleet Point base", 130);
  await closePanel(page);
  await fromMenu(page, "Log");
  await expect(dialog(page).getByRole("listitem").first()).toContainText(/Setting.*130/);
});

test("a council link brings its Houses and threshold", async ({ page }) => {
  await page.goto("#/event?game=council&name=House+Night&threshold=7&houses=Ash,Briar&chaos=5");
  await tap(page, "Start the game");
  await expectChaos(page, 5);
  await expect(button(page, /^House Night/)).toBeVisible();
  await tap(page, "Site destroyed", /^Forge/, /^Briar pledges Order/);
  await expect(page.locator(".need")).toHaveText("1 of 7Need 6");
});

test("tables that open one link at different times share a clock", async ({ page, otherPhone }) => {
  for (const [phone, seconds] of [
    [page, 0],
    [otherPhone, 200],
  ]) {
    await setTime(phone, seconds);
    await phone.goto(`${FRIDAY}&ends=2030-01-04T12:50Z`);
    await tap(phone, READY, "Start game");
    await setTime(phone, 300);
    await expect(timer(phone)).toHaveText("45:00");
  }
  await tap(otherPhone, /^Clock/, "+5 min");
  await reload(otherPhone);
  await expect(timer(otherPhone)).toHaveText("50:00");

  await tap(page, /^Undo/);
  await reload(page);
  await setTime(page, 360);
  await tap(page, "Start game");
  await expect(timer(page)).toHaveText("44:00");
});

test("a link never replaces a live game, and one code serves all evening", async ({ page }) => {
  await startMission(page);
  await fly(page, "Red 1", 3);
  await page.goto(FRIDAY);
  await link(page, "Continue that game").click();
  await expectTokens(page, "Red 1", 3);

  await page.goto(FRIDAY);
  await tap(page, READY, "Start game");
  await fly(page, "Blue 2", 1);
  await stored(page);
  await page.goto(`?fbclid=IwAR1${FRIDAY}&utm_source=social`);
  await expectTokens(page, "Blue 2", 1);

  await fromMenu(page, "Finish now");
  await expect(dialog(page)).toBeHidden();
  await page.goto(FRIDAY);
  await tap(page, READY, "Start game");
  await expectTokens(page, "Blue 2", 0);
  expect((await stored(page)).map(({ finished }) => finished)).toEqual([false, true, false]);
});

test("a link can be pasted into the app, offline @offline", async ({ page, host }) => {
  await page.goto("");
  await goOffline(page, host);
  await link(page, /^Scan$/).click();
  await enter(page, "Paste a link", "see you on Friday");
  await expect(shown(page).getByRole("alert").last()).toContainText("not a Chaos Companion link");
  await enter(page, "Paste a link", `Join us: https://example.org/chaos/${FRIDAY}`);
  await tap(page, READY, "Start game");
  await fromMenu(page, "Settings");
  await expect(heading(dialog(page), "Friday OP")).toBeVisible();
});

test("a wrong link names the cause and the value, and starts nothing", async ({ page }) => {
  const links = {
    "game=chess": /“game”.*chess/,
    "game=mission&minutes=soon": /“minutes”.*soon/,
    "game=council&threshold=0": /“threshold”.*0/,
    "game=mission&ends=2020-01-01T10:00Z": /end time has passed/,
    "v=1&game=mission&name=Friday+OP&min": /cut off/,
    [`game=mission&note=${"x".repeat(9000)}`]: /8,000/,
  };
  for (const [parameters, cause] of Object.entries(links)) {
    await page.goto(`#/event?${parameters}`);
    await expect(shown(page).getByRole("alert")).toContainText(cause);
    await expect(button(page, /^(Get ready|Start)/)).toHaveCount(0);
  }
  expect(await stored(page)).toEqual([]);
});

test("an organiser's table card carries a code that opens the event", async ({ page, otherPhone }) => {
  await page.goto("#/organise");
  await unfold(page);
  await enter(page, "Event name", 'Café "Q" & <Co>');
  await enter(page, "Time limit in minutes", 50);
  await expect(field(page, "HTML for a link")).toHaveValue(/>Café &quot;Q&quot; &amp; &lt;Co&gt;: open your table</);
  const address = await field(page, "Link").inputValue();

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(page.locator(".table-card")).toContainText("Space Station, Derelict Ship, Asteroid Field, Debris");
  expect(await scan(page.getByRole("img", { name: "Event link code" }))).toBe(address);

  await otherPhone.goto(address);
  await expect(heading(otherPhone, 'Café "Q" & <Co>')).toBeVisible();
  await expect(shown(otherPhone)).toContainText("50-minute");
});

test("a link unfurls with a title, a description and a picture", async ({ page, request }) => {
  await page.goto(FRIDAY);
  const property = (name) => page.locator(`[property="og:${name}"]`).getAttribute("content");
  expect([await property("title"), await property("description")]).toEqual([
    "Chaos Companion",
    expect.stringContaining("table"),
  ]);
  expect((await request.get(await property("image"))).headers()["content-type"]).toBe("image/png");
});
