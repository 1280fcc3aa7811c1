// Double-taps every kind of control on a screen, and in the sheets that it opens, in a seeded order.
import { fingerOn } from "./finger.js";
import { monkeyEyes } from "./monkey-eyes.js";
import { expect } from "./test.js";

const WOBBLE_PX = 25;
/** Only a guard against going round in circles. */
const MOST_STEPS = 400;

export async function monkeyOn(page, seed) {
  await page.addInitScript(monkeyEyes);
  // A late refusal would move the controls under a finger that has aimed, and the guard would rightly hold that tap.
  await page.addInitScript(() => {
    if (!navigator.mediaDevices) return;
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
    navigator.mediaDevices.enumerateDevices = async () => [];
  });
  page.on("filechooser", () => {});
  const [finger, devtools] = [await fingerOn(page), await page.context().newCDPSession(page)];
  const between = (low, high) => low + ((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * (high - low);
  const look = () => page.evaluate(() => window.monkey.look());

  /** The kinds of control last seen in each place, and the sheet that each tapped one opened, if any. */
  const [seen, tapped] = [new Map(), new Map()];
  const tally = { reached: new Set(), pairs: 0, missed: [], slips: [] };

  /** A control is worth a tap if it has had none, or if it opens a sheet with one that is. */
  function isWanted(place, kind, way = []) {
    const key = `${place} > ${kind}`;
    if (!tapped.has(key)) return true;
    const sheet = tapped.get(key);
    if (!seen.has(sheet) || [...way, place].includes(sheet)) return false;
    return seen.get(sheet).some((inner) => isWanted(sheet, inner, [...way, place]));
  }

  async function doubleTap(place, index) {
    const { name, x, y, width, height } = await page.evaluate((index) => window.monkey.aim(index), index);
    // Both taps are within the control. One that slips onto a neighbour is a tap on that neighbour.
    const near = (at, start, size) =>
      between(Math.max(at - WOBBLE_PX, start + 4), Math.min(at + WOBBLE_PX, start + size - 4));
    const one = { x: between(x + 4, x + width - 4), y: between(y + 4, y + height - 4) };
    const two = { x: near(one.x, x, width), y: near(one.y, y, height) };
    const [gap, start] = [Math.round(between(40, 400)), Date.now()];
    await finger.touch(one, start - 30);
    const first = await page.evaluate((gap) => window.monkey.outcome(gap), gap);
    await finger.touch(two, start + 1);
    const second = await page.evaluate(() => window.monkey.outcome());

    tally.pairs++;
    if (!first.click) return void tally.missed.push(`${place}: "${name}"`);
    tally.reached.add(place);
    if (second.click?.mayRepeat && second.click.action === first.click.action) return;
    const changed = Object.keys(first.state).filter(
      (part) => JSON.stringify(first.state[part]) !== JSON.stringify(second.state[part]),
    );
    if (second.click || (second.wasHeard && changed.length)) {
      tally.slips.push(`${place}: "${name}", and ${gap} ms later "${second.click?.action}" changed [${changed}]`);
    }
  }

  /** `arrange` leads from an empty phone to the screen. It runs again whenever the monkey has used the screen up. */
  async function explore(arrange) {
    let isFresh;
    const afresh = async () => {
      const origin = new URL(page.url()).origin;
      await page.goto("about:blank");
      if (origin !== "null") await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
      await page.goto("");
      await page.evaluate(() => (window.isHurried = false));
      await arrange(page);
      await page.evaluate(() => (window.isHurried = true));
      isFresh = true;
      return look();
    };
    let view = await afresh();
    const [{ screen, kinds: atFirst }, address] = [view, page.url()];
    for (let steps = 0; ; steps++) {
      expect(steps, `steps on ${screen}`).toBeLessThan(MOST_STEPS);
      if (view.screen !== screen) view = await page.goto(address).then(look);
      if (view.screen !== screen) view = await afresh();
      const place = view.sheet ? `sheet ${view.sheet}` : screen;
      seen.set(place, view.kinds);
      const wanted = [...view.kinds.keys()].filter((index) => isWanted(place, view.kinds[index]));
      if (wanted.length) {
        const index = wanted[Math.floor(between(0, wanted.length))];
        const key = `${place} > ${view.kinds[index]}`;
        await doubleTap(place, index);
        view = await look();
        tapped.set(key, view.screen === screen && view.sheet && `sheet ${view.sheet}`);
        isFresh = false;
      } else if (view.sheet) {
        view = await page.evaluate(() => history.back()).then(look);
      } else if (!isFresh && atFirst.some((kind) => isWanted(screen, kind))) {
        view = await afresh();
      } else return;
    }
  }

  return { explore, tally };
}
