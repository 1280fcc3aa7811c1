import {
  dialog,
  expectTokens,
  expectTokensInAll,
  fly,
  fromMenu,
  notice,
  startAnother,
  startMission,
  undo,
} from "./support/games.js";
import { expect, heading, reload, stored, tap, test } from "./support/test.js";

async function twoTabs(page, context) {
  await startMission(page);
  await stored(page);
  const other = await context.newPage();
  await other.goto("#/mission");
  await expectTokens(other, "Red 1", 0);
  return other;
}

test("two tabs show one game, and follow each other to the next", async ({ page, context }) => {
  const other = await twoTabs(page, context);
  await fly(page, "Red 1", 2);
  await expectTokens(other, "Red 1", 2);
  await undo(other).click();
  await expectTokens(page, "Red 1", 1);
  await startAnother(other);
  await tap(other, "Start game");
  await expectTokens(page, "Red 1", 0);
});

test("a tab that missed the other's news loses no action", async ({ page, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const other = await twoTabs(page, context);
  await fly(page, "Red 1", 2);
  await stored(page);
  await fly(other, "Blue 1", 1);
  await expectTokens(other, "Red 1", 2);
  await expectTokens(other, "Blue 1", 1);
  await stored(other);
  await fly(page, "Red 2", 1);
  await expectTokens(page, "Blue 1", 1);
  await reload(page);
  await expectTokensInAll(page, 4);
});

test("when both tabs tap at once, every token lands", async ({ page, context }) => {
  const other = await twoTabs(page, context);
  const flyAll = (tab, side) =>
    tab.evaluate(async (side) => {
      for (let taps = 0; taps < 9; taps++) {
        document.querySelector(`[aria-label="${side} ${(taps % 3) + 1}"] .next`).click();
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    }, side);
  await Promise.all([flyAll(page, "Red"), flyAll(other, "Blue")]);
  for (const tab of [page, other]) await expectTokensInAll(tab, 18);
  await reload(page);
  await expectTokensInAll(page, 18);
});

test.describe("a tab that has not heard the other's news", () => {
  test.beforeEach(({ context }) => context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {})));

  test("gives no token to the ship that took another's place", async ({ page, context }) => {
    const other = await twoTabs(page, context);
    await fromMenu(page, "Ships and players");
    await tap(page, "Remove Red 1");
    await stored(page);
    await fly(other, "Red 2", 1);
    await expect(notice(other)).toContainText("“Red 2 passes Station” did not count");
    await expectTokensInAll(other, 0);
  });

  test("undoes only what its button named, and ends a round once", async ({ page, context }) => {
    await startMission(page);
    await fly(page, "Red 1", 1);
    await stored(page);
    const other = await context.newPage();
    await other.goto("#/mission");
    await expectTokens(other, "Red 1", 1);
    await fly(page, "Blue 1", 1);
    await stored(page);
    await tap(other, "Undo: Red 1 passes Station");
    await expect(notice(other)).toContainText("did not count");
    await expectTokensInAll(other, 2);

    await tap(page, "End round");
    await stored(page);
    await tap(other, "End round");
    await expect(notice(other)).toContainText("“Round 1 ends” did not count");
    await reload(other);
    await expect(heading(other, "Round 2")).toBeVisible();
  });
});

test("a ship's open sheet closes when another tab removes the ship before it", async ({ page, context }) => {
  const other = await twoTabs(page, context);
  await tap(other, "Red 2");
  await expect(dialog(other)).toBeVisible();
  await fromMenu(page, "Ships and players");
  await tap(page, "Remove Red 1");
  await expect(dialog(other)).toBeHidden();
  await expect(notice(other)).toContainText("what you had open was closed");
});
