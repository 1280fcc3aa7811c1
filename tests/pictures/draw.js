import { readFileSync } from "node:fs";
import { createEvent, enterResult, pair, PLAYERS } from "../browser/support/desk.js";
import { breakingPoint, fly, HOUSES, pledge, setTime, shipAction, startEvening } from "../browser/support/games.js";
import { enter, expect, field, heading, tap, test } from "../browser/support/test.js";

const NIGHT = "#0a0d1f";
const ICON = readFileSync("web/static/icon.svg", "utf8");

async function draw(browser, path, [width, height], html) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: 1, isMobile: false });
  await page.setContent(`<body style="margin:0;height:100vh;overflow:hidden">${html}`);
  await page.screenshot({ path, omitBackground: true });
  await page.close();
}

const phone = (picture, width) =>
  `<img src="data:image/png;base64,${picture.toString("base64")}"
    style="width:${width}px;border:5px solid #333a5c;border-radius:26px">`;

const row = (content) =>
  `<div style="display:flex;gap:20px;align-items:center;justify-content:center;height:100%">${content}</div>`;

test("icons", async ({ browser }) => {
  // A launcher may crop a maskable icon to the circle of its middle 80%.
  const filled = (inset) =>
    `<div style="background:${NIGHT};height:100vh;box-sizing:border-box;padding:${inset}">${ICON}</div>`;
  await draw(browser, "web/static/icon-192.png", [192, 192], ICON);
  await draw(browser, "web/static/icon-512.png", [512, 512], ICON);
  await draw(browser, "web/static/icon-maskable.png", [512, 512], filled("8%"));
  await draw(browser, "web/static/apple-touch-icon.png", [180, 180], filled(0));
});

test("screens", async ({ page, browser }) => {
  const shots = {};
  const shoot = async (name, colorScheme) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await page.evaluate(() => document.activeElement.blur() || scrollTo(0, 0));
    shots[name] = await page.screenshot();
  };

  await setTime(page, 0);
  await page.goto("#/mission");
  const fleets = { Red: ["Lantern", "Vigil", "Kestrel"], Blue: ["Tempest", "Harrow", "Nomad"] };
  for (const [side, ships] of Object.entries(fleets)) {
    for (const [place, name] of ships.entries()) {
      await enter(page, `Name of ${side} ship ${place + 1}`, name);
      await enter(page, `${name} Captain Skill`, 8 - place * 2 - (side === "Red"));
      await enter(page, `${name} SP`, 48 - place * 5);
    }
  }
  await tap(page, "Start game");
  const flown = { Lantern: 3, Vigil: 1, Kestrel: 2, Tempest: 2, Harrow: 2 };
  for (const [ship, tokens] of Object.entries(flown)) await fly(page, ship, tokens);
  await tap(page, "End round", "End round", "End round", /^Kestrel holds/);
  await setTime(page, 1342);
  await expect(page.getByRole("timer")).toHaveText("37:38");
  await shoot("mission", "dark");
  await shipAction(page, "Nomad", "Destroy");
  await fly(page, "Lantern", 4, 3);
  await tap(page, "End mission");
  await shoot("result", "light");

  await startEvening(page, 9, HOUSES);
  await breakingPoint(page, "Veil");
  await pledge(page, "Ash Clue", "Ash Position", "Cinder Influence", "Ember Card", "Ember Luxury");
  await setTime(page, 1342 + 46);
  await expect(page.getByRole("timer")).toHaveText("1:14");
  await shoot("council", "dark");
  await tap(page, "Review", "Resolve", "Add 2 Chaos");
  await shoot("track", "dark");

  await page.goto("#/fleet");
  await field(page, "Fleet list or link").fill(readFileSync("tests/lists/space-dock-android.txt", "utf8"));
  await tap(page, "Check fleet");
  await expect(heading(page, "Illegal")).toBeVisible();
  await shoot("fleet", "light");

  await createEvent(page, PLAYERS);
  const { tables } = await pair(page, 1);
  await tap(page, "Start clock");
  await setTime(page, 1342 + 46 + 2467);
  await enterResult(page, 2, tables[1], [152, 74]);
  await shoot("desk", "light");

  const gallery = Object.values(shots).map((shot) => phone(shot, 320));
  await draw(browser, "docs/pictures/screens.png", [2100, 590], row(gallery.join("")));

  const words = `<div style="width:430px;color:#eef1ff;font:28px/1.35 Inter,Roboto,sans-serif">
    <div style="width:130px;margin-left:-14px">${ICON}</div>
    <h1 style="margin:8px 0 20px;font-size:70px;line-height:1;letter-spacing:-2px">Chaos Companion</h1>
    Your table is ready: tokens, clock and rulings on one phone.</div>`;
  const card = row(words + phone(shots.mission, 310) + phone(shots.council, 310));
  await draw(
    browser,
    "web/static/preview.png",
    [1200, 630],
    `<div style="background:${NIGHT};height:100%">${card}</div>`,
  );
});
