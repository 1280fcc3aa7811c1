// "Run an event": from the event's page to the desk.
import { draw, unfold } from "./support/desk.js";
import { importGames } from "./support/endings.js";
import { eventOf, namesOf } from "./support/events.js";
import { setTime } from "./support/games.js";
import {
  button,
  enter,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  reload,
  scan,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

test.use({ timezoneId: "Europe/Berlin", viewport: { width: 360, height: 2400 } });
test.beforeEach(({ page }) => setTime(page, 0));

const date = (page) => page.getByLabel("Date and time");
const share = (page) => button(page, "Share the page");
const keep = (page, prefs) =>
  page.evaluate((prefs) => {
    for (const [key, value] of Object.entries(prefs)) localStorage.setItem(`chaos-companion.${key}`, value);
  }, prefs);

test("a page that was shared goes on to the desk as the same event, and Run an event then leads back", async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await page.goto("#/organise");
  await date(page).fill("2030-01-11T18:30");
  await enter(page, "Event name", "Friday OP");
  await expect(field(page, "Link")).toBeHidden();
  await expectAccessible(page);
  await field(page, "Place").fill("Harbour Games");
  await share(page).click();
  const address = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(address).toMatch(/name=Friday\+OP&event=.*place=Harbour\+Games/);

  await tap(page, "Open the desk");
  for (const name of ["Ada", "Bo"]) await enter(page, "Player's name", name);
  await draw(page, 1);
  await page.goto("#/organise");
  await expectAccessible(page);
  await link(page, "Share the event's page").click();
  expect(await scan(page.getByRole("img", { name: "Event link code" }))).toBe(address);
  await page.goBack();
  await link(page, "Back to the desk").click();
  await expect(heading(page, "Battle Round 1")).toBeVisible();
});

test("with no share sheet, Share copies the link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await page.goto("#/organise");
  await share(page).click();
  await expect(button(page, "Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("#/event?v=1&game=mission");
  await enter(page, "Event name", "Friday OP");
  await expect(share(page)).toBeVisible();
});

test("what cannot go out is named and stays as typed, and each game has its own date and place", async ({ page }) => {
  const expectRefused = async (cause) => {
    await expect(shown(page).locator(".dock")).toContainText(cause, { useInnerText: true });
    await expect(share(page)).toBeHidden();
  };
  await page.goto("#/organise");
  await unfold(page);
  await enter(page, "Time limit in minutes", "soon");
  await expectRefused("Correct the marked field first.");
  await enter(page, "Time limit in minutes", 45);
  await date(page).fill("2029-01-11T18:30");
  await expectRefused("The event's date has passed.");
  await date(page).fill("2030-01-11T18:30");
  await enter(page, "Place", "Harbour Games");
  await page.getByLabel("End time").fill("2030-01-11T18:00");
  await expectRefused("must come after the event's start");
  await page.getByLabel("End time").fill("2030-01-11T19:00");
  await expect(share(page)).toBeVisible();

  await tap(page, "The council");
  await expect(field(page, "Place")).toHaveValue("");
  await date(page).fill("2030-02-01T19:00");
  await enter(page, /^Houses/, "Ash, ash");
  await expectRefused("Two Houses cannot both be called");
  await enter(page, /^Houses/, "Ash, Birch");
  await enter(page, "Containment threshold", 9);
  await reload(page);
  await expectRefused("9 is out of reach: 2 Houses can give at most 8.");
  await expectAccessible(page);
  await tap(page, "The mission");
  await expect(date(page)).toHaveValue("2030-01-11T18:30");
});

test("a bad ruling from a pasted link is named before the page goes out, and stays off a desk", async ({ page }) => {
  const paste = async () => {
    await unfold(page);
    await enter(page, "Event link", "#/event?game=mission&name=Friday+OP&allow=Warp+Jmup");
  };
  await page.goto("#/organise");
  await paste();
  await reload(page);
  await expect(shown(page).locator(".dock")).toContainText(/Fleet rulings.*No restricted card is called.*Warp Jump/);
  await expect(share(page)).toBeHidden();
  await expectAccessible(page);
  await unfold(page);
  await enter(page, "Cards that are allowed", "");
  await tap(page, "Open the desk");
  await expect(field(page, "Player's name")).toBeVisible();
  await page.goto("#/organise");
  await link(page, "Share the event's page").click();
  await paste();
  await expect(shown(page)).toContainText("No restricted card is called");
  await expect(field(page, "Cards that are allowed")).toHaveValue("");
});

test("the drafts of earlier releases open, one event after the other", async ({ page }) => {
  await page.goto("");
  await keep(page, {
    "link-mission": "#/event?game=mission&name=Friday+OP&minutes=45",
    "link-council": "#/event?game=council&name=House+Night",
    "link-occasion": JSON.stringify({ date: { local: Date.UTC(2030, 0, 11, 18, 30) }, place: "Harbour Games" }),
    "desk-draft": JSON.stringify(eventOf("draft", [], { name: "Winter Cup" })),
  });
  await page.reload();
  await page.goto("#/organise");
  await expect(page.locator(".table-card")).toContainText(/Friday OP.*Jan 11, 2030.*Harbour Games.*45-minute/s);
  await tap(page, "The council");
  await expect(page.locator(".table-card")).toContainText(/House Night.*Harbour Games/s);
  await tap(page, "The mission", "Open the desk");
  await stored(page);
  await page.goto("#/organise");
  await tap(page, "New event");
  await expect(field(page, "Event name")).toHaveValue("Winter Cup");
});

test("after Start now, the desk shows a large field's new codes one at a time", async ({ page }) => {
  await importGames(page, [eventOf("open", namesOf(60), { rounds: 1, open: 30 })]);
  await page.goto("#/desk");
  await tap(page, "Start in 5 min", "Everyone has scanned", "Start now");
  await page.getByRole("combobox", { name: "This code is for" }).selectOption({ index: 1 });
  const code = await scan(page.getByRole("img", { name: /^QR code for/ }));
  expect(code).toContain("ends=2030-01-04T13:00Z");
  expect(code).not.toContain("Ada+Quill");
  await expectAccessible(page);
});
