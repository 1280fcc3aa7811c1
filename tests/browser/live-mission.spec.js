// Both players on one mission.
import { becomeOwner } from "./support/fleets.js";
import { expectTokens, fly, fromMenu, notice, shipAction, startMission, startWith, undo } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { expectInTouch, invite, test } from "./support/phones.js";
import {
  button,
  closePanel,
  dialog,
  enter,
  expect,
  expectAccessible,
  field,
  heading,
  link,
  reload,
  shown,
  tap,
} from "./support/test.js";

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
  const blue = page.getByRole("group", { name: "Blue side" });
  await expect(blue).toContainText("Tempest, Harrow");
  await expect(blue.getByRole("img", { name: "In touch" })).toBeVisible();
  for (const needless of [button(blue, "Scan a code"), button(page, "Invite")]) await expect(needless).toBeHidden();
  await expectAccessible(bo);

  await tap(page, "Start game");
  await fly(bo, "Tempest", 2);
  await expectTokens(page, "Tempest", 2);
  await undo(bo).click();
  await expectTokens(page, "Tempest", 1);
  await fly(page, "Lantern", 1);
  await expectTokens(bo, "Lantern", 1);
  for (const hosts of [button(bo, /^Lantern passes/), button(bo, "End round"), undo(bo)])
    await expect(hosts).toHaveCount(0);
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

test("a first visitor taps a side in play, and the host's next opponent ends the invitation", async ({
  page,
  newPhone,
}) => {
  const phone = await newPhone();
  await startMission(page);
  await phone.goto(await invite(page));
  await tap(phone, "Blue");
  await fly(phone, "Blue 2", 1);
  await expectTokens(page, "Blue 2", 1);
  await fromMenu(phone, "Ships and players");
  await enter(phone, "Blue player", "Cy");
  await expect(heading(page, "In touch Cy")).toBeVisible();
  await page.goto("#/event?game=mission&red=Ada&blue=Di");
  await tap(page, "Get ready to play");
  await expect(shown(phone)).toContainText("The invitation has ended");
  await expect(shown(phone)).not.toContainText("Di ");
});

async function joinAsBlue(host, phone, red, blue) {
  await startWith(host, red, blue);
  // Back needs somewhere to lead.
  await phone.goto("#/");
  await phone.goto(await invite(host));
  await tap(phone, "Jörg");
  await expectInTouch(phone);
}

test("a guest is offered only what is theirs to enter, in play and in a tie", async ({ page, newPhone }) => {
  const phone = await newPhone();
  await joinAsBlue(page, phone, ["Lantern"], ["Tempest"]);
  await shipAction(page, "Lantern", "Drop Mines");
  for (const piece of ["Lantern", /^Mines.*Lantern/]) {
    await button(phone, piece).first().click();
    await expect(dialog(phone).locator("button, input, summary")).toHaveCount(1);
    await closePanel(phone);
  }
  await tap(phone, "Moves", /Skill/);
  await expect(dialog(phone)).not.toContainText(/Lantern|Ada/);
  await closePanel(phone);
  await tap(phone, "Tokens");

  await fromMenu(page, "Finish now");
  await expect(shown(phone).getByRole("textbox")).toHaveCount(1);
  await enter(phone, "Tempest SP", 30);
  await enter(page, "Lantern SP", 30);
  await expect(heading(phone, "Roll-off")).toBeVisible();
  await expect(shown(phone).locator(".next-steps")).toContainText("on the host's phone");
  await expect(shown(phone).locator(".next-steps button")).toHaveCount(0);

  await tap(page, /^Not over/);
  await fly(page, "Lantern", 4);
  await fly(phone, "Tempest", 4);
  await expectTokens(page, "Tempest", 4);
  await tap(page, "End mission");
  await tap(phone.locator(".tie-pad.blue"), "5");
  await expect(shown(phone).locator(".next-steps")).toContainText("on the host's phone");
  await tap(page.locator(".tie-pad.red"), "4");
  await expect(heading(phone, /Skills at the end/)).toBeVisible();
  await expect(shown(phone).locator(".next-steps").getByRole("button")).toHaveText(["−", "+"]);
  await expectAccessible(phone);
});

test("a guest's typing outlasts the host's play, their sheet never turns into another ship's, and Back does not undo Leave", async ({
  page,
  newPhone,
}) => {
  const phone = await newPhone();
  await joinAsBlue(page, phone, ["Lantern"], ["Tempest", "Harrow"]);
  await fromMenu(phone, "Ships and players");
  await field(phone, "Blue player").fill("Jörg Z");
  await fly(page, "Lantern", 1);
  await expect(phone.locator(".lane.red .here")).toHaveText("1");
  await phone.keyboard.type("ett\n");
  await expect(heading(page, "Jörg Zett")).toBeVisible();
  await closePanel(phone);

  await tap(phone, "Tempest");
  await fromMenu(page, "Ships and players");
  await tap(page, "Remove Tempest");
  await expect(dialog(phone)).toBeHidden();
  await expect(notice(phone)).toContainText("what you had open was closed");

  await fromMenu(phone, "Leave the table");
  await expect(link(phone, "Run an event")).toBeVisible();
  await phone.goBack();
  await expect(phone).not.toHaveURL(/join/);
});

test("at an event, the player who does not keep score is led to the opponent's invitation", async ({
  page,
  newPhone,
}) => {
  const [bo, round] = [await newPhone(), "#/round?v=1&name=Friday+OP&event=k3&round=1&minutes=60&t=1,Ada,Bo&check=ok"];
  await page.goto(round);
  await tap(page, "Ada", "I keep score");
  await bo.goto(round);
  await tap(bo, "Bo", "My opponent keeps score");
  await link(bo, "Scan their invitation").click();
  await enter(bo, "Paste a link", await invite(page));
  await expectInTouch(bo);
  await tap(page, "Start game");
  await fromMenu(page, "Finish now");
  await tap(bo, /^Friday OP/);
  await expect(dialog(bo)).toContainText("60");
  await expect(dialog(bo).locator("button, input")).toHaveCount(1);
});

test("a guest who changes sides takes their name and fleet along, and deleting the game ends its invitation", async ({
  page,
  newPhone,
}) => {
  const bo = await newPhone();
  await becomeOwner(bo, "Bo", FLEET);
  await page.goto("#/mission");
  await bo.goto(await invite(page));
  await tap(bo, "Red");
  await expect(page.getByRole("group", { name: "Red side" })).toContainText("Tempest");
  await fromMenu(bo, "Change seat");
  await tap(bo, "Blue");
  await expect(page.getByRole("group", { name: "Blue side" })).toContainText("Tempest");
  await expect(heading(bo, "Red v Bo")).toBeVisible();
  await fromMenu(page, "History");
  await tap(page, /^Delete .*Red v Bo/);
  await expect(shown(bo)).toContainText("The invitation has ended");
});
