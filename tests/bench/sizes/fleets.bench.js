import { readFileSync } from "node:fs";
import { importGames } from "../../browser/support/endings.js";
import { button, field, shown } from "../../browser/support/test.js";
import { compareSizes, timeStart, timeTapUntil } from "./compare.js";

const KEPT = JSON.parse(readFileSync("tests/saves/v2/fleet-kept.json", "utf8"));
const VERDICT = { selector: ".plate" };

const UPGRADES = ["Captain Sulu (skill 6) 4", "Photon Torpedoes 3", "Antimatter Mines 5"];

/** @param {string} title @param {number} cards four to a ship, until there are the twelve ships that a list may have */
function listOf(title, cards) {
  const ships = Math.min(cards / 4, 12);
  const upgrades = Array.from({ length: cards / ships - 1 }, (_, at) => `- ${UPGRADES[at % UPGRADES.length]}`);
  const ship = (_, at) => [`USS Lantern ${at + 1} (24)`, ...upgrades].join("\n");
  return [title, ...Array.from({ length: ships }, ship)].join("\n\n");
}

compareSizes("cards", [12, 120], {
  prepare: (page) => page.close(),
  async run(context, cards, turn) {
    const [tab] = await timeStart(context, "#/fleet", [{ selector: ".paste" }]);
    await field(tab, "Fleet list or link").fill(listOf(`Fleet No. ${turn}`, cards));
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
