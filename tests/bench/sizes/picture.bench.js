import { longMission } from "../../browser/support/long-games.js";
import { openSave } from "../../browser/support/storage.js";
import { button } from "../../browser/support/test.js";
import { compareSizes, timeDownload, timeStart, timeTapUntil } from "./compare.js";

compareSizes("actions in a mission", [60, 600], {
  async prepare(page, actions) {
    await openSave(page, longMission(actions));
    await page.close();
  },
  async run(context, actions) {
    const [tab, story] = await timeStart(context, `#/story?id=long-${actions}`, [{ selector: ".saga-chart" }]);
    const picture = await timeTapUntil(button(tab, "Share picture"), { selector: "canvas[width='1080']" });
    const saving = await timeDownload(button(tab, "Save picture"));
    await tab.close();
    return { "Opening its story": story, "Drawing its picture": picture, "Saving that": saving };
  },
});
