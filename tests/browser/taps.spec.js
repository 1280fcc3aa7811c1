// One tap does one thing. Every tap that is judged here is a real touch, with its real timing.
import { createEvent, draw, fillResult, openPlayer, pair, ticket } from "./support/desk.js";
import { fingerOn, nextFrame, spot } from "./support/finger.js";
import {
  ANOMALIES,
  breakingPoint,
  dialog,
  expectTokens,
  fly,
  fromMenu,
  pledge,
  redo,
  resolveCouncil,
  startEvening,
  startMission,
  undo,
} from "./support/games.js";
import { longMission } from "./support/long-games.js";
import { chooseSave } from "./support/storage.js";
import { button, closePanel, expect, field, heading, link, shown, stored, tap, test as base } from "./support/test.js";
import { clicksOn } from "./support/witness.js";

const test = base.extend({
  finger: async ({ page }, use) => use(await fingerOn(page)),
});
test.use({ serviceWorkers: "block" });

const FLEET = "USS Ash 20\nInversion Wave 5\n\nUSS Birch 20\n\nUSS Cedar 20\nand it also has a Warp Jump on it";
const NINE = ["Ada", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ida"];

const cell = (page, ship, anomaly) => button(page, `${ship} passes the ${ANOMALIES[anomaly]}`);
const expectRound = (page, round) => expect(heading(page, /^Round \d/)).toHaveText(`Round ${round}`);
const expectPoints = (page, points) => expect(page.locator(".need")).toContainText(new RegExp(`^${points} of`));
const expectUndo = (page, line) => expect(undo(page)).toHaveAccessibleName(line);

async function openShip(page, ship) {
  await page.getByRole("group", { name: ship, exact: true }).getByRole("button").first().click();
  await expect(dialog(page)).toBeVisible();
}

async function inShipSheet(page, action) {
  await startMission(page);
  await fly(page, "Red 1", 2);
  await openShip(page, "Red 1");
  return button(dialog(page), action);
}

async function checkFleet(page) {
  await field(page, "Fleet list or link").fill(FLEET);
  await tap(page, "Check fleet");
}

async function inCouncil(page, sector = "Veil") {
  await startEvening(page, 9);
  await breakingPoint(page, sector);
}

/** A review with a Clue given, which contains the crisis, and enough Chaos waiting for another council. */
async function inReview(page) {
  await startEvening(page, 2);
  await breakingPoint(page, "Veil");
  await pledge(page, "Ash Clue");
  await tap(page, "More", ...Array(3).fill(/^\+ Chaos/), "Review");
}

async function afterSevere(page, sector) {
  await inCouncil(page, sector);
  await tap(page, "Review");
  await resolveCouncil(page);
}

/** Waits for the clock's digits to change, and scrolls by so many pixels in the same frame. */
const atNextTick = (page, scroll = 0) =>
  page.evaluate(async (scroll) => {
    await new Promise((tick) =>
      new MutationObserver(tick).observe(document.body, { subtree: true, characterData: true }),
    );
    scrollBy(0, scroll);
  }, scroll);

async function editShips(page) {
  await page.goto("#/mission");
  await tap(page, "Edit ships");
}

/** Each leads up to a control and gives it, and may then say what one tap on it leaves behind. */
const SLIPS = {
  "Drop Mines": [(page) => inShipSheet(page, "Drop Mines"), (page) => expectUndo(page, /Mines/)],
  Destroy: [(page) => inShipSheet(page, "Destroy"), (page) => expectUndo(page, /destroyed/)],
  "Take back a token": [(page) => inShipSheet(page, /^Take back/), (page) => expectTokens(page, "Red 1", 1)],
  "Start game": [
    (page) => page.goto("#/mission").then(() => button(page, "Start game")),
    (page) => expectRound(page, 1),
  ],
  "End round": [(page) => startMission(page).then(() => button(page, "End round")), (page) => expectRound(page, 2)],
  "a ship's bin": [
    (page) => editShips(page).then(() => button(page, "Remove Red 1")),
    (page) => expect(field(page, /^Name of Red ship/)).toHaveCount(2),
  ],
  "Play on here": [
    async (page) => {
      const otherPhone = await page.context().browser().newPage();
      await startMission(otherPhone);
      await fromMenu(otherPhone, "Hand over");
      // With the mission's part loaded, its screen comes at once.
      await page.goto("#/mission");
      await expect(button(page, "Start game")).toBeVisible();
      await page.goto(await field(otherPhone, "Link").inputValue());
      await otherPhone.close();
      return button(page, "Play on here");
    },
    (page) => expectRound(page, 1),
  ],
  "a fleet's Add it": [
    async (page) => {
      await page.goto("#/fleet");
      await checkFleet(page);
      await tap(page, /^Make it a card/);
      await field(dialog(page), "SP").fill("5");
      return button(dialog(page), "Add it");
    },
    (page) => expectUndo(page, /Warp Jump/),
  ],
  "a fleet's Remove it": [
    async (page) => {
      await page.goto("#/fleet");
      await checkFleet(page);
      await tap(page, /^Inversion Wave/);
      return button(dialog(page), "Remove it");
    },
    (page) => expectUndo(page, /Inversion Wave/),
  ],
  "Use for Blue": [
    async (page) => {
      await page.goto("#/mission");
      await button(page, "Import a fleet").last().click();
      await checkFleet(page);
      return button(page, "Use for Blue");
    },
    (page) => expect(button(page, "Start game")).toBeVisible(),
  ],
  "Site destroyed at 5": [
    async (page) => {
      await startEvening(page);
      await tap(page, "Add 3 Chaos", "Add 2 Chaos");
      return button(page, "Site destroyed");
    },
    (page) => expect(heading(page, "Breaking Point")).toBeVisible(),
  ],
  "a compass sector": [
    async (page) => {
      await startEvening(page, 9);
      await tap(page, "Add 3 Chaos", "Add 3 Chaos");
      return button(page, /^Accord/);
    },
    (page) => expectPoints(page, 0),
  ],
  "a special card": [
    async (page) => {
      await inCouncil(page);
      await tap(page, "More", "Special card");
      return button(page, "Ash gives a special card worth 1 point");
    },
    (page) => expectPoints(page, 1),
  ],
  "a pledge to remove": [
    async (page) => {
      await inCouncil(page);
      await pledge(page, "Ash Clue");
      await tap(page, "More", "Remove pledge");
      return button(page, /^Remove Ash/);
    },
    (page) => expectPoints(page, 0),
  ],
  "Flip the hourglass": [
    async (page) => {
      await inReview(page);
      await tap(page, "Resolve", "Pay and reward");
      return button(page, "Flip the hourglass");
    },
    (page) => expect(page.getByRole("group", { name: "The compass" })).toBeVisible(),
  ],
  "Seal passed": [
    (page) => afterSevere(page, "Veil").then(() => button(page, "Seal passed")),
    (page) => expect(shown(page)).toContainText("Until sealed: 1 of 2"),
  ],
  "Cycle ends": [
    (page) => afterSevere(page, "Accord").then(() => button(page, "Cycle ends")),
    (page) => expectUndo(page, /cycle/i),
  ],
  "Briar's turn begins": [
    async (page) => {
      await startEvening(page, 1);
      await breakingPoint(page, "Forge");
      await pledge(page, "Ash Order");
      await tap(page, "Review");
      await resolveCouncil(page);
      await tap(page, "Whose turn is next?", "Ash's turn begins");
      await expect(dialog(page)).toBeHidden();
      return button(page, "Briar's turn begins");
    },
    (page) => expect(button(page, "Cinder's turn begins")).toBeVisible(),
  ],
  "Delete in History": [
    async (page) => {
      await startEvening(page);
      await startMission(page);
      await page.goto("#/history");
      return button(page, /^Delete/).last();
    },
    (page) => expect(button(page, /^Delete/)).toHaveCount(1),
  ],
  "Import in History": [
    (page) => chooseSave(page, longMission(30)).then(() => button(page, "Import 1 save")),
    (page) => expect(button(page, /^Delete/)).toHaveCount(1),
  ],
  "Add 9 players": [
    async (page) => {
      await createEvent(page, []);
      await tap(page, "Paste a list");
      await field(dialog(page), "Players").fill(NINE.join("\n"));
      return button(dialog(page), "Add 9 players");
    },
    (page) => expectUndo(page, /9 players/),
  ],
  "Attach fleet": [
    async (page) => {
      await createEvent(page, NINE.slice(0, 2));
      await openPlayer(page, "Ada");
      await field(page, "Fleet list or link").fill(FLEET);
      return button(page, "Attach fleet");
    },
    (page) => expect(dialog(page).getByRole("button", { name: "Bar", pressed: false }).first()).toBeVisible(),
  ],
  "Start in 5 min": [
    async (page) => {
      await createEvent(page, NINE.slice(0, 4));
      await draw(page, 1);
      return button(page, "Start in 5 min");
    },
    (page) => expect(button(page, "Start now")).toBeVisible(),
  ],
  "Start clock": [
    async (page) => {
      await createEvent(page, NINE.slice(0, 4));
      await pair(page, 1);
      return button(page, "Start clock");
    },
    (page) => expect(shown(page).getByRole("timer")).toHaveText(/^(60:00|5\d:)/),
  ],
  "Confirm result": [
    async (page) => {
      await createEvent(page, NINE.slice(0, 4));
      const { tables } = await pair(page, 1);
      await ticket(page, 1).click();
      await fillResult(dialog(page), tables[0], [150, 90]);
      return button(dialog(page), "Confirm result");
    },
    (page) => expect(shown(page)).toContainText("1 of 2 results in"),
  ],
};

const GAPS = [40, 400, 120, 250];

for (const [index, [name, [leadUp, expectOnce]]] of Object.entries(SLIPS).entries()) {
  const gap = GAPS[index % GAPS.length];
  test(`a double tap on ${name}, ${gap} ms apart, does one thing`, async ({ page, finger }) => {
    const target = await leadUp(page);
    const clicks = await clicksOn(page);
    await finger.doubleTap(target, gap, 0.7);
    expect(await clicks()).toHaveLength(1);
    await expectOnce(page);
  });
}

test("End round counts once at any gap, and again after a pause", async ({ page, finger }) => {
  await startMission(page);
  for (const [index, gap] of GAPS.entries()) {
    await finger.doubleTap(button(page, "End round"), gap);
    await expectRound(page, index + 2);
  }
});

test("a double tap skips neither the verdict nor the chores, though one button leads through them", async ({
  page,
  finger,
}) => {
  await inReview(page);
  for (const gap of GAPS) {
    await finger.doubleTap(button(page, "Resolve"), gap);
    await finger.doubleTap(button(page, "Pay and reward"), gap);
    await expect(button(page, "Flip the hourglass")).toBeVisible();
    await tap(page, "Correct a pledge");
  }
});

test("a double tap leaves a sheet open, a box ticked and a fold unfolded, and asks for one file", async ({
  page,
  finger,
}) => {
  await page.goto("#/council");
  await finger.doubleTap(shown(page).locator("summary").first(), 150);
  await expect(shown(page).locator("details").first()).toHaveAttribute("open");
  await finger.doubleTap(button(page, "Menu"), 150);
  await finger.doubleTap(dialog(page).getByText("Mute alarms"), 150);
  await expect(dialog(page).getByRole("checkbox", { name: "Mute alarms" })).toBeChecked();

  await page.goto("#/history");
  const choosers = [];
  page.on("filechooser", (chooser) => choosers.push(chooser));
  await finger.doubleTap(page.getByText("Import a file"), 150);
  await expect.poll(() => choosers.length).toBe(1);
});

test("a second tap does not put the keyboard up in a field that has just come under it", async ({ page, finger }) => {
  await startMission(page);
  await fromMenu(page, "Ships and players");
  const point = await spot(field(page, "Red player"));
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await tap(page, "Menu");
  await finger.drum(200, [await finger.aim(button(dialog(page), "Ships and players")), point]);
  await expect(field(page, "Red player")).not.toBeFocused();
  await finger.drum(0, [await finger.aim(field(page, "Red player"))]);
  await expect(field(page, "Red player")).toBeFocused();
});

test("Undo stops repeating when it has changed the screen, or Redo has taken its place", async ({ page, finger }) => {
  await inCouncil(page);
  await pledge(page, "Ash Clue", "Briar Clue");
  await tap(page, "Review");
  await finger.doubleTap(undo(page), 150, 0.1);
  await expectPoints(page, 4);

  await pledge(page, "Cinder Clue");
  await finger.doubleTap(undo(page), 150, 0.9);
  await expectPoints(page, 4);
});

test("Undo goes back one screen at a time from the end of an evening, and through the chores", async ({
  page,
  finger,
}) => {
  await inCouncil(page);
  await pledge(page, "Ash Clue");
  await tap(page, "Review");
  await resolveCouncil(page);
  await fromMenu(page, "Finish game");
  for (const onward of ["Site destroyed", "Back to the game", "Pay the pledges", "Resolve"]) {
    await finger.doubleTap(undo(page), 150, 0.1);
    await expect.soft(button(page, onward)).toBeVisible({ timeout: 2000 });
  }
});

test("a control that another tab has changed takes no tap that was aimed before", async ({ page, context, finger }) => {
  await startMission(page);
  await fly(page, "Red 1", 1);
  await stored(page);
  const other = await context.newPage();
  await other.goto("#/mission");
  const point = await finger.aim(undo(page));
  const changed = Date.now();
  await cell(other, "Blue 1", 0).dispatchEvent("click");
  await expectUndo(page, /Blue 1/);
  await finger.drum(0, [point], changed + 250);
  await expectTokens(page, "Blue 1", 1);
  await finger.drum(0, [await finger.aim(undo(page))]);
  await expectTokens(page, "Blue 1", 0);
});

test("a banner that pushes the rows down sends no tap to the wrong ship", async ({ page, finger }) => {
  await startMission(page);
  const point = await finger.aim(cell(page, "Red 2", 0));
  const changed = Date.now();
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await button(page, "End round").dispatchEvent("click");
  await expect(page.locator("#unsaved")).toBeVisible();
  await finger.drum(0, [point], changed + 250);
  const underFinger = await page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y).closest("button").ariaLabel,
    point,
  );
  expect(underFinger).toBe("Red 1 passes the Space Station");
  await expectTokens(page, "Red 1", 0);
});

test("a page that shrinks, and so scrolls, sends no tap to what slid under the finger", async ({ page, finger }) => {
  await page.goto("#/council");
  const add = button(page, "Add a House");
  await expect(add).toBeVisible();
  const seats = await field(page, /^Name of House/).count();
  await page.evaluate(() => (document.body.style.paddingBottom = "600px"));
  await finger.aim(add);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await nextFrame(page);
  const start = await page.evaluate(() => ((document.body.style.paddingBottom = ""), Date.now()));
  await nextFrame(page);
  await finger.drum(0, [await spot(add)], start + 100);
  await expect(field(page, /^Name of House/)).toHaveCount(seats);
  await finger.drum(0, [await finger.aim(add)]);
  await expect(field(page, /^Name of House/)).toHaveCount(seats + 1);
});

test("a screen that loads slowly takes no tap that was meant for the one before", async ({ page, finger }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/split_mission.wasm", (route) => released.then(() => route.continue()));
  await page.goto("");
  await link(page, /Chronological Chaos/).click();
  await finger.aim(page.locator("#splash"));
  const loaded = Date.now();
  release();
  await finger.drum(0, [await spot(button(page, "Start game"))], loaded + 250);
  await expect(heading(page, "New mission")).toBeVisible();
});

test.describe("quick play", () => {
  for (const gap of [40, 250]) {
    test(`two Orders, neighbouring cells, Undo and Redo all count, ${gap} ms apart`, async ({ page, finger }) => {
      await inCouncil(page, "Forge");
      const order = (house) => button(page, new RegExp(`^${house} pledges Order`));
      await finger.doubleTap(order("Ash"), gap);
      await expectPoints(page, 2);
      await finger.drum(gap, [await finger.aim(order("Briar")), await spot(order("Cinder"))]);
      await expectPoints(page, 4);
      const point = await finger.aim(undo(page), 0.1);
      await finger.drum(gap, [point, point, point]);
      await expectPoints(page, 1);
      await finger.doubleTap(redo(page), gap);
      await expectPoints(page, 3);
    });

    test(`a ship flies through anomalies, and others follow, ${gap} ms apart`, async ({ page, finger }) => {
      await startMission(page);
      // Each pair of taps is a few pixels apart, on either side of the line between two cells.
      const edge = await finger.aim(cell(page, "Red 1", 0), 0.85);
      const rest = [["Red 1", 1], ["Red 1", 2], ["Red 2", 0], ["Blue 1", 0]]; // prettier-ignore
      const points = await Promise.all(rest.map(([ship, anomaly]) => spot(cell(page, ship, anomaly), 0.15)));
      await finger.drum(gap, [edge, ...points]);
      await expectTokens(page, "Red 1", 3);
      await expectTokens(page, "Red 2", 1);
      await expectTokens(page, "Blue 1", 1);
    });
  }

  test("two Orders count on a phone so slow that the first is drawn over several frames", async ({ page, finger }) => {
    await inCouncil(page, "Forge");
    const point = await finger.aim(button(page, /^Ash pledges Order/));
    // Yew reads the time to know when to pause.
    await page.evaluate(() => {
      const { now } = Date;
      let ahead = 0;
      Date.now = () => now() + (ahead += 17);
    });
    await finger.drum(250, [point, point]);
    await expectPoints(page, 2);
  });

  test("a clock's tick and a scroll hold up no tap", async ({ page, finger }) => {
    await startMission(page);
    const point = await finger.aim(button(page, /^Clock/));
    await atNextTick(page);
    await finger.drum(0, [point]);
    await expect(dialog(page)).toBeVisible();

    await page.goto("#/council");
    const add = button(page, "Add a House");
    const seats = await finger.aim(add).then(() => field(page, /^Name of House/).count());
    const before = await spot(add);
    await atNextTick(page, -60);
    await nextFrame(page);
    const after = await spot(add);
    expect(after.y - before.y).toBe(60);
    await finger.drum(0, [after]);
    await expect(field(page, /^Name of House/)).toHaveCount(seats + 1);
  });

  test("a tap that leaves a field still works the button that it renames", async ({ page, finger }) => {
    await editShips(page);
    await field(page, "Name of Red ship 3").fill("Vigil");
    await finger.drum(0, [await finger.aim(button(page, "Remove Red 3"))]);
    await closePanel(page);
    await expectUndo(page, /Vigil leaves/);
  });
});

test.describe("with no touch", () => {
  test.use({ realTiming: true, hasTouch: false, isMobile: false });

  test("keys, scripts and screen readers are never slowed", async ({ page }) => {
    await page.goto("#/mission");
    await button(page, "Start game").press("Enter");
    await button(page, "End round").press("Enter");
    await page.keyboard.press("Space");
    await button(page, "End round").evaluate((node) => [node.click(), node.click()]);
    await expectRound(page, 5);
    // What Chromium sends when a screen reader activates a button.
    for (const type of ["pointerdown", "mousedown", "click", "pointerdown", "mousedown", "click"]) {
      await button(page, "End round").dispatchEvent(type, { detail: Number(type === "click") });
    }
    await expectRound(page, 7);
  });

  test("a double click counts once, and still selects a word in a field", async ({ page, finger }) => {
    await page.goto("#/mission");
    const player = field(page, "Red player");
    await player.fill("Ada Quill");
    const { x, y } = await finger.aim(player, 0.1);
    await page.mouse.dblclick(x, y);
    expect(await player.evaluate((node) => node.value.slice(node.selectionStart, node.selectionEnd))).toBe("Ada");
    const start = await finger.aim(button(page, "Start game"));
    await page.mouse.dblclick(start.x, start.y);
    await expectRound(page, 1);
  });

  test("a button that changes its meaning under a held mouse button takes no click", async ({ page, finger }) => {
    await page.goto("#/mission");
    await button(page, "Start game").press("Enter");
    const { x, y } = await finger.aim(button(page, "End round"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const anomaly of ANOMALIES.keys()) await cell(page, "Red 1", anomaly).dispatchEvent("click");
    await finger.aim(button(page, "End mission"));
    await page.mouse.up();
    await nextFrame(page);
    await expect(button(page, "End mission")).toBeVisible();
  });
});
