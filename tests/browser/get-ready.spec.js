// Everything before a mission's clock starts: the owner, the opponent's code, and the checklist.
import { readFileSync } from "node:fs";
import { printed, test, WITH_CAMERA } from "./support/camera.js";
import { becomeOwner, pasteFleet } from "./support/fleets.js";
import { expectTidy } from "./support/layout.js";
import { fly } from "./support/mission.js";
import { savedPicture } from "./support/picture.js";
import {
  button,
  dialog,
  enter,
  expect,
  expectAccessible,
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
} from "./support/test.js";
import { resize } from "./support/window.js";

test.use(WITH_CAMERA);

const [UTOPIA, TYPED, ILLEGAL] = ["utopia", "typed", "space-dock-android"].map((name) =>
  readFileSync(`tests/lists/${name}.txt`, "utf8"),
);
const BO = readFileSync("tests/lists/player-link.txt", "utf8").trim();
const FRIDAY = "#/event?game=mission&name=Friday+OP&minutes=45";

const side = (page, colour) => page.getByRole("group", { name: `${colour} side` });
const ownCode = (page) => page.getByRole("img", { name: "QR code of your name and fleet" });
const keptFleets = async (page) => (await stored(page)).filter(({ kind }) => kind === "fleet");

test("a second game goes from an event's link to a shared picture, in five taps and no typing", async ({
  page,
  otherPhone,
  holdUp,
}) => {
  await test.step("the first game makes Ada the owner", async () => {
    await page.goto("#/mission");
    await tap(side(page, "Red"), "Import a fleet");
    await pasteFleet(page, UTOPIA);
    await tap(page, "Make it my usual fleet");
    await enter(page, "Your name", "Ada");
    await tap(page, "Use for Red");
    await expect(field(page, "Red player")).toHaveValue("Ada");
    await tap(page, "Start game", "Menu", "Finish now");
    await stored(page);
  });
  await test.step("Bo shows his code from his own get-ready screen", async () => {
    await becomeOwner(otherPhone, "Bo Marsh", TYPED);
    await otherPhone.goto("#/mission");
    await link(otherPhone, "My code").click();
    expect((await scan(ownCode(otherPhone))).length).toBeLessThanOrEqual(400);
    await holdUp(await otherPhone.screenshot({ scale: "css" }));
  });

  const inputs = [];
  await page.exposeFunction("count", (type) => inputs.push(type));
  await page.addInitScript(() => {
    for (const type of ["pointerdown", "keydown", "beforeinput"])
      addEventListener(type, () => window.count(type), true);
  });
  await page.goto("about:blank");
  await page.goto(FRIDAY);
  await tap(page, READY);
  await tap(side(page, "Blue"), "Scan a code");
  await expect(button(side(page, "Blue"), /^Tuesday Klingons.*4 ships · 89 SP/)).toBeVisible();
  await tap(page, "Bo Marsh");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await tap(page, "Start game");
  await expect(page.getByRole("timer")).toHaveText(/^4[45]:/);
  expect(inputs.length).toBeLessThanOrEqual(5);

  await fly(page, "U.S.S. Excelsior", 4);
  await tap(page, "End mission");
  await expect(heading(page, "Ada wins")).toBeVisible();
  await link(page, "Story and picture").click();
  await expect(shown(page)).toContainText("Bo Marsh");
  await tap(page, "Share picture");
  expect((await savedPicture(page)).bytes.subarray(1, 4).toString()).toBe("PNG");
  expect(new Set(inputs)).toEqual(new Set(["pointerdown"]));
  expect(await keptFleets(page)).toHaveLength(1);
});

test("the usual fleet follows its corrections, an event's rulings and its deletion", async ({ page }) => {
  await becomeOwner(page, "Ada", UTOPIA);
  const fleetPage = page.url();
  await tap(page, /^Feint/, "Remove it");
  await expect(page.locator(".plate")).toContainText("89 of 130 SP");
  await page.goto(`${FRIDAY}&bar=Antimatter+Mines&red=Bo&blue=Ada+Quill`);
  await tap(page, READY);
  await expect(button(page, /^Play as|^Use my fleet/)).toHaveCount(0);
  await tap(side(page, "Blue"), "This is me", /^Use my fleet.*89 SP/);
  await expect(button(side(page, "Blue"), /Illegal fleet · 3 ships · 89 SP/)).toBeVisible();
  await expect(field(page, "Blue player")).toHaveValue("Ada Quill");
  await expect(side(page, "Red").getByRole("button")).toHaveText(["Scan a code", "Import a fleet", "−", "+"]);

  const offer = button(side(page, "Red"), /^Play as Ada/);
  await page.goto(fleetPage);
  await tap(page, "Delete");
  await page.goto("#/mission");
  await tap(page, "Menu", "New game", "Start another game");
  await expect(offer).toHaveText("Play as Ada");
  await page.goto("#/fleet");
  await tap(page, /Tap to bring it back/);
  await page.goto("#/mission");
  await expect(offer).toContainText("89 SP");

  await link(page, "My code").click();
  await enter(page, "Your name", "Addie");
  await expect(page.locator(".former-names li")).toHaveText(["Ada", "Ada Quill"]);
  await tap(page, "Ada Quill is not me");
  await expect(page.locator(".former-names li")).toHaveText(["Ada"]);
  await tap(page, "Forget me", "Yes, forget me");
  await reload(page);
  await expect(heading(page, "Whose phone is this?")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(0);
  expect(await keptFleets(page)).toHaveLength(1);
});

test("an opponent's link is previewed, can be undone, and is never taken for the owner", async ({ page }) => {
  await page.goto(BO);
  await expect(shown(page)).toContainText(/Bo Marsh.*Meets the limits · 4 ships · 89 SP.*IKS Koraga/);
  expect(await stored(page)).toEqual([]);
  await tap(page, "Play against them");
  await expect(field(page, "Blue player")).toHaveValue("Bo Marsh");
  await expect(button(page, "This is me")).toHaveCount(0);
  await tap(page, /^Undo/);
  await expect(field(page, "Blue player")).toHaveValue("");

  await enter(page, "Red player", "Bo Marsh Jr");
  await tap(page, "This is me", "Start game");
  await page.goto(BO.replace("Bo+Marsh", "bo+marsh+jr"));
  await expect(shown(page)).toContainText("The one in play waits in History");
  await tap(page, "Play against them");
  await expect(field(page, "Blue player")).toHaveValue("bo marsh jr #2");
  await expect(button(side(page, "Red"), "Play as Bo Marsh Jr")).toBeVisible();
  await page.goto(BO.slice(0, -20));
  await expect(shown(page).getByRole("alert")).toContainText("cut off");
});

test("with the camera denied and no signal, one paste fills a side @offline", async ({ page, host }) => {
  await page.goto("");
  await goOffline(page, host);
  await link(page, /Star Trek: Attack Wing/).click();
  const paste = async (colour, text) => {
    await field(page, "Fleet list or link").fill(text);
    await tap(page, `Use for ${colour}`);
  };
  await tap(side(page, "Blue"), "Scan a code");
  await expect(shown(page).getByRole("alert")).toContainText("The camera was denied");
  await paste("Blue", `Mine: ${BO.slice(0, -9)}`);
  await expect(shown(page).getByRole("alert").last()).toContainText("cut off");
  await paste("Blue", `Mine: https://example.org/${BO}.`);
  await expect(field(page, "Blue player")).toHaveValue("Bo Marsh");
  await tap(side(page, "Red"), "Scan a code");
  await paste("Red", UTOPIA);
  await expect(side(page, "Red")).toContainText("3 ships · 93 SP");
  expect(await keptFleets(page)).toEqual([]);
  await tap(side(page, "Red"), "Scan a code");
  await paste("Red", ILLEGAL);
  await expect(heading(page, "Illegal")).toBeVisible();
});

test("Scan opens the app's own codes, and says so of any other", async ({ page, holdUp }) => {
  const scanFromHome = async (text) => {
    await holdUp(printed(text));
    await page.goto("");
    await link(page, /^Scan$/).click();
  };
  await scanFromHome("https://shop.example/#/about");
  await expect(shown(page).getByRole("alert").first()).toContainText("is not a Chaos Companion link or code");
  await scanFromHome(`https://example.org/${FRIDAY}`);
  await tap(page, READY);
  await tap(side(page, "Blue"), "Scan a code");
  await expect(shown(page).getByRole("alert")).toContainText("not a player's or a fleet's");
});

test("the checklist keeps its ticks over a reload, and forgets them for a new game", async ({ page }) => {
  await page.goto("#/mission");
  const ticked = page.getByRole("checkbox", { checked: true });
  for (const name of [/^Put one/, /^Shuffle/, /^Deploy/]) await page.getByRole("checkbox", { name }).check();
  await page.getByRole("checkbox", { name: /^Shuffle/ }).uncheck();
  await reload(page);
  await expect(ticked).toHaveCount(2);
  await expect(page.locator(".pictured")).toContainText("Shuffle");
  await tap(page, "Start game", "Menu", "New game", "Start another game");
  await expect(heading(page, "Set up the anomalies")).toBeVisible();
  await expect(ticked).toHaveCount(0);
});

test("each screen is accessible and tidy on the narrowest phone", async ({ page }) => {
  // Tall, because axe counts a button that is scrolled under the dock as too small.
  await resize(page, { width: 320, height: 1400 });
  await becomeOwner(page, "Alexandria Northcott-Smythe", UTOPIA);
  const check = async (landmark) => {
    await expect(landmark).toBeVisible();
    await expectAccessible(page);
    await expectTidy(page);
  };
  await page.goto("#/me");
  await check(ownCode(page));
  await page.goto("#/scan");
  await check(field(page, "Paste a link"));
  await page.goto(BO);
  await check(heading(page, "Bo Marsh"));
  await tap(page, "Play against them", "Bo Marsh");
  await check(button(page, /^Play as/));
  await page.goto("");
  await check(link(page, "My fleet"));
});

test("a seated fleet follows its corrections until the game starts", async ({ page }) => {
  await page.goto("#/mission");
  await button(page, "Import a fleet").first().click();
  await field(page, "Fleet list or link").fill("U.S.S. Ash (42)\n\nU.S.S. Birch (77)\nWarp Jump (5)");
  await tap(page, "Check fleet");
  await expect(page).toHaveURL(/id=/);
  const fleet = page.url().replace("&side=0", "");
  await tap(page, "Use for Red");
  await expect(shown(page).locator(".flown")).toContainText(/Illegal.*124 SP/);
  await page.goto(fleet);
  await shown(page)
    .locator(".roster, .columns")
    .getByRole("button", { name: /^Warp Jump/ })
    .last()
    .click();
  await tap(dialog(page), /^Remove/);
  await page.goto("#/mission");
  await expect(shown(page).locator(".flown")).toContainText("119 SP");
  await expect(shown(page).locator(".flown")).not.toContainText("Illegal");
});
