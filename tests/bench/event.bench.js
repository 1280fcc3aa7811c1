// 128 simulated phones play a round through one slowed desk.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { createEvent, draw } from "../browser/support/desk.js";
import { openRoom } from "../browser/support/phones.js";
import { APP_PATH, button, expect, precached, tap } from "../browser/support/test.js";
import { median, ms, report, reportRatio, slowed, test, timeTap } from "./measure.js";

test.use({ withRelay: true });

const COUNT = 128;
const CROWD = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/examples/crowd`;

test("an event on phones", async ({ page: desk, browser, baseURL, host }) => {
  const alone = await browser.newPage({ baseURL });
  for (const page of [desk, alone]) {
    await (await slowed(page)).goto("");
    await precached(page);
  }
  await createEvent(
    alone,
    Array.from({ length: COUNT }, (_, at) => `Player ${at + 1}`),
  );
  await draw(alone, 1);
  await tap(alone, "Show pairings", "Start clock");

  const relay = `ws://127.0.0.1:${host.port}${APP_PATH}mqtt`;
  const crowd = spawn(CROWD, [relay, await openRoom(desk), `${COUNT}`], { stdio: ["ignore", "pipe", "inherit"] });
  const [said, begun] = [{ seated: [], paired: [], counted: [] }, Date.now()];
  createInterface(crowd.stdout).on("line", (line) => said[line.split(" ")[0]].push(Number(line.split(" ")[1])));
  const all = (what) => expect.poll(() => said[what].length, { timeout: 90_000, intervals: [100] }).toBe(COUNT);
  try {
    await all("seated");
    report(`${COUNT} phones check in at once`, ms(Date.now() - begun));
    await draw(desk, 1);
    await desk.evaluate(() => addEventListener("pointerup", () => (window.lifted = Date.now()), { capture: true }));
    await tap(desk, "Show pairings");
    await all("paired");
    const reach = Math.max(...said.paired) - (await desk.evaluate(() => window.lifted));
    report("Pairings reach the last of them", ms(reach), "2 s", reach <= 2000);

    await tap(desk, "Start clock");
    const times = [[], []];
    while (said.counted.length < COUNT * 0.8) {
      for (const [at, page] of [desk, alone].entries()) {
        times[at].push(await timeTap(button(page, /^(Pause|Resume)$/)));
        await page.waitForTimeout(300);
      }
    }
    reportRatio(`The desk's taps while results arrive, median of ${times[0].length}`, ...times.map(median), 1.25);
    await all("counted");
    report("Results counted, with the right winner", `${said.counted.length / 2} of ${COUNT / 2}`, "all", true);
  } finally {
    crowd.kill();
    await alone.close();
  }
});
