import {
  breakingPoint,
  expectTokens,
  fly,
  fromMenu,
  pledge,
  setTime,
  startEvening,
  startMission,
  timer,
  undo,
} from "./support/games.js";
import { speak } from "./support/german.js";
import { longMission } from "./support/long-games.js";
import { openSave } from "./support/storage.js";
import { expect, field, heading, READY, reload, scan, shown, stored, tap, test } from "./support/test.js";

// A hand-over code is dense, and needs the pixels that any phone has.
test.use({ deviceScaleFactor: 2 });

const code = (page) => page.getByRole("img", { name: "Hand-over code" });

for (const [theirs, offset] of [
  ["ahead", 9000],
  ["behind", -9000],
]) {
  test(`a council goes by QR code to a phone whose clock is ${theirs}`, async ({ page, otherPhone }) => {
    await setTime(page, 0);
    await startEvening(page);
    await breakingPoint(page, "Veil");
    await pledge(page, "Ash Clue");
    await setTime(page, 25);
    await fromMenu(page, "Hand over");

    await setTime(otherPhone, offset);
    await otherPhone.goto(await scan(code(page)));
    await tap(otherPhone, "Play on here");
    await expect(timer(otherPhone)).toHaveText("1:35");
    await setTime(otherPhone, offset + 10);
    await reload(otherPhone);
    await expect(timer(otherPhone)).toHaveText("1:25");
    await expect(undo(otherPhone)).toContainText("Ash +2 Clue");
  });
}

test("a log that is too long for a code gives way to the present position, and says so", async ({
  page,
  otherPhone,
}) => {
  await openSave(page, longMission(302));
  await fromMenu(page, "Hand over");
  await expect(shown(page)).toContainText("cannot undo earlier play");
  await otherPhone.goto(await scan(code(page)));
  await expect(shown(otherPhone)).toContainText("This is the game as it stands");
  await speak(otherPhone, "de");
  await expect(otherPhone.locator(".game-ticket")).toContainText(/Rot gegen Blau.*Runde 102/);
  await speak(otherPhone, "en");
  await tap(otherPhone, "Play on here");
  await expect(heading(otherPhone, "Round 102")).toBeVisible();
  await expectTokens(otherPhone, "Red 2", 1);

  await test.step("a link that lost its end says so", async () => {
    await otherPhone.goto((await field(page, "Link").inputValue()).slice(0, -60));
    await expect(shown(otherPhone).getByRole("alert")).toContainText("cut off");
  });
});

test("long names leave the whole code in sight", async ({ page }) => {
  const [red, blue] = ["First", "Second"].map((last) => `Alexandria+Montgomery-Featherstonehaugh+the+${last}`);
  const event = "name=Friday+Night+Organised+Play+at+the+Long+Shop&event=k3&round=1&minutes=60";
  await page.goto(`#/round?v=1&${event}&t=1,${red},${blue}&check=ok`);
  await tap(page, /the First/, READY, "Start game");
  await fromMenu(page, "Hand over");
  const { y, height } = await code(page).boundingBox();
  expect(y + height).toBeLessThanOrEqual((await shown(page).locator(".dock").boundingBox()).y);
});

test("a game leaves the phone that says so, and comes back as one game", async ({ page, otherPhone }) => {
  await startMission(page);
  await fromMenu(page, "Hand over");
  const first = await field(page, "Link").inputValue();
  await tap(page, "The other phone has it");
  await expect(shown(page)).toContainText("has left this phone");
  expect(await stored(page)).toMatchObject([{ deleted: true }]);
  await tap(page, "Play on here after all");
  await expectTokens(page, "Red 1", 0);

  await otherPhone.goto(first);
  await tap(otherPhone, "Play on here");
  await fly(otherPhone, "Red 1", 2);
  await fromMenu(otherPhone, "Hand over");
  await page.goto(await field(otherPhone, "Link").inputValue());
  await expect(shown(page)).toContainText("takes the place of this phone's earlier position");
  await tap(page, "Play on here");
  await expectTokens(page, "Red 1", 2);
  expect((await stored(page)).filter(({ deleted }) => !deleted)).toHaveLength(1);
  await page.goto(first);
  await tap(page, "Continue that game");
  await expectTokens(page, "Red 1", 2);
});
