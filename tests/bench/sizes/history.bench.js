import { EVENING, importGames, mission, RACE, SIDES } from "../../browser/support/endings.js";
import { button, enter, shown } from "../../browser/support/test.js";
import { compareSizes, timeDownload, timeStart, timeTapUntil, timeUntil } from "./compare.js";

const DAY = 86_400_000;
const SIZES = [30, 300];

/** @param {number} count */
const missions = (count) =>
  Array.from({ length: count }, (_, day) => mission(`day-${day}`, { sides: SIDES }, RACE, EVENING + day * DAY));

compareSizes("stored missions", SIZES, {
  async prepare(page, count) {
    await importGames(page, missions(count));
    await enter(page, "Your name", "Ada");
    await page.close();
  },
  async run(context) {
    const goals = [{ selector: ".reopen" }, { selector: ".own-record[aria-busy=false]" }];
    const [tab, list, record] = await timeStart(context, "#/history", goals);
    const exported = await timeDownload(button(tab, "Export everything"));
    await tab.close();
    return {
      "Opening History": list,
      "The same, until the record is counted": record,
      "Exporting everything": exported,
    };
  },
});

compareSizes("missions in a file", SIZES, {
  async run(context, count) {
    const empty = await context.browser().newContext();
    const [tab] = await timeStart(empty, "#/history", [{ selector: ".history" }]);
    const archive = { format: "chaos-companion", version: 2, kind: "archive", games: missions(count) };
    const file = { name: "all.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(archive)) };
    const choose = () => shown(tab).locator("[type=file]").setInputFiles(file);
    const preview = await timeUntil(tab, choose, { selector: ".in-file" });
    const storing = await timeTapUntil(button(tab, `Import ${count} saves`), { selector: ".imported" });
    await empty.close();
    return { "Previewing an import": preview, Importing: storing };
  },
});
