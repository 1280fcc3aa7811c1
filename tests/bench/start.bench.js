import { breakingPoint, fly, pledge, startMission } from "../browser/support/games.js";
import { longMission } from "../browser/support/long-games.js";
import { openSave } from "../browser/support/storage.js";
import { button, expect, goOffline, precached, tap } from "../browser/support/test.js";
import { median, ms, report, reportRatio, rest, RUNS, slowed, test, timeToPlay, warmStarts } from "./measure.js";

// These starts are slow enough to show an event's first words, which are among the things timed.
test.describe(() => {
  test.use({ realTiming: true });

  const EVENTS = {
    mission: "#/event?game=mission&name=Friday+OP&date=2027-03-05T18:30&place=The+Game+Shop",
    council: "#/event?game=council&name=House+Night&threshold=9&date=2027-03-05T18:30&place=The+Game+Shop",
  };

  /** Runs in the page, and taps the event's button as soon as that is painted. */
  function tapAtOnce() {
    const within = ".view:not([hidden])";
    // This waits first, or its time would include the tap's work.
    const readable = window.shown(`${within} .poster .facts`);
    const tapped = window.shown(`${within} .poster .dock .primary`).then((time) => {
      document.querySelector(`${within} .poster .dock .primary`).click();
      return time;
    });
    window.times = Promise.all([tapped, readable, window.shown(`${within} .screen:not(.poster) .button`)]);
  }

  async function coldStart(browser, address) {
    await rest();
    const page = await slowed(await browser.newPage(), { link: true });
    await page.addInitScript(tapAtOnce);
    const first = await timeToPlay(page, address);
    const [takesTap, readable, playable] = address.includes("#/event") ? await page.evaluate(() => window.times) : [];
    await page.close();
    return { first, takesTap, readable, playable };
  }

  test("cold link", async ({ browser, baseURL, baseline, rival }) => {
    const sites = [baseURL, ...(rival ? [rival.address] : [])];
    const addresses = [baseline, ...sites.flatMap((site) => Object.values(EVENTS).map((event) => site + event))];
    const runs = new Map(addresses.map((address) => [address, []]));
    for (let run = 0; run < RUNS; run++) {
      for (const address of addresses) runs.get(address).push(await coldStart(browser, address));
    }
    const figure = (address, key) => median(runs.get(address).map((run) => run[key]));
    const plain = figure(baseline, "first");
    report("Baseline: cold start", ms(plain));
    for (const [game, event] of Object.entries(EVENTS)) {
      const own = (key) => figure(baseURL + event, key);
      reportRatio(`Cold link until a ${game}'s event can be read`, own("readable"), plain, 0.85);
      reportRatio("The same, until its button takes a tap", own("takesTap"), plain, 1.8);
      const other = rival && figure(rival.address + event, "playable");
      if (!other) report("The same, until playable", ms(own("playable")));
      else reportRatio(`The same, until playable, against the other build's ${ms(other)}`, own("playable"), other, 1.2);
    }
  });
});

async function leaveBothGames(page, host) {
  await page.goto("#/event?game=council&threshold=9&chaos=5&houses=Ash,Briar,Cinder,Dune");
  await tap(page, "Start the game");
  await breakingPoint(page, "Veil", 5);
  await pledge(page, "Ash Clue", "Briar Card");
  await tap(page, "Pause");
  await startMission(page);
  await fly(page, "Red 1", 3);
  await fly(page, "Blue 2", 2);
  await rest();
  await goOffline(page, host);
}

test("offline start", async ({ page, context, browser, host, baseline, rival }) => {
  await leaveBothGames(page, host);
  await page.goto(baseline);
  await page.close();
  const other = rival && (await browser.newContext({ baseURL: rival.address }));
  if (other) await other.newPage().then((tab) => leaveBothGames(tab, rival).then(() => tab.close()));
  const starts = [context, ...(other ? [other] : [])].flatMap((it) => [
    [it, "#/mission"],
    [it, "#/council"],
  ]);
  const [warm, ...times] = await warmStarts([context, baseline], ...starts);
  report("Baseline: warm start", ms(warm));
  for (const [index, game] of ["mission", "council"].entries()) {
    const [own, others] = [times[index], times[index + 2]];
    reportRatio(`Offline start into a live ${game}, against the baseline`, own, warm, 2);
    if (other) reportRatio(`The same against the other build's ${ms(others)}`, own, others, 0.65);
  }
});

test("opening a long game", async ({ page, otherPhone }) => {
  const phones = [page, otherPhone];
  for (const [index, phone] of phones.entries()) {
    await openSave(phone, longMission([200, 2000][index]));
    await expect(button(phone, "End round")).toBeVisible();
    await precached(phone);
    await phone.close();
  }
  const [short, long] = await warmStarts(...phones.map((phone) => [phone.context(), "#/mission"]));
  reportRatio(`Opening 2,000 actions, against ${ms(short)} for 200`, long, short, 10);
});
