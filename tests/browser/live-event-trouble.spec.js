// An event on phones, with slips of the finger and corrections.
import { openPlayer, openTab, ticket, unfold } from "./support/desk.js";
import { fly, fromMenu, timer } from "./support/games.js";
import { checkIn, hearsOfGame, openRoom, roomCode, test } from "./support/phones.js";
import { button, closePanel, dialog, enter, expect, link, shown, tap } from "./support/test.js";

test("a player who made their phone the big screen by mistake goes back and checks in", async ({ page, newPhone }) => {
  const [address, phone] = [await openRoom(page), await newPhone()];
  await phone.goto("#/");
  await phone.goto(address);
  await tap(phone, "Use as the big screen", "Back");
  await link(phone, "Back to your event").click();
  await expect(button(phone, "Check in")).toBeVisible();
});

test("no big screen asks tables that are in touch to scan again, and a game outlasts a corrected name", async ({
  page: desk,
  newPhone,
}) => {
  test.setTimeout(120_000);
  const address = await openRoom(desk);
  const [ada, bo, tv] = [await newPhone(), await newPhone(), await newPhone()];
  await Promise.all([checkIn(ada, address, "Ada"), checkIn(bo, address, "Ob"), tv.goto(address)]);
  await tap(tv, "Use as the big screen");
  await tap(desk, "Pair round 1", "Start in 5 min", "Start now", "+5 min");
  const wall = await desk.context().newPage();
  await wall.goto("#/desk/screen");
  for (const screen of [wall, tv]) {
    await expect(screen.getByRole("timer").last()).toContainText(/^6[345]:/);
    await expect(screen.locator(".wall-code")).not.toHaveClass(/wall-again/);
  }
  await Promise.all([wall.close(), tv.close()]);

  await tap(ada, "Play at table 1");
  await expect(ticket(desk, 1)).toContainText("Setting up");
  await hearsOfGame(bo);
  await tap(bo, "Play at table 1");
  await expect(shown(ada)).toContainText("USS Ob");
  await tap(ada, "Start game");
  await fly(ada, "USS Ada", 1);
  await openPlayer(desk, "Ob");
  await enter(dialog(desk), "Name", "Bo");
  await closePanel(desk);
  await openTab(desk, "Round");
  await fromMenu(ada, "The event");
  await expect(ada.locator(".own-table")).toContainText("Bo");
  await tap(desk, "+5 min");
  await expect(timer(bo)).toContainText(/^6[789]:/);
  await test.step("after a new room code, the guest who taps first is still the guest", async () => {
    await fromMenu(desk, "Players' phones");
    await unfold(dialog(desk));
    await tap(dialog(desk), "End the invitation");
    await closePanel(desk);
    const fresh = await roomCode(desk);
    for (const phone of [bo, ada]) {
      await phone.goto(fresh);
      await tap(phone, "Check in");
      await tap(desk, "Give it the seat");
      if (phone === bo) await tap(bo, "Play at table 1");
    }
    await expect(bo).toHaveURL(/join\?game=mission/);
    await hearsOfGame(bo);
  });
  await tap(ada, "Return to this event's game");
  await fromMenu(ada, "Finish now");
  for (const phone of [ada, bo]) await tap(phone, "Confirm result");
  await expect(bo.locator(".own-table")).toContainText("Counted: you lost");
});
