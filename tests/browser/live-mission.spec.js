// Both players on one mission.
import { becomeOwner } from "./support/fleets.js";
import { expectTokens, fly, fromMenu, notice, shipAction, startMission, undo } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { expectInTouch, invite, test } from "./support/phones.js";
import { button, enter, expect, expectAccessible, heading, link, reload, shown, tap } from "./support/test.js";

const FLEET = "Tempest 30\nCaptain Vale (skill 8) 5\n\nHarrow 28\nCaptain Orr (skill 5) 3";
const record = async (phone) => {
  await fromMenu(phone, "Home");
  await link(phone, "History").click();
  return phone.locator(".own-record dd");
};

test("the opponent joins by one scan with their name and fleet, enters their own ships, and both get the result", async ({
  page,
  newPhone,
}) => {
  const bo = await newPhone({ minutesAhead: 5 });
  await becomeOwner(bo, "Bo", FLEET);
  await becomeOwner(page, "Ada", "Lantern 40\nCaptain Ito (skill 7) 4");
  await page.goto("#/mission");
  await tap(page.getByRole("group", { name: "Red side" }), /^Play as Ada/);
  await bo.goto(await invite(page));
  await expect(heading(bo, "Ada v Bo")).toBeVisible();
  await expect(page.getByRole("group", { name: "Blue side" })).toContainText("Tempest, Harrow");
  await expectAccessible(bo);

  await tap(page, "Start game");
  await fly(bo, "Tempest", 2);
  await expectTokens(page, "Tempest", 2);
  await undo(bo).click();
  await expectTokens(page, "Tempest", 1);
  await fly(page, "Lantern", 1);
  await expectTokens(bo, "Lantern", 1);
  for (const hosts of [button(bo, /^Lantern passes/), button(bo, "End round"), undo(bo)]) await expect(hosts).toHaveCount(0);
  await expectAccessible(bo);
  await expectTidy(bo);

  bo.hasSignal = false;
  await fly(bo, "Tempest", 4, 1);
  await shipAction(bo, "Harrow", "Destroy");
  await fly(page, "Tempest", 2, 1);
  await reload(bo);
  await expect(shown(bo)).toContainText("4 taps wait");
  await expectTidy(bo);
  bo.hasSignal = true;
  await expect(notice(bo)).toContainText(/did not count.*already/);
  await expectTokens(page, "Tempest", 4);
  await tap(page, "End mission");
  await expect(heading(bo, "Bo wins")).toBeVisible();
  await expect(button(bo, "Rematch")).toBeHidden();

  await tap(page, "Rematch");
  await expectInTouch(bo);
  await expect(await record(bo)).toHaveText(["1", "0", "126"]);
  await expect(await record(page)).toHaveText(["0", "1", "105"]);
});

test("a first visitor taps a side in play, and the host's next opponent ends the invitation", async ({ page, newPhone }) => {
  const phone = await newPhone();
  await startMission(page);
  await phone.goto(await invite(page));
  await tap(phone, "Blue");
  await fly(phone, "Blue 2", 1);
  await expectTokens(page, "Blue 2", 1);
  await fromMenu(phone, "Ships and players");
  await enter(phone, "Blue player", "Cy");
  await expect(heading(page, /^Cy/)).toBeVisible();
  await page.goto("#/event?game=mission&red=Ada&blue=Di");
  await tap(page, "Get ready to play");
  await expect(shown(phone)).toContainText("The invitation has ended");
  await expect(shown(phone)).not.toContainText("Di ");
});
