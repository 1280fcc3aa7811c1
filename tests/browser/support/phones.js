// More phones, each with storage, a time and a signal of its own.
import { createEvent } from "./desk.js";
import { fakeDevice } from "./device.js";
import { becomeOwner } from "./fleets.js";
import { fromMenu } from "./games.js";
import { test as base, button, closePanel, dialog, expect, heading, scan, tap } from "./test.js";

/** While `page.hasSignal` is false, its sockets carry nothing and say nothing, as a real phone's do. */
async function giveSignal(page) {
  page.hasSignal = true;
  await page.routeWebSocket(/./, (own) => {
    const relay = own.connectToServer();
    let isDead = false;
    const carry = (to) => (bytes) => (isDead ||= !page.hasSignal) || to.send(bytes);
    own.onMessage(carry(relay));
    relay.onMessage(carry(own));
  });
}

export const test = base.extend({
  withRelay: true,
  newPhone: async ({ browser, baseURL }, use) => {
    const [contexts, faults] = [[], []];
    await use(async ({ minutesAhead, ...options } = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().message));
      const page = await context.newPage();
      await page.addInitScript(fakeDevice);
      if (minutesAhead !== undefined) await page.clock.install({ time: Date.now() + minutesAhead * 60_000 });
      await giveSignal(page);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** The address in the host's code. */
export async function invite(host) {
  await fromMenu(host, "Invite");
  await expect(dialog(host)).toContainText("Scan this");
  const address = await scan(host.getByRole("img", { name: "Invitation code" }));
  await closePanel(host);
  return address;
}

/** Opens a desk with no players yet, and gives the address in the room's code. */
export async function openRoom(desk) {
  await createEvent(desk, []);
  return roomCode(desk);
}

export async function roomCode(desk) {
  await fromMenu(desk, "Players' phones");
  await expect(dialog(desk)).toContainText("Scan once");
  const address = await scan(dialog(desk).getByRole("img", { name: "Players' phones" }));
  await closePanel(desk);
  return address;
}

/** By a double tap, which must count once. */
export async function checkIn(phone, address, name) {
  await becomeOwner(phone, name, `USS ${name} 30`);
  await phone.goto(address);
  await expect(phone.locator(".own-fleet")).toContainText(`USS ${name}`);
  await button(phone, "Check in").dblclick();
  await expect(phone.locator(".own-table")).toContainText("You are checked in");
}

/** Once the opponent's invitation has arrived, this phone joins their game and opens none of its own. */
export const hearsOfGame = (phone) => expect.poll(() => knowsOfGame(phone)).toBe(true);

export const knowsOfGame = (phone) =>
  phone.evaluate(() =>
    Object.entries(localStorage).some(([key, kept]) => key.endsWith("joining-desk") && kept.includes("game=mission")),
  );

export async function joinAs(phone, address, house) {
  await phone.goto(address);
  await tap(phone, house);
  await expect(phone.locator(".house-band")).toContainText(house);
  await expect(heading(phone, "Tap your House")).toBeHidden();
}

/** A House gives on its own phone. */
export const give = (phone, source) =>
  tap(phone.getByRole("group", { name: "Your pledges" }), new RegExp(`^${source}`));

export const expectTotal = (screens, total) =>
  Promise.all(
    screens.map((screen) => expect(screen.locator(".so-far").first()).toHaveText(new RegExp(`^${total} of`))),
  );

export const expectInTouch = (phone) => expect(phone.locator(".touch-line")).toHaveText("In touch");

/** Its page is frozen, and its socket dies meanwhile. It gives the way to wake it. */
export async function sleep(phone) {
  const devtools = await phone.context().newCDPSession(phone);
  phone.hasSignal = false;
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  return async () => {
    phone.hasSignal = true;
    await devtools.send("Page.setWebLifecycleState", { state: "active" });
  };
}
