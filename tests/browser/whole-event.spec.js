// One event from the store's page to the standings, with no network from check-in on.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printed, test, WITH_CAMERA } from "./support/camera.js";
import { createEvent, nameIn, pairings, standings, unfold } from "./support/desk.js";
import { becomeOwner } from "./support/fleets.js";
import { fly, fromMenu, timer } from "./support/games.js";
import { button, dialog, enter, expect, field, heading, link, READY, scan, shown, tap } from "./support/test.js";
import { resize } from "./support/window.js";

test.use(WITH_CAMERA);

const WITH_PHONES = ["Ada Quill", "Bo Marsh", "Émile Roy"];
const OTHERS = ["Cy", "Di", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "Max", "Noor"];
const FLEET = "USS Lantern 30\nUSS Ash 30\nUSS Birch 30";
const MOST_TAPS = 10;

/** The example page, with the two snippets that the desk wrote. */
async function publish(desk, host, folder) {
  await fromMenu(desk, "Event page");
  await unfold(desk);
  await desk.getByLabel("Date and time").fill("2099-03-05T18:30");
  await enter(desk, "Place", "Harbour Games");
  await expect(field(desk, "HTML for a link")).toHaveValue(/place=Harbour/);
  const example = readFileSync("examples/event-page.html", "utf8")
    .replace(/<a\s.*?<\/a\s*>/s, await field(desk, "HTML for a link").inputValue())
    .replace(/<iframe.*?<\/iframe>/s, await field(desk, "HTML for a frame").inputValue());
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), example);
  host.folders["/games/"] = folder;
}

async function getReady(phone, name) {
  await phone.goto("/games/");
  await link(phone, "Friday OP: open your table").click();
  await expect(shown(phone)).toContainText(/Friday OP.*Harbour Games/s);
  await becomeOwner(phone, name, FLEET);
}

/** The phone's owner wins on tokens, by 50 Fleet Points to 40. */
async function play(phone, opponentsColour) {
  await tap(phone, READY, "Start game");
  await expect(timer(phone)).toHaveText("60:00");
  await expect(shown(phone)).toContainText(/The event's clock starts in [1-5] min/);
  await fly(phone, "USS Lantern", 4);
  await tap(phone, "End mission");
  for (const ship of [1, 2, 3]) await enter(phone, `${opponentsColour} ${ship} SP`, 40);
  await link(phone, "Result card").click();
  return phone.getByRole("img", { name: "Result card code" }).screenshot({ scale: "css" });
}

test("14 players go from the store's page through three offline rounds to a standings link @offline", async ({
  page: desk,
  context,
  browser,
  baseURL,
  host,
  holdUp,
}, info) => {
  test.slow();
  let taps = 0;
  await desk.exposeFunction("countTap", () => taps++);
  await desk.addInitScript(() => {
    for (const type of ["pointerdown", "keydown", "beforeinput"]) addEventListener(type, () => window.countTap(), true);
  });
  await createEvent(desk, [...WITH_PHONES, ...OTHERS.slice(2)], () => enter(desk, "Number of rounds", 3));
  await publish(desk, host, info.outputPath("site"));
  const event = new URLSearchParams((await field(desk, "Link").inputValue()).split("?")[1]).get("event");

  const phones = new Map();
  for (const name of WITH_PHONES) {
    phones.set(name, await (await browser.newContext({ baseURL, permissions: ["camera"] })).newPage());
  }
  await Promise.all([...phones].map(([name, phone]) => getReady(phone, name)));
  for (const device of [desk, ...phones.values()]) {
    await device.goto("#/");
    await expect(device.locator("#offline")).toHaveText("Offline ready");
    await device.waitForFunction(() => navigator.serviceWorker.controller);
  }
  await host.stop();

  await test.step("check-in, with the camera open throughout", async () => {
    await holdUp(printed("A poster on the wall"));
    await desk.goto("#/desk/players");
    await tap(desk, "Check in");
    await expect(dialog(desk).getByRole("alert")).toContainText("nothing that the desk knows");
    const checkIn = async (name) => {
      await expect(dialog(desk).locator(".arrival")).toContainText(new RegExp(`${name}Meets the limits`));
      await tap(dialog(desk), OTHERS.slice(0, 2).includes(name) ? `Add and check in ${name}` : `Check in ${name}`);
    };
    let address;
    for (const [name, phone] of phones) {
      await phone.goto("#/me");
      const code = phone.getByRole("img", { name: "QR code of your name and fleet" });
      address = await scan(code);
      await holdUp(await code.screenshot({ scale: "css" }));
      await checkIn(name);
    }
    for (const name of OTHERS) {
      await enter(dialog(desk), "Link from a code", address.replace(/name=[^&]*/, `name=${name}`));
      await checkIn(name);
    }
    await expect(dialog(desk)).toContainText("14 of 14 checked in.");
    await tap(dialog(desk), "Close");
  });

  const screen = await context.newPage();
  await resize(screen, { width: 1280, height: 720 });
  await screen.goto("#/desk/screen");
  await desk.bringToFront();
  const wins = Object.fromEntries([...WITH_PHONES, ...OTHERS].map((name) => [name, 0]));

  for (const [at, reporter] of WITH_PHONES.entries()) {
    const round = at + 1;
    await test.step(`round ${round}`, async () => {
      taps = 0;
      await tap(round === 1 ? desk : dialog(desk), `Pair round ${round}`);
      await tap(desk, "Start in 5 min");
      await expect(heading(desk, `Battle Round ${round}`)).toBeVisible();
      const { tables } = await pairings(desk);

      await expect(heading(screen, `Round ${round}`)).toBeVisible();
      await expect(screen.getByRole("img", { name: /^QR code for/ })).toBeVisible();
      await screen.bringToFront();
      await holdUp(await screen.screenshot({ scale: "css" }));
      // A tab behind another draws once a second, and each click waits for frames.
      await desk.bringToFront();
      for (const [name, phone] of phones) {
        const table = tables.findIndex((players) => players.includes(name));
        await phone.goto("#/scan");
        await expect(heading(phone, `Table ${table + 1}`)).toBeVisible();
        await expect(shown(phone)).toContainText(`against ${tables[table].find((other) => other !== name)}`);
      }

      const isRed = tables.some(([red]) => red === reporter);
      const played = await play(phones.get(reporter), isRed ? "Blue" : "Red");
      for (const [table, [red, blue]] of tables.entries()) {
        const card = { v: 1, event, round, table: table + 1, red, blue, winner: "red", objective: 1 };
        const made = `${baseURL}#/result?${new URLSearchParams({ ...card, points: `${140 - table},60`, check: "ok" })}`;
        const isPlayed = [red, blue].includes(reporter);
        await holdUp(isPlayed ? played : printed(made));
        if (table === 0) await tap(desk, "Scan a result");
        const winner = isPlayed ? reporter : red;
        await expect(dialog(desk).locator(".contender.winner")).toContainText(winner + (isPlayed ? 50 : 140 - table));
        await tap(dialog(desk), "Confirm result");
        wins[winner]++;
      }
      await expect(dialog(desk)).toContainText(`Every result of round ${round} is in.`);
      expect(taps, "the organiser's taps in a round").toBeLessThanOrEqual(MOST_TAPS);
      expect(taps).toBeGreaterThan(tables.length);
    });
  }

  await tap(dialog(desk), "Finish event");
  const rows = await standings(desk);
  expect(Object.fromEntries(rows.map(([, name, record]) => [nameIn(name), parseInt(record)]))).toEqual(wins);
  const [phone] = phones.values();
  await unfold(desk);
  await phone.goto(await field(desk, "Standings link").inputValue());
  await expect(heading(phone, "Friday OP")).toBeVisible();
  await expect(phone.getByRole("table").locator("tbody tr")).toContainText(rows.map(([, name]) => name));
  await expect(button(phone, /^Undo/)).toHaveCount(0);
  for (const device of phones.values()) await device.context().close();
});
