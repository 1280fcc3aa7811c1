// Every House on its own phone.
import { felt } from "./support/device.js";
import {
  breakingPoint,
  expectChaos,
  finishChores,
  fromMenu,
  HOUSES,
  notice,
  pledge,
  startEvening,
  timer,
} from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { expectInTouch, expectTotal, give, invite, joinAs, sleep, test } from "./support/phones.js";
import {
  button,
  closePanel,
  dialog,
  enter,
  expect,
  expectAccessible,
  go,
  heading,
  link,
  reload,
  scan,
  shown,
  stored,
  tap,
} from "./support/test.js";

const TV = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false, deviceScaleFactor: 1 };
const seconds = async (page) =>
  (await timer(page).textContent()).split(":").reduce((sum, part) => sum * 60 + Number(part), 0);

async function tableOfTwo(host, phone) {
  await startEvening(host, 3, ["Ash", "Briar"]);
  const address = await invite(host);
  await joinAs(phone, address, "Briar");
  return address;
}

test("an evening on five phones and a TV goes through a restart of the relay, a reload of the host and a phone that sleeps", async ({
  page,
  host,
  newPhone,
}) => {
  test.slow();
  await startEvening(page, 9, HOUSES.slice(0, 5));
  expect(host.relay.connections).toBe(0);
  const address = await invite(page);
  const phones = [
    await newPhone(),
    await newPhone(),
    await newPhone({ minutesAhead: 7 }),
    await newPhone({ minutesAhead: -4 }),
  ];
  const [[ash, briar, cinder, dune], tv] = [phones, await newPhone(TV)];
  for (const [seat, phone] of phones.entries()) await joinAs(phone, address, HOUSES[seat]);
  await tv.goto(address);
  await tap(tv, "Just watch");
  const all = [page, ...phones, tv];

  await test.step("Houses pledge for themselves, and the host for Ember", async () => {
    await breakingPoint(page, "Veil");
    await Promise.all([give(ash, "Clue"), give(cinder, "Influence"), give(dune, "Position")]);
    await pledge(page, "Ember Card");
    await expectTotal(all, 5);
    await tap(dune, "Take back my Position");
    await expectTotal(all, 4);
    await give(ash, "Clue");
    await give(ash, "Luxury");
    await expect(notice(ash)).toContainText("Ash has given");
    await tap(page, "Pause");
    await expect(heading(cinder, /Paused/)).toBeVisible();
    await expect(heading(dune, /Paused/)).toBeVisible();
    expect([await seconds(cinder), await seconds(dune)]).toEqual(Array(2).fill(await seconds(page)));
  });

  await test.step("the relay restarts", async () => {
    await host.relay.stop();
    await expect(shown(briar)).toContainText(/Out of touch since \d/);
    await give(briar, "Luxury");
    await pledge(page, "Ember Position");
    await reload(briar);
    await expect(shown(briar)).toContainText("1 tap waits");
    await host.relay.start();
    await expectTotal(all, 8);
  });

  await test.step("the host reloads, and a phone sleeps through the verdict", async () => {
    const wake = await sleep(dune);
    await Promise.all([reload(page), give(cinder, "Card")]);
    await expectTotal([page, ash, tv], 9);
    await expect(page.getByRole("group", { name: "Dune" }).getByRole("img", { name: "Out of touch" })).toBeVisible();
    await tap(page, "Review", "Resolve", "Pay and reward");
    await tap(ash, "1 Momentum");
    await expect(button(page.getByRole("group", { name: /Ash/ }), "1 Momentum")).toHaveAttribute(
      "aria-pressed",
      "true",
    );
    await expect(shown(cinder)).toContainText("1 Influence and 1 card");
    await finishChores(page);
    await wake();
    await expect(shown(dune)).toContainText("Breach, radius 1");
    await expect(shown(ash)).toContainText("you gave 2 Clues, and took 1 Momentum");
  });

  await test.step("a pledge that arrives late waits at the review", async () => {
    await breakingPoint(page, "Forge", 3);
    await expectTotal(phones, 0);
    briar.hasSignal = false;
    await give(briar, "Order");
    await give(briar, "Material");
    await tap(page, "Review");
    briar.hasSignal = true;
    await expect(notice(briar)).toContainText("waits for the host");
    await expect(heading(page, /arrived late/)).toBeVisible();
    await expectAccessible(page);
    await tap(page, /^Count it: Briar \+1 Order/, /^Leave out: Briar \+1 Material/);
    await expect(notice(briar)).toContainText("did not count");
    await expect(heading(page, /^1 of 9/)).toBeVisible();
    await tap(page, "Resolve");
    await finishChores(page);
  });

  await fromMenu(page, "Finish game");
  await expect(heading(tv, "The game is finished")).toBeVisible();
  await link(dune, /chronicle/).click();
  await expect(shown(dune)).toContainText(/Veil.*Forge/s);
  const save = (phone, id) => phone.evaluate((id) => chaosShell.readSave(id), id);
  const [{ id }] = await stored(page);
  for (const phone of phones) await expect.poll(() => save(phone, id)).toBe(await save(page, id));
});

test("the sand sounds on a House's phone, also away from its screen, and joining replaces nothing there", async ({
  page,
  newPhone,
}) => {
  const phone = await newPhone({ minutesAhead: 3 });
  await startEvening(phone, 5, ["Own", "Game"]);
  await tableOfTwo(page, phone);
  await breakingPoint(page, "Accord");
  await give(phone, "Luxury");
  await expectInTouch(phone);
  await fromMenu(phone, "Home");
  await expect(phone.locator("#council-status")).toContainText("Chaos 0");
  await expect(phone.getByRole("navigation", { name: "Running clocks" })).toContainText(/Council [12]:/);
  await phone.waitForFunction(() => window.device.audio?.state === "running");
  phone.hasSignal = false;
  await phone.clock.fastForward(2 * 60_000);
  await expect.poll(async () => (await felt(phone)).tones).toBe(6);
  phone.hasSignal = true;
  await link(phone, "Back to your council table").click();
  await expectInTouch(phone);
  await expectTotal([phone], 1);
});

test("a seat is held across a second scan until the host frees it, and an ended invitation says so", async ({
  page,
  host,
  newPhone,
}) => {
  const [phone, other] = [await newPhone(), await newPhone()];
  const address = await tableOfTwo(page, phone);
  const again = await phone.context().newPage();
  await again.goto(address);
  await expectInTouch(again);
  await again.close();
  await expectInTouch(phone);

  await other.goto(address);
  await tap(other, /^Briar\s+Taken/);
  await expect(notice(other)).toContainText("Another phone plays Briar");
  await fromMenu(page, "Invite");
  await expect(dialog(page)).toContainText(/Ash\s*No phone\s*Briar\s*In touch.*1 more screen/);
  await tap(page, "Free the seat of Briar");
  await expect(heading(phone, "Tap your House")).toBeVisible();
  await tap(other, "Briar");
  await expectInTouch(other);
  // This way back has no key in its address.
  await fromMenu(other, "Home");
  await link(other, "Back to your council table").click();
  await expectInTouch(other);

  await tap(page, "End the invitation");
  for (const screen of [shown(phone), shown(other), dialog(page)])
    await expect(screen).toContainText("The invitation has ended");
  // Only the host stays, to tell those who were away.
  await expect.poll(() => host.relay.connections).toBe(1);
  await phone.reload();
  await expect(shown(phone).getByRole("alert")).toContainText("The invitation has ended");
  await closePanel(page);
  expect(await invite(page)).not.toBe(address);
});

test("a TV window beside the host's makes no pledge count twice", async ({ page, context, newPhone }) => {
  const phone = await newPhone();
  await tableOfTwo(page, phone);
  await breakingPoint(page, "Veil");
  const tv = await context.newPage();
  await tv.goto("#/council/tv");
  await give(phone, "Card");
  await expectTotal([page, tv, phone], 1);
  await pledge(page, "Ash Clue");
  await expectTotal([phone], 3);
  await tv.close();
  await give(phone, "Card");
  await expectInTouch(phone);
  await expectTotal([page, phone], 4);
});

test("when the host is gone for good, a follower carries on with its own waiting pledge and the same sand", async ({
  page,
  newPhone,
}) => {
  const phone = await newPhone({ minutesAhead: 30 });
  await tableOfTwo(page, phone);
  await breakingPoint(page, "Veil");
  await pledge(page, "Ash Clue");
  await expectTotal([phone], 2);
  await page.close();
  await give(phone, "Card");
  await expect(button(phone, "Help")).toBeVisible();
  await fromMenu(phone, "Leave the table");
  await expect(dialog(phone)).toContainText("Briar +1 Card");
  await expectAccessible(phone);
  await tap(phone, "Carry on with this phone");
  await expect(button(phone, "Review")).toBeVisible();
  await expectTotal([phone], 3);
  expect(await seconds(phone)).toBeGreaterThan(0);
  await reload(phone);
  await tap(phone, "Review", "Resolve");
  await finishChores(phone);
  await expectChaos(phone, 3);
  expect((await stored(phone)).filter(({ deleted }) => !deleted)).toHaveLength(1);
});

test("one tap carries on and invites the others to that game, whatever this phone was playing", async ({
  page,
  newPhone,
}) => {
  const [phone, other] = [await newPhone(), await newPhone()];
  await startEvening(phone, 5, ["Own", "Game"]);
  await tableOfTwo(page, phone);
  await fromMenu(page, "Invite");
  await tap(page, "End the invitation");
  await tap(phone, "Help", "Carry on and invite the others");
  await expect(dialog(phone)).toContainText("Scan this");
  await joinAs(other, await scan(phone.getByRole("img", { name: "Invitation code" })), "Ash");
  await closePanel(phone);
  await expectChaos(phone, 0);
  await phone.goBack();
  await expect(phone).not.toHaveURL(/join/);
});

test("all of eight Houses are in sight, and handing the game over ends its invitation", async ({ page, newPhone }) => {
  const phone = await newPhone();
  await page.goto(`#/event?game=council&houses=${HOUSES},Gale,Holt`);
  await tap(page, "Start the game");
  await phone.goto(await invite(page));
  await expect(button(phone, "Holt")).toBeVisible();
  const [last, watch] = [await button(phone, "Holt").boundingBox(), await button(phone, "Just watch").boundingBox()];
  expect(last.y + last.height).toBeLessThan(watch.y);
  await tap(phone, "Holt");
  await expectInTouch(phone);
  await fromMenu(page, "Hand over");
  await tap(page, "The other phone has it");
  await expect(shown(phone)).toContainText("The invitation has ended");
});

test("a damaged link and a dead one each say why, and leave the phone at its table", async ({ page, newPhone }) => {
  const phone = await newPhone({ minutesAhead: 0 });
  const address = await tableOfTwo(page, phone);
  await phone.goto(address.replace(/key=./, "key="));
  await expect(shown(phone).getByRole("alert")).toContainText("cut off or damaged");
  await phone.goto("#/join?key=iojj3XQJ8ZX9UtstPLpdcspnCb8dlBIb83SIAbQPb1w&game=council");
  await expect(shown(phone)).toContainText("Finding the table");
  await phone.clock.fastForward(15_000);
  await expect(heading(phone, "No answer")).toBeVisible();
  await expectAccessible(phone);
  await go(phone, "#/join");
  await expectInTouch(phone);
  await fromMenu(phone, "Leave the table");
  await expect(link(phone, "Run an event")).toBeVisible();
  await expect(link(phone, /^Back to your/)).toBeHidden();
  await fromMenu(page, "Invite");
  await expect(dialog(page)).toContainText(/Briar\s*No phone/);
});

test("each screen of a House's phone is accessible and tidy", async ({ page, newPhone }) => {
  const [phone, long] = [await newPhone({ viewport: { width: 360, height: 640 } }), "Wolkenstein-Rosenberg II"];
  const check = async (screen, words) => {
    await expect(screen.getByText(words).first()).toBeVisible();
    await expectAccessible(screen);
    await expectTidy(screen);
  };
  await page.goto(`#/event?game=council&houses=Wolkenstein-Rosenberg+I,${long}`);
  await tap(page, "Start the game");
  await enter(page, "Containment threshold", 2);
  await tap(page, "Invite");
  await check(page, "Scan this");
  await dialog(page).getByText("The link, for a TV").click();
  await phone.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await closePanel(page);
  await check(phone, "Tap your House");
  await tap(phone, long);
  await check(phone, "You are in");
  await tap(page, "Start game");
  await breakingPoint(page, "Conflict");
  await give(phone, "Special card");
  await give(phone, "2 points");
  await check(phone, "Take back my");
  await tap(page, "Review", "Resolve");
  await check(phone, "Pay, then choose");
  await fromMenu(phone, "Change seat");
  await tap(phone, "Just watch", "Menu");
  await check(phone, "Leave the table");
});

test.describe(() => {
  test.use({ withRelay: false });

  test("a site with no relay offers no invitation", async ({ page }) => {
    await page.goto("#/join?key=iojj3XQJ8ZX9UtstPLpdcspnCb8dlBIb83SIAbQPb1w&game=council");
    await expect(shown(page).getByRole("alert")).toContainText("cannot connect phones");
    await startEvening(page);
    await tap(page, "Menu");
    await expect(button(page, "New game")).toBeVisible();
    await expect(button(page, "Invite")).toBeHidden();
  });
});
