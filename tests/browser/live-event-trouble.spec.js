// An event on phones, with slips of the finger and corrections.
import { createEvent, enterResult, openPlayer, openTab, pair, ticket, unfold } from "./support/desk.js";
import { fingerOn } from "./support/finger.js";
import { expectTokens, fly, fromMenu, timer } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { checkIn, hearsOfGame, knowsOfGame, openRoom, roomCode, test } from "./support/phones.js";
import {
  button,
  closePanel,
  dialog,
  enter,
  expect,
  field,
  go,
  heading,
  link,
  reload,
  shown,
  tap,
} from "./support/test.js";

test("a player who made their phone the big screen by mistake goes back and checks in", async ({ page, newPhone }) => {
  const [address, phone] = [await openRoom(page), await newPhone()];
  await phone.goto("#/");
  await phone.goto(address);
  await tap(phone, "Use as the big screen", "Back");
  await link(phone, "Back to your event").click();
  await expect(button(phone, "Check in")).toBeVisible();
});

test("a phone that has checked in is led from the event's page to its table, and with no signal to the round's code", async ({
  page: desk,
  newPhone,
}) => {
  const [address, phone] = [await openRoom(desk), await newPhone()];
  await expect(button(desk, /^Phones in touch/)).toBeVisible();
  await expect(button(desk, "Players' phones")).toBeHidden();
  await link(desk, "Share the event's page").click();
  await unfold(desk);
  const eventPage = await field(desk, "Link").inputValue();
  await phone.goto(eventPage);
  await expect(link(phone, "Check-in code")).toBeVisible();
  await checkIn(phone, address, "Ada");

  await phone.goto(eventPage);
  await reload(phone);
  await expect(link(phone, "Back to your event")).toBeVisible();
  await expect(phone.locator(".dock > *")).toHaveCount(1);
  await phone.goto("#/event?game=mission&name=Saturday+OP&event=another");
  await expect(button(phone, "Get ready to play")).toBeVisible();
  await phone.goto("#/");
  await expect(link(phone, /^Your event/)).toBeVisible();
  await link(phone, "Back to your event").click();
  await expect(link(phone, "Scan the round's code")).toBeHidden();
  phone.hasSignal = false;
  await reload(phone);
  await expect(link(phone, "Scan the round's code")).toBeVisible();
  await tap(phone, "Stop following this event");
  await phone.goto(eventPage);
  await expect(button(phone, "Get ready to play")).toBeVisible();
});

test("a player who is listed by a longer name is asked, and is not entered twice", async ({ page: desk, newPhone }) => {
  await createEvent(desk, ["Alexandria Montgomery-Smythe", "Alexandria Montague", "Bo"]);
  const [address, listed, stranger] = [await roomCode(desk), await newPhone(), await newPhone()];
  for (const phone of [listed, stranger]) {
    await phone.goto(address);
    await field(phone, "Your name").fill("alexandria");
    await tap(phone, "Check in");
    await expect(button(phone, /^Alexandria/)).toHaveCount(2);
  }
  await expect(listed.locator(".dock button")).toHaveCount(0);
  await expectTidy(listed);
  await tap(listed, "Alexandria Montague");
  await expect(listed.locator(".own-table")).toContainText("Alexandria Montague");
  await expect(button(listed, "Send my fleet")).toBeHidden();
  await expect(desk.locator(".console-title")).toHaveText("1 of 3 checked in");
  await expect(button(stranger, /^Alexandria/)).toHaveText(["Alexandria Montgomery-Smythe"]);
  await tap(stranger, "I am not on the list");
  await expect(desk.locator(".console-title")).toHaveText("2 of 4 checked in");
});

test("a slow second tap on Check in answers no question", async ({ page: desk, newPhone }) => {
  const surnames = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"];
  await createEvent(
    desk,
    surnames.map((surname) => `Sam ${surname}`),
  );
  const phone = await newPhone();
  await phone.goto(await roomCode(desk));
  await enter(phone, "Your name", "Sam");
  const finger = await fingerOn(phone);
  const point = await finger.aim(button(phone, "Check in"));
  await finger.drum(550, [point, point]);
  await tap(phone, "Sam Oak");
  await expect(phone.locator(".own-table")).toContainText("Sam Oak");
  await expect(desk.locator(".console-title")).toHaveText("1 of 6 checked in");
});

test("a finalist's phone names the final", async ({ page: desk, newPhone }) => {
  await createEvent(desk, ["Ada", "Bo", "Cy", "Di"], async () => {
    await enter(desk, "Number of rounds", 1);
    await tap(desk, "Top 2");
  });
  const phone = await newPhone();
  await checkIn(phone, await roomCode(desk), "Ada");
  const { tables } = await pair(desk, 1);
  await expect(phone.locator(".own-table > .eyebrow")).toHaveText("Battle Round 1");
  for (const [at, players] of tables.entries()) await enterResult(desk, at + 1, players.toSorted(), [150 - at, 40]);
  await tap(desk, "Pair: Final", "Show pairings");
  await expect(phone.locator(".own-table > .eyebrow")).toHaveText("Final");
});

test.describe("at a table of two phones", () => {
  async function inPlay(desk, newPhone) {
    const [address, ada, bo] = [await openRoom(desk), await newPhone(), await newPhone()];
    await Promise.all([checkIn(ada, address, "Ada"), checkIn(bo, address, "Bo")]);
    await tap(desk, "Pair round 1", "Start in 5 min", "Start now");
    await tap(ada, "Play at table 1");
    await hearsOfGame(bo);
    await tap(bo, "Play at table 1");
    await expect(shown(ada)).toContainText("USS Bo");
    await tap(ada, "Start game");
    await fly(ada, "USS Ada", 1);
    await expectTokens(bo, "USS Ada", 1);
    return [ada, bo];
  }

  test("the host and the guest can both stop following the event", async ({ page: desk, newPhone }) => {
    for (const phone of await inPlay(desk, newPhone)) {
      await fromMenu(phone, "Home");
      await link(phone, "Back to your event").click();
      await tap(phone, "Stop following this event");
      await expect(heading(phone, "Chaos Companion")).toBeVisible();
    }
  });

  test("a host who ended the invitation returns to their own game", async ({ page: desk, newPhone }) => {
    const [ada, bo] = await inPlay(desk, newPhone);
    await fromMenu(ada, "Invite");
    await tap(ada, "End the invitation");
    await closePanel(ada);
    await expect(shown(bo)).toContainText("The invitation has ended");
    for (const phone of [ada, bo]) await expect.poll(() => knowsOfGame(phone)).toBe(false);
    await go(bo, "#/join?game=desk");
    await tap(bo, "Return to this event's game");
    await hearsOfGame(ada);
    await fly(ada, "USS Ada", 2, 1);
    await fromMenu(ada, "The event");
    await expect(link(ada, "Join your opponent's game")).toBeVisible();
    await tap(ada, "Return to this event's game");
    await expectTokens(ada, "USS Ada", 2);
  });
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
    await expect(screen.locator(".wall-code")).toContainText("Only if your phone shows no table.");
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
