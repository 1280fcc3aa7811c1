import { readFileSync } from "node:fs";
import { importGames } from "../../browser/support/endings.js";
import { button, field, shown } from "../../browser/support/test.js";
import { compareSizes, timeStart, timeTapUntil } from "./compare.js";

const KEPT = JSON.parse(readFileSync("tests/saves/v2/fleet-kept.json", "utf8"));
const VERDICT = { selector: ".plate" };

/** @param {string} name @param {number} ships each with four cards */
const listOf = (name, ships) =>
  Array.from(
    { length: ships },
    (_, at) => `USS ${name} ${at + 1} (24)\n- Captain Sulu (skill 6) 4\n- Photon Torpedoes 3\n- Antimatter Mines 5\n`,
  ).join("\n");

compareSizes("ships", [4, 40], {
  prepare: (page) => page.close(),
  async run(context, ships, turn) {
    const [tab] = await timeStart(context, "#/fleet", [{ selector: ".paste" }]);
    await field(tab, "Fleet list or link").fill(listOf(["Ash", "Birch", "Cedar"][turn], ships));
    const time = await timeTapUntil(button(tab, "Check fleet"), VERDICT);
    await tab.close();
    return { "Checking a fleet": time };
  },
});

compareSizes("fleets", [5, 50], {
  async prepare(page, count) {
    await importGames(
      page,
      Array.from({ length: count }, (_, at) => ({ ...KEPT, id: `fleet-${at}` })),
    );
    await page.close();
  },
  async run(context) {
    const [tab, list] = await timeStart(context, "#/fleet", [{ selector: ".shelf .entry" }]);
    const one = await timeTapUntil(shown(tab).locator(".shelf .entry").first(), VERDICT);
    await tab.close();
    return { "Opening Fleets": list, "Opening one of them": one };
  },
});
