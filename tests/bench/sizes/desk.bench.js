import { draw, fillResult, ticket } from "../../browser/support/desk.js";
import { openSave } from "../../browser/support/storage.js";
import { button, dialog, stored } from "../../browser/support/test.js";
import { afterSixRounds } from "../swiss.js";
import { compareSizes, timeStart, timeTapUntil } from "./compare.js";

compareSizes("players in round 7", [12, 128], {
  async prepare(page, players) {
    await openSave(page, afterSixRounds(players));
    await draw(page, 7);
    await stored(page);
    await page.close();
  },
  async run(context, _, turn) {
    const [desk, opening] = await timeStart(context, "#/desk", [{ selector: ".ticket" }]);
    const table = ticket(desk, turn + 1);
    const players = (await table.locator(".name").allTextContents()).map((name) => name.trim());
    const form = await timeTapUntil(table, { selector: "dialog[open]" });
    await fillResult(dialog(desk), players, [150, 90]);
    const done = { selector: ".ticket.done", text: players[0] };
    const result = await timeTapUntil(button(desk, "Confirm result"), done);
    const standings = await timeTapUntil(button(desk, "Standings"), { selector: ".standings tbody tr" });
    await stored(desk);
    await desk.close();
    return {
      "Opening the desk": opening,
      "Opening a result's form": form,
      "Confirming a result": result,
      "Showing the standings": standings,
    };
  },
});
