import { createEvent, draw, enterResult, PLAYERS } from "./support/desk.js";
import { importGames } from "./support/endings.js";
import { AWKWARD, eventOf, namesOf } from "./support/events.js";
import { setTime } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { button, expect, expectAccessible, heading, link, scan, shown, stored, tap, test } from "./support/test.js";
import { resize } from "./support/window.js";

const HD = { width: 1280, height: 720 };
const FULL_HD = { width: 1920, height: 1080 };
const UPRIGHT = { width: 720, height: 1280 };

/** Turns through the pages of 20 seconds. It gives whom they list, and whatever is cut off, off the screen or under 12 px. */
const everyPage = (page) =>
  shown(page).evaluate(async (view) => {
    const pages = Math.min(3, view.querySelector(".wall-pages b")?.textContent.split(" ").at(-1) ?? 1);
    const isWithin = (a, b) =>
      a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 4 && a.bottom <= b.bottom + 4;
    const [listed, faults] = [[], []];
    for (let turn = 0; turn < pages; turn++) {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      // Only the standings turn their names. Elsewhere the first page has everyone.
      const names = view.querySelectorAll(turn ? "tbody bdi" : ".wall-who > b bdi, tbody bdi");
      listed.push(...[...names].map((name) => name.textContent));
      for (const part of view.querySelectorAll("bdi, .qr")) {
        const holders = [part.closest("li, th, figure"), part.closest(".wall-fit, main")];
        const rooms = [...holders.map((it) => it.getBoundingClientRect()), new DOMRect(0, 0, innerWidth, innerHeight)];
        const isWhole = rooms.every((room) => isWithin(part.getBoundingClientRect(), room));
        const isCut = part.textContent.length < 50 && part.querySelector("[data-shown*='…']");
        if (!isWhole || isCut || parseFloat(getComputedStyle(part).fontSize) < 12)
          faults.push(`${turn}: ${part.textContent}`);
      }
      const boxes = [document.documentElement, ...view.querySelectorAll(".wall-fit")];
      if (boxes.some((box) => box.scrollHeight > box.clientHeight)) faults.push(`${turn}: scrolls`);
      view.querySelector("[aria-label='Next page']")?.click();
    }
    return { listed: listed.sort(), faults };
  });

for (const count of [4, 14, 29, 128]) {
  test(`with ${count} players, no ordinary name is cut and nobody is left off`, async ({ page }) => {
    const names = [...AWKWARD, ...namesOf(count - AWKWARD.length)];
    const name = "W".repeat(count === 29 ? 60 : 6);
    const scenes = [
      [name, { name }],
      ["Battle Round 2", { name, rounds: 2, open: count >> 2 }],
      ["Standings after round 2", { name, rounds: 2 }],
      ["Final standings", { name, rounds: 1, finished: true, points: (player) => 190 - (player >> 2) }],
    ];
    await importGames(
      page,
      scenes.map(([, stage], at) => eventOf(`scene${at}`, names, stage)),
    );
    for (const [at, [title]] of scenes.entries()) {
      await page.goto(`#/desk/screen?id=scene${at}`);
      await expect(heading(page, title)).toBeVisible();
      for (const size of [HD, FULL_HD, UPRIGHT]) {
        await resize(page, size);
        expect(await everyPage(page), `${title} at ${size.width}`).toEqual({ listed: names.toSorted(), faults: [] });
      }
    }
  });
}

test("it follows the desk from a window of its own, from the welcome to the podium", async ({ page, context }) => {
  await setTime(page, 0);
  const players = PLAYERS.slice(2);
  await createEvent(page, players);
  await stored(page);
  await tap(page, "Menu");
  const opening = link(page.getByRole("dialog"), "Big screen").click();
  const [wall] = await Promise.all([context.waitForEvent("page"), opening]);
  await page.keyboard.press("Escape");
  await resize(wall, HD);
  expect(await scan(wall.getByRole("img", { name: "Event link code" }))).toContain("#/event?");

  const { tables, bye } = await draw(page, 1);
  await stored(page);
  await expect(heading(wall, "Friday OP")).toBeVisible();
  await tap(page, "Start in 5 min");
  await expect(wall.getByRole("timer")).toHaveText("5:00");
  const seat = (name) => wall.locator(".wall-seats li", { has: wall.locator(".wall-who > b", { hasText: name }) });
  await expect(seat(tables[1][0])).toHaveText(`Table 2${tables[1][0]}v${tables[1][1]}`);
  await expect(wall.locator(".wall-who > b")).toHaveText(players);
  await expect(seat(bye)).toContainText("Bye");
  await setTime(page, 900);
  await expect(wall.getByRole("timer")).toHaveText("50:00");
  await expect(shown(wall)).toContainText("Scan to open your game");
  await tap(wall, "Standings");
  await tap(page, "+5 min", "Pause");
  await expect(shown(wall)).toContainText("Scan again for the new clock");
  await expect(heading(page, "Phones must scan again")).toBeVisible();
  expect(await scan(page.getByRole("img", { name: "QR code for everyone" }))).toContain("paused=3300");
  await tap(page, "Everyone has scanned");
  await expect(heading(page, "Phones must scan again")).toBeHidden();
  await expect(wall.locator(".round-clock")).toHaveText("55:00Paused");
  expect(await scan(wall.getByRole("img", { name: "QR code for everyone" }))).toContain("paused=3300");

  await enterResult(page, 1, tables[0], [150, 90]);
  await expect(seat(tables[0][0])).toContainText("Won 150");
  await expect(shown(wall)).toContainText("1 of 2");
  await expectAccessible(wall);
  await resize(wall, { width: 320, height: 640 });
  await expectTidy(wall);
  await tap(wall, "Standings");
  await expect(wall.getByRole("row").nth(1)).toContainText(tables[0][0]);

  await enterResult(page, 2, tables[1], [150, 20]);
  await expect(heading(wall, "Standings after round 1")).toBeVisible();
  await tap(page, "Finish early");
  await expect(wall.locator(".podium .medal-1")).toContainText("Tied for first");
  await expect(wall.locator(".podium bdi")).toHaveCount(3);
  await expectTidy(wall);
  await resize(wall, HD);
  await expectAccessible(wall);
});

test("codes turn by themselves until one is held, and each seats the tables that are lit", async ({ page }) => {
  await resize(page, FULL_HD);
  await page.clock.install();
  await importGames(page, [eventOf("open", namesOf(128), { rounds: 1, open: 64 })]);
  await page.goto("#/desk/screen?id=open");
  const pages = page.getByRole("group", { name: "Pages" });
  await expect(pages).toContainText("Page 1 of");
  await page.clock.fastForward(10_000);
  await expect(pages).toContainText("Page 2 of");
  await tap(page, "Stay on this page");
  await expect(button(page, "Stay on this page")).toHaveAttribute("aria-pressed", "true");
  await page.clock.fastForward(10_000);
  await tap(page, "Previous page");
  await expect(pages).toContainText("Page 1 of");
  const tables = new URLSearchParams((await scan(page.locator(".wall .qr"))).split("?")[1]).getAll("t");
  const names = await page.locator(".wall-called bdi").allTextContents();
  expect(new Set(tables.flatMap((table) => table.split(",").slice(1)))).toEqual(new Set(names));
});

test("on a phone, the pages' controls leave the others their width", async ({ page }) => {
  await importGames(page, [eventOf("open", namesOf(64), { rounds: 1, open: 32 })]);
  await page.goto("#/desk/screen?id=open");
  await expect(page.getByRole("group", { name: "Pages" })).toContainText("Page 1 of");
  await expectAccessible(page);
});
