// A player's way through an event, on which their fleet is asked for once.
import { addCard, becomeOwner, pasteFleet } from "./support/fleets.js";
import { setTime } from "./support/games.js";
import {
  button,
  closePanel,
  dialog,
  enter,
  expect,
  field,
  heading,
  link,
  READY,
  reload,
  scan,
  shown,
  stored,
  tap,
  test,
} from "./support/test.js";

const SPRING = "#/event?game=mission&name=Spring+League&event=k3&bar=Cloaked+Mines";
const round = (number, table) =>
  `#/round?v=1&name=Spring+League&event=k3&round=${number}&minutes=60&t=${table}&check=ok`;
const ASH = "USS Ash 20\nCloaked Mines 3\n\nUSS Birch 20\n\nUSS Cedar 20";

const ownFleet = (page) => page.locator(".own-fleet");
const ownCode = (page) => scan(page.getByRole("img", { name: "QR code of your name and fleet" }));

async function expectShips(page, colour, ships) {
  await tap(page, "Edit ships");
  for (const [at, [name, skill, sp]] of ships.entries()) {
    await expect(field(page, `Name of ${colour} ship ${at + 1}`)).toHaveValue(name);
    await expect(field(page, `${name} Captain Skill`)).toHaveValue(String(skill));
    await expect(field(page, `${name} SP`)).toHaveValue(String(sp));
  }
  await closePanel(page);
}

test.beforeEach(({ page }) => setTime(page, 0));

test("a player goes from an event's link, through building a fleet, to a second game that asks nothing", async ({
  page,
  otherPhone: desk,
}) => {
  await test.step("she builds it from her cards, and the event's ruling meets her as she types", async () => {
    await page.goto(SPRING);
    await link(page, "Check it").click();
    await tap(page, /^Build a fleet/);
    await addCard(page, "Lantern", 26);
    await addCard(page, "Sulu", 4, 6);
    await field(page, "Name").fill("cloa");
    await expect(button(dialog(page), "Illegal: Cloaked Mines")).toBeVisible();
    await addCard(page, "Photon Torpedoes", 5);
    await tap(dialog(page), "Ship");
    await addCard(page, "Vigil", 20);
    await tap(dialog(page), "Ship");
    await addCard(page, "Kestrel", 22);
    await addCard(page, "Kira", 3, 5);
    await expect(dialog(page).getByRole("status")).toContainText(/80 of 130 SP.*Kestrel.*25 SP/);
    await tap(dialog(page), "Done");
    await enter(page, "Your name", "Ada");
    await tap(page, "Back to the event");
    await expect(ownFleet(page)).toContainText(/80 SP\s+Meets this event's limits/);
  });

  await test.step("the first game has her fleet, and asks for the one Skill that it lacks", async () => {
    await page.goto(round(1, "1,Ada,Bo"));
    await tap(page, READY, "Edit ships");
    await enter(page, "Vigil Captain Skill", 2);
    await closePanel(page);
    await tap(page, "Start game", "Menu", "Finish now");
    await stored(page);
  });

  const ships = [
    ["Lantern", 6, 35],
    ["Vigil", 2, 20],
    ["Kestrel", 5, 25],
  ];
  await test.step("the second game asks nothing, by the round's code or by the event's link", async () => {
    await page.goto("about:blank");
    await page.goto(round(2, "4,Cy,Ada"));
    await tap(page, READY);
    await expectShips(page, "Blue", ships);
    await page.goto(SPRING);
    await tap(page, READY);
    await expect(field(page, "Red player")).toHaveValue("Ada");
    await expectShips(page, "Red", ships);
  });

  await test.step("nor does a new game at that event", async () => {
    await tap(page, "Start game", "Menu", "New game", "Start another game");
    await expect(field(page, "Red player")).toHaveValue("Ada");
    await expectShips(page, "Red", ships);
  });

  await test.step("her code and her list have that Skill too", async () => {
    await page.goto("#/fleet");
    await link(page, "My code").click();
    await desk.goto(await ownCode(page));
    await expect(shown(desk)).toContainText(/Ada.*Lantern.*Skill 6.*Vigil.*Skill 2/s);
    await page.goBack();
    await tap(page, /^Lantern fleet/);
    await expect(button(page, "Skill 2 of Vigil")).toBeVisible();
  });
});

test("an event has a fleet and rulings of its own, and neither lingers anywhere else", async ({ page, otherPhone }) => {
  await becomeOwner(page, "Ada", ASH);
  await page.goto(SPRING);
  await expect(ownFleet(page)).toContainText("Illegal: Cloaked Mines");
  await link(page, "Change").click();
  await pasteFleet(page, "IKS Elm 30\nCloaked Mines 3");
  await tap(page, /^Cloaked Mines/, "Remove it", "Back to the event");
  await reload(page);
  await expect(ownFleet(page)).toContainText(/IKS Elm fleet, 30 SP\s+Meets this event's limits/);
  await link(page, "Check-in code").click();
  await otherPhone.goto(await ownCode(page));
  await expect(shown(otherPhone)).toContainText(/Ada.*IKS Elm/s);
  await page.goBack();
  await tap(page, READY);
  await expect(shown(page)).toContainText("IKS Elm");

  await page.goto("#/fleet");
  await expect(button(page, /^IKS Elm fleet/)).toBeVisible();
  await tap(page, /^USS Ash fleet.*Meets the limits.*Your choice/, "Build sheet");
  await expect(page.locator(".stamp")).toHaveText("Meets the limits · 63 of 130 SP");
  await expect(page.locator(".blanks p")).toHaveText(["PlayerAda", "Event", "Date"]);
});

test("an earlier fleet's cards build the next one with no typing, and a slip loses nothing", async ({ page }) => {
  await becomeOwner(page, "Ada", "USS Ash 20\nCaptain Wu (skill 7) 4\nWorf 3");
  await page.goto("#/fleet");
  await tap(page, /^Build a fleet/, "USS Ash 20 SP", "Add it");
  await tap(dialog(page), "Wu 4 SP", "Add it", "Worf 3 SP");
  await field(page, "SP").fill("four");
  await tap(page, "Add it");
  await expect(dialog(page).getByRole("alert")).toContainText("whole number");
  await reload(page);
  await expect(field(page, "Name")).toHaveValue("Worf");
  await enter(page, "SP", 4);
  await closePanel(page);
  await expect(page.locator(".plate")).toContainText("28 of 130 SP");
  await expect(button(page, "Skill 7 of USS Ash")).toBeVisible();
});

test("fleets that came in at the table are offered again", async ({ page }) => {
  await page.goto("#/me");
  await enter(page, "Your name", "Ada");
  await page.goto("#/event?game=mission&red=Ada&red-ship=Lantern,6,35&blue=Bo&blue-ship=Harrow,4,30");
  await tap(page, READY, "Start game", "Menu", "Finish now");
  await page.goto("#/fleet");
  await expect(heading(page, "Played on this device")).toBeVisible();
  await expect(page.locator(".entry")).toHaveText([
    /^Lantern fleet.*35 SP · Your choice/,
    /^Harrow fleet.*Bo · 1 ship/,
  ]);
  await tap(page, /^Harrow fleet/);
  await expect(button(page, "Skill 4 of Harrow")).toBeVisible();
});
