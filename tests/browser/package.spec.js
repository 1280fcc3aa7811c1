import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fly } from "./support/games.js";
import { enter, expect, field, heading, link, READY, scan, shown, stored, tap, test } from "./support/test.js";

const run = (folder, program, ...words) =>
  execFileSync(program, words, { cwd: folder, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } });

/** An empty folder with the packed package installed in it. */
function installed(info) {
  const folder = info.outputPath("site");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const tarball = run(folder, "npm", "pack", "--silent", resolve("pkg")).trim();
  run(folder, "npm", "install", "--offline", "--silent", "--no-audit", `./${tarball}`);
  return folder;
}

/** A program in that folder, run under Node. It prints JSON. */
function underNode(folder, source) {
  writeFileSync(join(folder, "main.js"), source);
  return JSON.parse(run(folder, process.execPath, "main.js"));
}

/** Runs `tsc` strictly, with no library but the ones named, and gives its complaints. */
function typeErrors(folder, libraries, ...words) {
  const strict = ["--strict", "--module", "nodenext", "--target", "es2022", "--lib", libraries];
  const types = ["--typeRoots", resolve("node_modules/@types"), "--types", "node"];
  return spawnSync(resolve("node_modules/.bin/tsc"), [...strict, ...types, ...words], { cwd: folder, encoding: "utf8" })
    .stdout;
}

// eslint-disable-next-line no-empty-pattern
test("the package plays, scores and checks under Node, and names the cause of bad input", async ({}, info) => {
  const answers = underNode(
    installed(info),
    `import init, * as rules from "chaos-companion-rules";
    await init();
    const thrown = (call) => { try { call(); } catch (error) { return error instanceof Error && error.message; } };
    const tied = { ships: [{ tokens: 4, skill: null, cost: 40, destroyed: false }], resource: 5 };
    const { game } = rules.act(rules.createCouncil({ threshold: 3, chaos: 5 }, 0), { type: "destroySite" }, 1000);
    console.log(JSON.stringify({
      score: rules.scoreMission({ sides: [tied, tied], initiative: null }),
      fleet: rules.checkFleet("USS Ash 20\\nWarp Jump 5"),
      clock: rules.replay(game, 31_000).clock,
      early: rules.act(rules.createMission(), { type: "pass", side: 0, ship: 0, anomaly: 2 }),
      languages: rules.languages(),
      german: rules.inLanguage("de-AT").act(game, { type: "redo" }, 1000),
      mapped: ["USS Ash 20"].map(rules.checkFleet)[0].total,
      errors: [
        () => rules.inLanguage("tlh"),
        () => rules.inLanguage("fr").checkFleet(""),
        () => rules.scoreMission({ sides: [{ ships: [{ tokens: 5 }] }, tied] }),
        () => rules.scoreMission({ sides: [{ ships: [{ skill: NaN }] }, tied] }),
        () => rules.replay(undefined, 0),
        () => rules.act(game, { type: "dance" }, 0),
        () => rules.checkFleet(7),
      ].map(thrown),
    }));`,
  );
  expect(answers).toMatchObject({
    score: { winner: null, objective: 1, fleetPoints: [125, 125], needs: [{ type: "skill" }, { type: "skill" }] },
    fleet: { verdict: "illegal", total: 25, ships: [{ name: "USS Ash", cost: 25 }] },
    clock: { leftMs: 90_000 },
    early: { ok: false, refusal: { code: "early" } },
    languages: expect.arrayContaining(["en", "de", "es", "fr"]),
    german: { ok: false, refusal: { code: "redo", message: "Es gibt nichts zu wiederholen." } },
    mapped: 20,
    errors: [/tlh/, /flotte/, /token.*5/, /NaN/, /missing/, /dance/, /string/].map((cause) =>
      expect.stringMatching(cause),
    ),
  });
});

// eslint-disable-next-line no-empty-pattern
test("the manual's example passes the package's types, and prints what it says", async ({}, info) => {
  const folder = installed(info);
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync("docs/package.md", "utf8"));
  writeFileSync(join(folder, "example.js"), example);
  expect(typeErrors(folder, "es2022", "--checkJs", "--noEmit", "example.js")).toBe("");
  const promised = [...example.matchAll(/^\s*console\.log.*\/\/ (.*)$/gm)].map(([, printed]) => printed);
  expect(run(folder, process.execPath, "example.js").trim().split("\n")).toEqual(promised);
});

// eslint-disable-next-line no-empty-pattern
test("a program written for the first release compiles, with or without the DOM, and gets the same answers", async ({}, info) => {
  const folder = installed(info);
  copyFileSync("tests/package/released.ts", join(folder, "released.ts"));
  writeFileSync(
    join(folder, "page.ts"),
    `import init, { initSync } from "chaos-companion-rules";
    export const memory: WebAssembly.Memory = (await init({ module_or_path: fetch("rules_bg.wasm") })).memory;
    await init(new URL("rules_bg.wasm", location.href));
    initSync({ module: new Uint8Array() });`,
  );
  expect(typeErrors(folder, "es2022,dom", "--noEmit", "released.ts", "page.ts")).toBe("");
  expect(typeErrors(folder, "es2022", "released.ts")).toBe("");
  const answers = underNode(folder, `import { answers } from "./released.js"; console.log(JSON.stringify(answers));`);
  expect(answers).toMatchObject(JSON.parse(readFileSync("tests/package/released.json", "utf8")));
});

// eslint-disable-next-line no-empty-pattern
test("real results have every field that the types name, and no other", async ({}, info) => {
  const folder = installed(info);
  const read = (path) => readdirSync(path).map((name) => readFileSync(join(path, name), "utf8"));
  const files = readdirSync("tests/saves").flatMap((version) => read(join("tests/saves", version)));
  const misread = JSON.parse(readFileSync("tests/lists/misread.json", "utf8"));
  const games = files.map((file) => JSON.parse(file)).flatMap((file) => file.games ?? file);
  const results = underNode(
    folder,
    `import * as rules from "chaos-companion-rules";
    const games = ${JSON.stringify(games.filter(({ kind }) => ["mission", "council"].includes(kind)))};
    const lists = ${JSON.stringify([...misread.map(({ text }) => text), "USS Ash 20\nWarp Jump 5"])};
    const undo = { type: "undo" };
    console.log(JSON.stringify({
      "States[Rules.Kind]": games.map((game) => rules.replay(game, 0)),
      "OpenStates[Rules.Kind]": games.map((game) => rules.openGame(game).state(0)),
      "Acted<Rules.Kind>": [games[0], rules.createMission()].map((game) => rules.act(game, undo)),
      FleetReport: lists.map((list) => rules.checkFleet(list)),
    }));`,
  );
  // TypeScript holds a literal to its type in both directions.
  const literals = Object.entries(results).flatMap(([type, values]) =>
    values.map((value) => `(${JSON.stringify(value)}) satisfies Rules.${type};`),
  );
  expect(literals.length).toBeGreaterThan(20);
  writeFileSync(
    join(folder, "results.ts"),
    `import type * as Rules from "chaos-companion-rules";\n${literals.join("\n")}`,
  );
  expect(typeErrors(folder, "es2022", "--noEmit", "results.ts")).toBe("");
});

// eslint-disable-next-line no-empty-pattern
test("an open game plays on, saves what `act` would, and says when it is closed", async ({}, info) => {
  const answers = underNode(
    installed(info),
    `import { act, createMission, openGame } from "chaos-companion-rules";
    const thrown = (call) => { try { call(); } catch (error) { return error instanceof Error && error.message; } };
    const [start, pass] = [createMission({}, 0), { type: "pass", side: 0, ship: 0, anomaly: 1 }];
    const game = openGame(start);
    const errors = [() => openGame({}), () => game.act({ type: "dance" }), () => game.log(-1), () => game.state(NaN)].map(thrown);
    const answers = {
      acted: [game.act(pass, 1000), game.act(pass, 2000)],
      state: game.state(60_000),
      lines: [game.log().length, game.log(1).length, game.log(9).length, start.log.length],
      saves: [game.save(), act(start, pass, 1000).game],
    };
    game.close();
    console.log(JSON.stringify({ ...answers, errors: [...errors, thrown(() => game.save())] }));`,
  );
  expect(answers).toMatchObject({
    acted: [{ ok: true }, { ok: false, refusal: { code: "repeat" } }],
    state: { clock: { leftMs: 59 * 60_000 }, tokensInUse: 1 },
    lines: [1, 0, 0, 0],
    errors: [/not a Chaos Companion save/, /dance/, /from 0/, /nowMs/, /closed/].map((cause) =>
      expect.stringMatching(cause),
    ),
  });
  expect(answers.saves[0]).toEqual(answers.saves[1]);
});

test("the example event page leads to a played game and its result card", async ({ page, host, otherPhone }, info) => {
  const folder = installed(info);
  copyFileSync("examples/event-page.html", join(folder, "index.html"));
  host.folders["/games/"] = folder;
  await page.goto("/games/");
  await expect(page.locator("#final")).toHaveText(/^Red won: 1 ship with four tokens.*135 to 70\.$/);
  await field(page, "Paste your fleet").fill("USS Ash 20\nWarp Jump 5");
  await expect(page.getByRole("status")).toHaveText("Verdict: illegal, at 25 SP.");

  await link(page, "Friday OP: open your table").click();
  await tap(page, READY, "Start game");
  await fly(page, "Blue 1", 4);
  await tap(page, "End mission");
  for (const ship of [1, 2, 3]) {
    await enter(page, `Red ${ship} SP`, 40);
    await enter(page, `Blue ${ship} SP`, 30);
  }
  await link(page, "Result card").click();
  await page.getByText("Send it as text or a link").click();
  await expect(field(page, "Text")).toHaveValue(
    /Friday OP\nBlue beat Red\nObjective 1.*\nFleet Points: Red 40, Blue 50/,
  );
  const address = await scan(page.getByRole("img", { name: "Result card code" }));
  expect(address.length).toBeLessThanOrEqual(400);

  await otherPhone.goto(address);
  await expect(heading(otherPhone, "Blue wins")).toBeVisible();
  await expect(shown(otherPhone)).toContainText(/Red40.*Blue50.*A report, not a proof/);
  expect(await stored(otherPhone)).toEqual([]);
});
