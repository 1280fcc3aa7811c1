// The two minutes of a council, on a phone.
import { fakeDevice, felt } from "./support/device.js";
import { speak } from "./support/german.js";
import { breakingPoint, HOUSES, notice, pledge, setTime, startEvening, timer, undo } from "./support/games.js";
import { expectTidy } from "./support/layout.js";
import { button, closePanel, expect, expectAccessible, heading, reload, tap, test } from "./support/test.js";
import { resize } from "./support/window.js";

const EIGHT = ["House of the Northern Star", "House of the Northern Sea", ...HOUSES];

const bar = (page) => page.locator(".containment").first();
const givers = (page) => bar(page).evaluate((bar) => [...bar.children].map((place) => place.className));
const places = (page) =>
  page
    .locator(".sitting button:not(.tools *)")
    .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));

test("pledges fill the bar in their givers' colours, and nothing that the table does moves a target", async ({
  page,
}) => {
  await setTime(page, 0);
  await startEvening(page, 5, HOUSES);
  await breakingPoint(page, "Veil");
  await expect(page.locator(".stakes")).toHaveText(/Fail: .*radius 3.*Contain: .*radius 1/);
  const before = await places(page);
  await pledge(page, "Ash Clue", "Fen Card", "Fen Card");
  expect(await givers(page)).toEqual(["h0", "h0", "h5", "h5", ""]);
  await pledge(page, "Briar Clue", "Ash Position", "Ash Position");
  await expect(notice(page)).toContainText("Position counts once");
  expect(await givers(page)).toEqual(["h0", "h0", "h5", "h5", "h1", "h1 spare", "h0"]);
  expect(await places(page)).toEqual(before);
  await expect(page.locator(".dock button:not(.undo)")).toHaveText(["More", "Pause", "Review"]);
  await tap(page, "More", "+ Chaos", "+ Chaos (1 waiting)", "− Chaos", "Pause");
  await expect(button(page, "+ Chaos (1 waiting)")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await places(page)).toEqual(before);

  await tap(page, "Resume");
  await setTime(page, 112);
  await expect(timer(page)).toHaveText("0:08");
  expect(await places(page)).toEqual(before);
  await expectAccessible(page);
  await expectTidy(page);

  await tap(page, "Compass");
  await expect(button(page, /^Accord/)).toHaveAccessibleName(/Drops 5 pledges: Ash's Clue, Fen's Card ×2, Briar's/);
  await tap(page, /^Accord/);
  await expect(bar(page)).toHaveAccessibleName("Points given: 0 of 5");
  await undo(page).click();
  await expect(bar(page)).toHaveAccessibleName("Points given: 7 of 5");
});

test("eight Houses with long names are all in view and told apart, upright and on its side", async ({ page }) => {
  await startEvening(page, 30, EIGHT);
  await breakingPoint(page, "Conflict");
  await tap(page, /^House of the Northern Sea pledges Momentum/);
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await resize(page, { width, height });
    for (const name of [/^House of the Northern Star pledges Order/, /^Fen pledges Card/, "Review"]) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    await expectTidy(page);
    const names = page.locator(".who > b");
    await expect(names).toHaveText([/Star$/, /Sea$/, ...HOUSES]);
    expect(await names.evaluateAll((all) => all.filter((name) => name.scrollHeight > name.clientHeight + 2))).toEqual(
      [],
    );
    await expect(undo(page)).toContainText("Momentum");
    expect(
      await undo(page)
        .locator("span")
        .evaluate((line) => line.scrollHeight - line.clientHeight),
    ).toBeLessThan(5);
  }
  // Accord has the longest conditions.
  await resize(page, { width: 360, height: 640 });
  await tap(page, "More", "Compass", /^Accord/);
  for (const language of ["de", "fr", "es", "en"]) {
    await speak(page, language);
    await expect(page.locator(".conditions")).toContainText("Favor");
    expect(await page.evaluate(() => document.documentElement.scrollHeight), language).toBe(640);
  }
});

test("face to face turns the time, the need and the far Houses", async ({ page }) => {
  await startEvening(page, 4, HOUSES.slice(0, 5));
  await breakingPoint(page, "Forge");
  await tap(page, "Menu");
  await page.getByLabel("Face to face").check();
  await closePanel(page);
  await pledge(page, "Ash Order");
  await expect(page.locator(".sand-reading.far")).toHaveText(/Forge crisis\d:\d\d.*Need 3/);
  const turns = await page
    .locator(".sand-reading, .house")
    .evaluateAll((all) => all.map((part) => getComputedStyle(part).rotate === "180deg"));
  expect(turns).toEqual([false, true, true, true, false, false, false]);
  await expectTidy(page);
});

test("running sand changes the page once for each second, and reduced motion stills it", async ({ page }) => {
  await setTime(page, 0);
  await startEvening(page);
  await breakingPoint(page, "Forge");
  await setTime(page, 10);
  await expect(timer(page)).toHaveText("1:50");
  await page.evaluate(() => {
    window.updates = [];
    const note = (changes) =>
      window.updates.push(changes.some(({ target }) => target.parentElement?.closest(".floor")));
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(note).observe(document.body, everything);
  });
  for (const second of [11, 12, 13]) {
    await setTime(page, second);
    await expect(timer(page)).toHaveText(`1:${60 - second}`);
  }
  // Three updates, of which none touched the Houses.
  expect(await page.evaluate(() => window.updates)).toEqual([false, false, false]);
  const moving = () => page.evaluate(() => document.getAnimations().map((animation) => animation.animationName));
  expect(await moving()).toEqual(["pour"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toEqual([]);
});

/** Runs in the page. A test decides which voices there are, and whether speaking fails. */
function fakeSpeech() {
  const speech = (window.speech = { voices: [], said: [], isBroken: false, isLocked: false });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => speech.voices.map((voice) => ({ voiceURI: voice.name, ...voice }));
  speechSynthesis.speak = (call) => {
    // WebKit drops calls, with no event, until one is made during a tap.
    speech.isLocked &&= window.event?.type !== "click";
    if (speech.isLocked || !call.text) return;
    if (speech.isBroken) return call.onerror({ error: "synthesis-failed" });
    speech.said.push(`${call.voice.name}: ${call.text}`);
    call.onstart?.();
  };
}

test("calls are spoken by the device's own voice alone, with tones where that fails", async ({ page }) => {
  const [online, foreign, own] = [
    { name: "Cloud", lang: "en-US", localService: false, default: true },
    { name: "Anna", lang: "de-DE", localService: true },
    { name: "Kate", lang: "en-GB", localService: true },
  ];
  const setSpeech = (changes) => page.evaluate((changes) => Object.assign(window.speech, changes), changes);
  const said = () => page.evaluate(() => window.speech.said.splice(0));
  const tones = async () => (await felt(page)).tones;
  const reach = async (seconds, title) => {
    await setTime(page, seconds);
    await expect(heading(page, title)).toBeVisible();
  };
  await page.addInitScript(fakeDevice);
  await page.addInitScript(fakeSpeech);
  await setTime(page, 0);
  await startEvening(page, 4);
  await setSpeech({ voices: [online, foreign] });
  await tap(page, "Menu");
  await page.getByLabel("Speak the time and points needed").check();
  await expect(page.getByRole("dialog")).toContainText("you will hear tones");
  await closePanel(page);

  await setSpeech({ voices: [online, foreign, own] });
  await breakingPoint(page, "Veil");
  await pledge(page, "Ash Card");
  await reach(90, "Last 30");
  await pledge(page, "Ash Clue", "Briar Card");
  expect(await said()).toEqual([
    "Kate: Breaking Point. Read the compass.",
    "Kate: Veil crisis. Need 4.",
    "Kate: 30 seconds. Need 3.",
    "Kate: Contained.",
  ]);
  expect(await tones()).toBe(0);

  await setSpeech({ isBroken: true });
  await reach(110, "Last 10");
  expect(await tones()).toBe(3);
  await setSpeech({ isBroken: false, voices: [online] });
  await reach(120, "Time is up");
  expect(await tones()).toBe(9);

  await setSpeech({ voices: [own] });
  await tap(page, "Menu");
  await page.getByLabel("Mute alarms").check();
  await closePanel(page);
  await undo(page).click();
  await expect(page.locator(".figure")).toHaveText("Need 1");
  expect(await said()).toEqual([]);
});

test("calls follow the table's language, and are tones where the device has no voice for it", async ({ page }) => {
  const voices = [
    { name: "Kate", lang: "en-GB", localService: true, default: true },
    { name: "Anna", lang: "de_DE", localService: true },
    { name: "Nuage", lang: "fr-FR", localService: false },
  ];
  await page.addInitScript(fakeDevice);
  await page.addInitScript(fakeSpeech);
  await setTime(page, 0);
  await startEvening(page, 4, ["Haus der Sieben Winde", ""]);
  await tap(page, "Menu");
  await page.getByLabel("Speak the time and points needed").check();
  await closePanel(page);
  await breakingPoint(page, "Veil");
  await expect(page.locator(".who > b")).toHaveText(["Sieben Winde", "House 2"]);
  await page.evaluate((voices) => (window.speech.voices = voices), voices);

  await speak(page, "de");
  await expect(page.locator(".who > b")).toHaveText(["Sieben Winde", "Haus 2"]);
  await tap(page, "Haus 2 gibt Clue");
  await setTime(page, 90);
  await expect(heading(page, "Noch 30 Sek.")).toBeVisible();
  expect((await felt(page)).tones).toBe(0);

  await speak(page, "fr");
  await setTime(page, 110);
  await expect.poll(async () => (await felt(page)).tones).toBe(3);
  expect(await page.evaluate(() => window.speech.said)).toEqual(["Anna: 30 Sekunden. Noch 2 Punkte."]);
});

async function withVoices(page, voices) {
  await page.addInitScript(fakeDevice);
  await page.addInitScript(fakeSpeech);
  await page.addInitScript((voices) => Object.assign(window.speech, { voices, isLocked: true }), voices);
  await setTime(page, 0);
  await startEvening(page);
  await tap(page, "Menu");
  await page.getByLabel("Speak the time and points needed").check();
  await closePanel(page);
  await breakingPoint(page, "Veil");
}

test("after a reload any tap gives the voice back, and a call that never starts is tones", async ({ page }) => {
  await withVoices(page, [{ name: "Kate", lang: "en-GB", localService: true }]);
  await reload(page);
  await pledge(page, "Ash Card");
  await setTime(page, 90);
  await expect.poll(() => page.evaluate(() => window.speech.said)).toEqual(["Kate: 30 seconds. Need 3."]);
  await page.evaluate(() => (window.speech.isLocked = true));
  await setTime(page, 110);
  await expect.poll(async () => (await felt(page)).tones).toBe(3);
});

test("the voice is an ordinary one of the browser's region", async ({ page }) => {
  // WebKit calls every voice the default.
  const voice = (name, lang, voiceURI = name) => ({ name, lang, voiceURI, localService: true, default: true });
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en-US", "fr-FR"] }));
  await withVoices(page, [
    voice("Bulles", "en-US", "com.apple.speech.synthesis.voice.Bubbles"),
    voice("Eddy (English (United States))", "en-US"),
    voice("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"),
    voice("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"),
    voice("Canada", "fr_CA"),
    voice("France", "fr_FR"),
  ]);
  const lastCall = () => page.evaluate(() => window.speech.said.at(-1));
  expect(await lastCall()).toMatch(/^Samantha:/);
  await speak(page, "fr");
  await setTime(page, 90);
  await expect.poll(lastCall).toMatch(/^France:/);
});
