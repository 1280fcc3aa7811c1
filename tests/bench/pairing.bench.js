import { undo } from "../browser/support/games.js";
import { openSave } from "../browser/support/storage.js";
import { button, expect, heading, stored, test } from "../browser/support/test.js";
import { median, ms, report, RUNS, slowed, timeTap } from "./measure.js";
import { afterSixRounds } from "./swiss.js";

for (const count of [12, 128]) {
  test(`pairing ${count} players`, async ({ page }) => {
    await openSave(await slowed(page), afterSixRounds(count));
    const times = [];
    while (times.length < RUNS) {
      // A reload makes each one the page's first pairing, as it would be for an organiser who comes back to the desk.
      await stored(page);
      await page.reload();
      times.push(await timeTap(button(page, "Pair round 7")));
      await expect(heading(page, "Round 7")).toBeVisible();
      await undo(page).tap();
    }
    const time = median(times);
    report(
      `Pairing ${count} players in round 7, tap to paint`,
      ms(time),
      ...(count > 12 ? ["250 ms", time <= 250] : []),
    );
  });
}
