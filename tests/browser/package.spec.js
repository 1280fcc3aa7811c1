import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fly } from "./support/games.js";
import { enter, expect, field, heading, link, scan, shown, stored, tap, test } from "./support/test.js";

const run = (folder, program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });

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
      errors: [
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
    errors: [/token.*5/, /NaN/, /missing/, /dance/, /string/].map((cause) => expect.stringMatching(cause)),
  });
});

// eslint-disable-next-line no-empty-pattern
test("the manual's example passes the package's types, and prints what it says", async ({}, info) => {
  const folder = installed(info);
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync("docs/package.md", "utf8"));
  writeFileSync(join(folder, "example.js"), example);
  const strict = ["--strict", "--checkJs", "--noEmit", "--module", "nodenext", "--target", "esnext"];
  run(folder, resolve("node_modules/.bin/tsc"), ...strict, "example.js");
  const promised = [...example.matchAll(/^\s*console\.log.*\/\/ (.*)$/gm)].map(([, printed]) => printed);
  expect(run(folder, process.execPath, "example.js").trim().split("\n")).toEqual(promised);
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
  await tap(page, "Start the game");
  await fly(page, "Blue 1", 4);
  await tap(page, "End mission");
  for (const ship of [1, 2, 3]) {
    await enter(page, `Red ${ship} SP`, 40);
    await enter(page, `Blue ${ship} SP`, 30);
  }
  await link(page, "Result card").click();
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
