// A monkey double-taps its way through the app with real touches. No second tap may do anything.
import { createEvent, draw, enterResult, openTab, pair, PLAYERS } from "./support/desk.js";
import { finishChores, fly, fromMenu, shipAction, startMission } from "./support/games.js";
import { longMission } from "./support/long-games.js";
import { monkeyOn } from "./support/monkey.js";
import { chooseSave } from "./support/storage.js";
import { enter, expect, field, tap, test } from "./support/test.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1701);
const FLEET = "USS Ash 20\nSubspace Vortex 5\n\nUSS Birch 20\nand it also has a Warp Jump on it";

const at = (address) => (page) => page.goto(address);

/** One move after another. */
const after =
  (...moves) =>
  async (page) => {
    for (const move of moves) await move(page);
  };

const taps =
  (...names) =>
  (page) =>
    tap(page, ...names);

const handOver = after(startMission, (page) => fromMenu(page, "Hand over"));
const sitting = (sector, source) =>
  after(
    at("#/event?game=council&threshold=1&chaos=5&houses=Ash,Briar"),
    taps("Start the game", "Site destroyed", new RegExp(`^${sector}`), `Ash pledges ${source}`),
  );
const review = after(sitting("Veil", "Clue"), taps("Review"));
const resolved = after(review, taps("Resolve"), finishChores);
const forgeVerdict = after(sitting("Forge", "Order"), taps("Review", "Resolve"));
const won = after(startMission, (page) => fly(page, "Red 1", 4), taps("End mission"));
const event = (page) => createEvent(page, PLAYERS.slice(0, 4));
const paired = after(event, (page) => pair(page, 1));

/** The way to each screen, or to each of its states, and the sheets that must be found from those screens. */
const PARTS = {
  "a mission": {
    screens: {
      "#/mission get-ready": at("#/mission"),
      "#/mission play": after(
        startMission,
        (page) => fly(page, "Red 1", 1),
        (page) => fly(page, "Blue 1", 1),
        (page) => shipAction(page, "Red 1", "Drop Mines"),
      ),
      "#/mission result": won,
      "#/mission/score quick": at("#/mission/score"),
    },
    sheets: ["menu", "log", "settings", "fleets", "clock", "ship", "token", "round", "race", "skills"],
  },
  "a council": {
    screens: {
      "#/council convening": at("#/council"),
      "#/council sitting": sitting("Veil", "Clue"),
      "#/council review": review,
      "#/council judgement": forgeVerdict,
      "#/council chores": after(forgeVerdict, taps("Pay and reward")),
      "#/council track": [resolved, after(forgeVerdict, finishChores)],
    },
    sheets: ["menu", "log", "settings", "call", "pledges", "compass", "effects", "turn"],
  },
  "what is told afterwards": {
    screens: {
      "#/council/correct narrow": after(resolved, at("#/council/correct")),
      "#/chronicle chronicle": after(resolved, at("#/chronicle")),
      "#/story saga": after(won, at("#/story")),
    },
    sheets: ["amend", "effects", "text", "picture"],
  },
  "the desk": {
    screens: {
      "#/desk desk": [paired, after(event, (page) => draw(page, 1))],
      "#/desk/players desk": after(event, (page) => openTab(page, "Players")),
      "#/desk/standings desk": after(
        event,
        async (page) => enterResult(page, 1, (await pair(page, 1)).tables[0], [150, 90]),
        (page) => openTab(page, "Standings"),
      ),
      "#/desk/slips desk": after(paired, at("#/desk/slips")),
      "#/desk/screen wall": after(paired, at("#/desk/screen")),
    },
    sheets: ["menu", "log", "settings", "list", "player", "result", "code", "swap", "scan", "paste", "round"],
  },
  fleets: {
    screens: {
      "#/fleet": after(at("#/fleet"), (page) => field(page, "Fleet list or link").fill(FLEET), taps("Check fleet")),
      "#/me": after(at("#/me"), (page) => enter(page, "Your name", "Ada")),
      "#/scan": at("#/scan"),
    },
    sheets: ["card", "line", "lines", "play", "share", "details", "fleets", "forget"],
  },
  "the lobby": {
    screens: {
      "#": after(startMission, at("#/")),
      "#/history history": after(startMission, (page) => chooseSave(page, longMission(30))),
      "#/organise link-maker": at("#/organise"),
      "#/event poster": at("#/event?game=mission&name=Friday+OP"),
      "#/round poster": at("#/round?v=1&name=Friday+OP&event=k3&round=1&minutes=60&t=1,Ada,Bo&check=ok"),
      "#/send": handOver,
      "#/handover narrow": after(handOver, async (page) => page.goto(await field(page, "Link").inputValue())),
      "#/result reported": at("#/result?name=Friday+OP&red=Wolves&blue=Owls&winner=blue&objective=2&points=40,95"),
    },
    sheets: [],
  },
};

for (const [part, { screens, sheets }] of Object.entries(PARTS)) {
  test(`a monkey finds no second action in ${part}`, async ({ page }, info) => {
    test.slow();
    const { explore, tally } = await monkeyOn(page, SEED);
    for (const arrange of Object.values(screens).flat()) await explore(arrange);
    info.annotations.push({ type: "double taps", description: `${tally.pairs}, on ${[...tally.reached].join(", ")}` });
    expect(tally.slips).toEqual([]);
    const places = [...Object.keys(screens), ...sheets.map((sheet) => `sheet ${sheet}`)];
    expect(
      places.filter((place) => !tally.reached.has(place)),
      "places that it never reached",
    ).toEqual([]);
    expect(tally.missed, "first taps that did nothing").toEqual([]);
  });
}
