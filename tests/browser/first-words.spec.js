// An event's link on a slow signal: its own words before the app has come, and a tap that is kept.
import { fly, startMission } from "./support/games.js";
import { button, expect, expectAccessibleIn, go, heading, shown, stored, test } from "./support/test.js";

test.use({ realTiming: true });

const FRIDAY = "#/event?game=mission&name=Friday+OP&date=2030-03-08T18:30&place=The+Game+Shop";

/** Opens a link with the app held back, and gives the way to let it come. */
async function openSlowly(page, address) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/app.wasm", (route) => released.then(() => route.continue()));
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  return async () => {
    release();
    await expect(page.locator("#first-words")).toHaveCount(0);
  };
}

/** A finger that lands at once on a new button was aimed at something else. */
async function tapUnhurried(page, name) {
  await expect(button(page, name)).toBeVisible();
  await page.waitForTimeout(600);
  await button(page, name).tap();
}

/** Each line of the head and the facts, with where its text stands. */
const places = (page) =>
  shown(page)
    .locator(".eyebrow, h1, .facts > p:nth-child(-n + 2) > span:not(.aside)")
    .evaluateAll((lines) =>
      lines.map((line) => {
        const { x, y, height } = line.getBoundingClientRect();
        return [line.textContent, ...[x, y, height].map(Math.round)];
      }),
    );

const LONG =
  "name=The+Winter+Regional+Championship+of+the+North&place=Upstairs+at+the+Old+Corn+Exchange,+Market+Square";
for (const [title, address, locale, viewport] of [
  ["a mission's", FRIDAY, "en-GB"],
  ["a council's long, German", `#/event?game=council&${LONG}&date=2030-03-08T18:30%2B01:00&houses=Ash,Briar`, "de-DE"],
  ["a shared, hand-written link's", `${FRIDAY.replace("OP", "OP+#3?")}?fbclid=x#.y`, "en-GB"],
  ["a wide screen's", `#/event?game=mission&${LONG}&date=2030-03-08`, "fr-FR", { width: 1280, height: 800 }],
]) {
  test(`${title} first words stay where they are when the app comes`, async ({ browser, baseURL }) => {
    const page = await (await browser.newContext({ baseURL, locale, ...(viewport && { viewport }) })).newPage();
    const letCome = await openSlowly(page, address);
    await expect(page.locator("#first-words h1")).toBeVisible();
    const before = await places(page);
    expect(before.map(([text]) => Boolean(text))).toEqual([true, true, true, true]);
    await letCome();
    expect(await places(page)).toEqual(before);
    await page.context().close();
  });
}

for (const [address, label] of [
  // As the event form makes it.
  [`${FRIDAY}&event=friday`, "Get ready to play"],
  ["#/event?game=council&name=House+Night", "Start the game"],
]) {
  test(`two early taps on ${label} begin one game`, async ({ page }) => {
    const letCome = await openSlowly(page, address);
    await tapUnhurried(page, label);
    await expect(page.getByText("Your game opens as soon as it has loaded.")).toBeVisible();
    await expectAccessibleIn(page, "dark");
    await tapUnhurried(page, "Loading…");
    await letCome();
    await expect(button(page, "Start game")).toBeVisible();
    const [, records] = JSON.parse(await page.evaluate(() => chaosShell.readIndex("null")));
    expect(Object.values(records)).toEqual([expect.stringMatching(/Friday OP|House Night/)]);
  });
}

test("with no early tap, the event's page stays", async ({ page }) => {
  const letCome = await openSlowly(page, FRIDAY);
  await expect(heading(page, "Friday OP")).toBeVisible();
  await letCome();
  await tapUnhurried(page, "Get ready to play");
  await expect(button(page, "Start game")).toBeVisible();
});

test.describe(() => {
  test.use({ realTiming: false });

  test("an early tap displaces no game that is under way", async ({ page }) => {
    await startMission(page);
    await fly(page, "Red 1", 1);
    const games = await stored(page);
    const letCome = await openSlowly(page, FRIDAY);
    await expect(page.locator("#first-words")).not.toHaveAttribute("hidden");
    await page.locator("#first-tap").dispatchEvent("click");
    await letCome();
    await expect(heading(page, "Another game is live")).toBeVisible();
    expect(await page.evaluate(() => chaosShell.readIndex("null"))).not.toContain("Friday OP");
    expect(await stored(page)).toEqual(games);
  });

  test("nor one that storage fails to list", async ({ page }) => {
    await startMission(page);
    await stored(page);
    await page.addInitScript(() => (IDBDatabase.prototype.transaction = undefined));
    const letCome = await openSlowly(page, FRIDAY);
    await expect(page.locator("#first-words")).not.toHaveAttribute("hidden");
    await page.locator("#first-tap").dispatchEvent("click");
    await letCome();
    await expect(shown(page).getByRole("alert")).toContainText("what is saved may be missing here");
    await expect(button(page, "Get ready to play")).toBeVisible();
  });
});

test("a name of one long word stays on the screen", async ({ page }) => {
  await openSlowly(page, `#/event?game=mission&name=${"Winter".repeat(9)}`);
  await expect(page.locator("#first-words h1")).toBeVisible();
  expect(await page.locator("#first-name").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
});

test("an early tap is for its own link alone", async ({ page }) => {
  const letCome = await openSlowly(page, FRIDAY);
  await tapUnhurried(page, "Get ready to play");
  await expect(button(page, "Loading…")).toBeVisible();
  await page.evaluate(() => (location.hash = "#/event?game=mission&name=Saturday+OP"));
  await expect(heading(page, "Saturday OP")).toBeVisible();
  await letCome();
  await expect(button(page, "Get ready to play")).toBeVisible();
  expect(await page.evaluate(() => chaosShell.readIndex("null"))).toBe("[{},{}]");
});

test("an early tap that was left behind begins nothing later", async ({ page }) => {
  const letCome = await openSlowly(page, FRIDAY);
  await tapUnhurried(page, "Get ready to play");
  await expect(button(page, "Loading…")).toBeVisible();
  await page.evaluate(() => (location.hash = "#/"));
  await letCome();
  await go(page, FRIDAY);
  await expect(button(page, "Get ready to play")).toBeVisible();
  expect(await page.evaluate(() => chaosShell.readIndex("null"))).toBe("[{},{}]");
});

test("the page is not blank while the event's styles hang", async ({ page }) => {
  const givenUp = [];
  page.on("requestfailed", (request) => givenUp.push(request.url()));
  await page.route("**/event.css", () => {});
  await openSlowly(page, FRIDAY);
  await expect(heading(page, "Chronological Chaos")).toBeVisible();
  expect(givenUp).toEqual([]);
});

test("nor while a game loads, after the app has had to wait for a signal", async ({ page, host }) => {
  host.unreachable = /app\.wasm/;
  await page.route("**/mission.css", () => {});
  await page.goto("#/mission", { waitUntil: "commit" });
  await expect(page.locator("#waiting")).toBeVisible();
  host.unreachable = undefined;
  await expect(heading(page, "Chronological Chaos")).toBeVisible();
});

test("storage that failed to open while the app was on its way is asked again", async ({ page }) => {
  await page.addInitScript(() => (indexedDB.open = () => void delete indexedDB.open));
  await openSlowly(page, FRIDAY);
  await expect(heading(page, "Friday OP")).toBeVisible();
  expect(await page.evaluate(() => chaosShell.readIndex("null"))).toBe("[{},{}]");
});

test("a link's words stay text, a day that does not exist is not shown, and a fault is told in the end", async ({
  page,
}) => {
  const letCome = await openSlowly(page, "#/event?game=mission&name=%3Cimg+src=x%3E&date=2030-02-31&minutes=many");
  await expect(heading(page, "<img src=x>")).toBeVisible();
  await expect(page.locator("#first-date")).toBeHidden();
  await tapUnhurried(page, "Get ready to play");
  await letCome();
  await expect(shown(page).getByRole("alert")).toContainText("minutes");
});

test("a table's link, whose page asks who keeps score, has no early button", async ({ page }) => {
  await openSlowly(page, `${FRIDAY}&round=2&table=3`);
  await expect(page.getByText("Fly across the anomalies in this order")).toBeVisible();
  await expect(button(page, "Get ready to play")).toBeHidden();
});
