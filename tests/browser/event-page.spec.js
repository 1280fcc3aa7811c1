// An event's page, days before the event.
import { readFileSync } from "node:fs";
import { unfold } from "./support/desk.js";
import { setTime, startEvening } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import {
  button,
  downloaded,
  enter,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  READY,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";
import { resize } from "./support/window.js";

const FRIDAY = "#/event?game=mission&name=Friday+OP";
const PLACE = "Harbour Games; back room, Côte d'Azur — 海港游戏店的后面的房间就在二楼楼梯口的左边";

test.use({ timezoneId: "America/Los_Angeles", locale: "en-GB" });
test.beforeEach(({ page }) => setTime(page, 0));

const calendar = async (page, label = "Add to calendar") => {
  const text = await downloaded(page, () => tap(page, label));
  expect(text.split("\r\n").filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  return text.replaceAll("\r\n ", "").split("\r\n");
};

test("the organiser's date and place reach the page, the card and a calendar", async ({ page }) => {
  await page.goto("#/organise");
  await unfold(page);
  await enter(page, "Event name", "Friday OP, <b>late</b>");
  await page.getByLabel("Date and time").fill("2030-01-11T18:30");
  await enter(page, "Place", PLACE);
  await expect(page.locator(".table-card")).toContainText(`11 Jan 2030, 18:30${PLACE}`);
  await page.goto(await field(page, "Link").inputValue());
  await expect(heading(page, "Friday OP, <b>late</b>")).toBeVisible();
  await expect(shown(page)).toContainText(/Fri,? 11 Jan, 18:30.*Harbour Games.*At most 130 SP/s);
  expect(await calendar(page)).toEqual(
    expect.arrayContaining([
      "DTSTART:20300111T183000",
      "DTEND:20300111T213000",
      "SUMMARY:Friday OP\\, <b>late</b>",
      `LOCATION:${PLACE.replace(/[;,]/g, "\\$&")}`,
    ]),
  );
  await expectTidy(page);
  await resize(page, { width: 320, height: 2000 });
  await expectAccessible(page);
  expect(await stored(page)).toEqual([]);
});

test("the organiser's new date is a moved event or another one, and calendars can tell", async ({ page }) => {
  const entryFor = async (date, answer) => {
    await page.goto("#/organise");
    await unfold(page);
    await page.getByLabel("Date and time").fill(date);
    if (answer) {
      await expect(field(page, "Link")).toBeHidden();
      await tap(page, answer);
      await unfold(page);
    }
    await page.goto(await field(page, "Link").inputValue());
    return (await calendar(page)).find((line) => line.startsWith("UID:"));
  };
  const first = await entryFor("2030-01-11T18:30");
  expect(await entryFor("2030-01-12T19:00", "The event has moved")).toBe(first);
  expect(await entryFor("2030-01-19T19:00", "This is another event")).not.toBe(first);
});

test("a day stays that day in any zone, an instant follows the phone, and a wrong date stops nobody", async ({
  page,
}) => {
  await page.goto(`${FRIDAY}&date=2030-01-11`);
  await expect(shown(page)).toContainText(/Fri,? 11 Jan/);
  expect(await calendar(page)).toContain("DTSTART;VALUE=DATE:20300111");
  await page.goto(`${FRIDAY}&date=2030-01-11T18:30+01:00`);
  await expect(shown(page)).toContainText(/11 Jan, 0?9:30 GMT-8/);
  expect(await calendar(page)).toContain("DTSTART:20300111T173000Z");
  await page.goto(`${FRIDAY}&date=Friday`);
  await expect(shown(page)).toContainText(/“date” is wrong.*“Friday”/);
  await expect(button(page, "Add to calendar")).toBeHidden();
  await tap(page, READY);
  await expect(button(page, "Start game")).toBeVisible();
});

test("next week's link shows its event and says when to come back, and an end time passes on an open page", async ({
  page,
}) => {
  await page.goto(`${FRIDAY}&ends=2030-01-11T20:00Z`);
  await expect(heading(page, "Friday OP")).toBeVisible();
  await expect(shown(page).getByRole("alert")).toContainText("again on the day");
  await page.goto(`${FRIDAY}&ends=2030-01-04T13:00Z`);
  await expect(shown(page)).toContainText("Time is called at 05:00");
  // The game's arrival draws the page again, which would take the button away before the tap.
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  await setTime(page, 3700);
  await tap(page, READY);
  await expect(shown(page).getByRole("alert")).toContainText("has passed");
});

test("an owner sees their fleet by the event's rulings, and a desk's page has their check-in code", async ({
  page,
}) => {
  const ownFleet = page.locator(".own-fleet");
  await page.goto(`${FRIDAY}&bar=Antimatter+Mines`);
  await expect(ownFleet).toContainText("Is it legal here?");
  await link(page, "Check it").click();
  await field(page, "Fleet list or link").fill(readFileSync("tests/lists/utopia.txt", "utf8"));
  await tap(page, "Check fleet");
  await enter(page, "Your name", "Ada");

  await page.goto(FRIDAY);
  await expect(ownFleet).toContainText(/93 SP\s+Meets this event's limits/);
  await expect(link(page, "Check-in code")).toBeHidden();
  await page.goto(`${FRIDAY}&event=k3&bar=Antimatter+Mines`);
  await expect(ownFleet).toContainText(/93 SP\s+Illegal/);
  await link(page, "Open it").click();
  await expect(heading(page, "Illegal")).toBeVisible();
  await page.goBack();
  await link(page, "Check-in code").click();
  await expect(page.getByRole("img", { name: "QR code of your name and fleet" })).toBeVisible();
});

test("a council's link that names no Houses seats the last ones", async ({ page }) => {
  await startEvening(page, 4, ["Larch", "Moss"]);
  await page.goto("#/event?game=council&name=House+Night&threshold=7&chaos=5");
  await expect(shown(page)).toContainText(/Another game is live.*Chaos stands at 5/s);
  await expect(link(page, "Check it")).toBeHidden();
  await tap(page, "Start the game", "Site destroyed", /^Forge/);
  await expect(button(page, /^Moss pledges Order/)).toBeVisible();
});

test("a guest changes the language on the page, and the date, the calendar and a fault follow", async ({ page }) => {
  const choose = (language) => shown(page).getByRole("combobox").selectOption(language);
  await page.goto(`${FRIDAY}&round=2&minutes=45&date=2030-03-05T18:30`);
  await choose("de");
  await expect(heading(page, "Friday OP Turnierrunde 2")).toBeVisible();
  await expect(shown(page)).toContainText(/5\. März.*18:30.*45 Minuten.*Ist sie hier zulässig\?.*Höchstens 130 SP/s);
  expect(await calendar(page, "In den Kalender")).toEqual(
    expect.arrayContaining(["SUMMARY:Friday OP · Turnierrunde 2", expect.stringContaining("45 Minuten")]),
  );
  await page.goto(`${FRIDAY}&minutes=soon`);
  await expect(shown(page).getByRole("alert")).toContainText("Im Link ist „minutes“ falsch.");
  await choose("es");
  await expect(shown(page).getByRole("alert")).toContainText("En el enlace, «minutes» es incorrecto.");
});

test("a link's game is playable when storage is barred", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Barred", "SecurityError");
    };
  });
  await page.goto(`${FRIDAY}&minutes=45`);
  await tap(page, READY, "Start game");
  await expect(page.getByRole("timer")).toHaveText("45:00");
  await expect(page.locator("#unsaved")).toContainText("Storage is blocked");
});
