import { expect, test } from "./support/test.js";
import { openWebKit } from "./support/webkit.js";

test("WebKit plays a short game of each kind, and reloads it", async ({ baseURL }, info) => {
  const webkit = await openWebKit(info.outputPath("home"));
  const expectText = (text) => expect.poll(webkit.text).toMatch(text);
  try {
    await webkit.open(`${baseURL}#/mission`);
    await webkit.tap("Start game", "Red 1 passes the Space Station", "Red 1 passes the Derelict Ship");
    await webkit.doubleClick("End round");
    await webkit.reload();
    await expectText(/Red 1\s+2\s/);
    await expectText("Round 2");
    await webkit.tap("Red 1 passes the Asteroid Field", "Red 1 passes the Debris", "End mission");
    await expectText(/Red wins\s+Objective 1/);

    await webkit.open(`${baseURL}#/event?game=council&threshold=2&chaos=5&houses=Ash,Briar`);
    await webkit.tap("Start the game", "Site destroyed", "Veil", "Ash pledges Clue");
    await webkit.reload();
    await expectText(/2 of 2\s+Contained/i);
    await webkit.tap("Review", "Resolve");
    await expectText(/Veil\s+contained/i);
    await webkit.tap("Pay and reward", "Back to the game");
    await expectText("Breach, radius 1");
    expect(await webkit.text()).not.toContain("closing this page loses the game");
  } finally {
    await webkit.close();
  }
});
