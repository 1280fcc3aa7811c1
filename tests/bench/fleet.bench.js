import { test } from "../browser/support/test.js";
import { median, report, RUNS, slowed } from "./measure.js";

/** Twelve ships, and then 256 lines of prose that the reader must search for restricted cards. */
function list(kilobytes) {
  const ships = Array.from({ length: 12 }, (_, ship) => `USS Number ${ship} (20)\n- Photon Torpedoes (3)\n\n`).join("");
  const line = "".padEnd((kilobytes * 1000) / 256 - 3, "and here is a remark about how this fleet is flown, ");
  return ships + `${line}\n`.repeat(256);
}

test("fleet check", async ({ page, host }) => {
  host.folders["/pkg/"] = "pkg";
  await (await slowed(page)).goto("/pkg/package.json");
  const time = (text) =>
    page.evaluate(async (text) => {
      const { default: init, checkFleet } = await import("/pkg/rules.js");
      await init();
      const start = performance.now();
      checkFleet(text);
      return performance.now() - start;
    }, text);
  const sizes = [16, 64, 256];
  const times = [];
  await time(list(64));
  for (const size of sizes) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await time(list(size)));
    times.push(median(runs));
  }
  const growth = times[2] / times[0];
  const figures = `${times.map(Math.round).join(", ")} ms; ${growth.toFixed(1)} × for 16 × the text`;
  report("Checking a fleet list of 16, 64, 256 KB", figures, "linear, within 25%", growth <= 16 * 1.25);
});
