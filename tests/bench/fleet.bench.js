import { test } from "../browser/support/test.js";
import { median, report, RUNS, slowed } from "./measure.js";

/** Twelve ships, and then 256 lines of prose that the reader must search for restricted cards. */
function list(kilobytes) {
  const ships = Array.from({ length: 12 }, (_, ship) => `USS Number ${ship} (20)\n- Photon Torpedoes (3)\n\n`).join("");
  const line = "".padEnd((kilobytes * 1000) / 256 - 3, "and here is a remark about how this fleet is flown, ");
  return ships + `${line}\n`.repeat(256);
}

/** Each as one line, and as 125 lines that are just short enough to be read. */
const REPEATS = ["a ", "a 100 ", "1 ", "[", "a, ", "a-"].flatMap((word) => [
  "".padEnd(250_000, word),
  `${"".padEnd(1990, word)}\n`.repeat(125),
]);

test("fleet check", async ({ page, host }) => {
  host.folders["/pkg/"] = "pkg";
  await (await slowed(page)).goto("/pkg/package.json");
  const time = (text) =>
    page.evaluate(async (text) => {
      const { default: init, checkFleet } = await import("/pkg/rules.js");
      await init();
      const start = performance.now();
      try {
        checkFleet(text);
      } catch (refusal) {
        // Most repeated words are no fleet, and their refusal is what is timed.
        if (!/not a fleet list/.test(refusal.message)) throw refusal;
      }
      return performance.now() - start;
    }, text);
  const typical = async (text) => {
    const runs = [];
    while (runs.length < RUNS) runs.push(await time(text));
    return median(runs);
  };
  const times = [];
  await time(list(64));
  for (const size of [16, 64, 256]) times.push(await typical(list(size)));
  const growth = times[2] / times[0];
  const figures = `${times.map(Math.round).join(", ")} ms; ${growth.toFixed(1)} × for 16 × the text`;
  report("Checking a fleet list of 16, 64, 256 KB", figures, "linear, within 25%", growth <= 16 * 1.25);

  let slowest = 0;
  for (const text of REPEATS) slowest = Math.max(slowest, await typical(text));
  const ratio = slowest / times[2];
  const repeated = `${Math.round(slowest)} ms; ${ratio.toFixed(1)} × prose`;
  report("Checking 250 KB of one repeated word or sign, at its slowest", repeated, "within 4 × prose", ratio <= 4);
});
