import { readFileSync } from "node:fs";
import { createEvent, enterResult, pair, PLAYERS } from "../browser/support/desk.js";
import {
  breakingPoint,
  fly,
  HOUSES,
  pledge,
  setTime,
  shipAction,
  startEvening,
  startWith,
} from "../browser/support/games.js";
import { expect, heading, tap, test } from "../browser/support/test.js";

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
  const ships = (names, best) => names.map((name, place) => `${name},${best - place * 2},${48 - place * 5}`);
  await startWith(page, ships(["Lantern", "Vigil", "Kestrel"], 7), ships(["Tempest", "Harrow", "Nomad"], 8), {
    name: "Friday OP",
    initiative: "blue",
  });
  const flown = { Lantern: 3, Vigil: 1, Kestrel: 2, Tempest: 2, Harrow: 2 };
  for (const [ship, tokens] of Object.entries(flown)) await fly(page, ship, tokens);
  await tap(page, "End round", "End round", "End round");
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
  await pledge(page, "Dune Clue", "Dune Card");
  await tap(page, "Review", "Resolve");
  await shoot("verdict", "dark");

  await page.goto("#/event?game=mission&name=Spring+League&date=2030-03-05T18:30&place=Harbour+Games,+back+room");
  await expect(heading(page, "Spring League")).toBeVisible();
  await shoot("event", "dark");

  await createEvent(page, PLAYERS);
  const { tables } = await pair(page, 1);
  await tap(page, "Start clock", "Everyone has scanned");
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
