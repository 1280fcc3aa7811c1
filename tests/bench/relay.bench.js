import { execFileSync } from "node:child_process";
import { test } from "@playwright/test";
import { freePort, listening } from "../server/support/programs.js";
import { median, ms, percentile, report } from "./measure.js";
import { rabbitCluster } from "./rabbitmq.js";
import { playTables } from "./tables.js";

const count = (number) => number.toLocaleString("en");
const delivered = ({ delays, due }) => `${count(delays.length)} of ${count(due)}`;
const spread = (times) => [median(times), percentile(times, 0.95), percentile(times, 1)].map(ms).join(", ");

test("embedded relay", async () => {
  const port = await freePort();
  const server = await listening(port, process.execPath, ["dist/serve.mjs"], { PORT: port });
  let kilobytes;
  const midway = () => (kilobytes = Number(execFileSync("ps", ["-o", "rss=", "-p", server.pid])));
  const addresses = [`ws://127.0.0.1:${port}/mqtt`];
  const run = await playTables({ addresses, tables: 500, beats: 8, midway }).finally(server.stop);
  const isWhole = !run.lostAt.length && run.delays.length === run.due && !run.outages.length;
  report("The embedded relay, 500 tables of six: delivered", delivered(run), "All", isWhole);
  report("From a follower through its host to all: median, 95th percentile, longest", spread(run.delays));
  report("The relay's memory", `${Math.round(kilobytes / 1024)} MB`);
});

for (const size of [2, 3]) {
  test(`cluster of ${size}`, async () => {
    test.skip(!process.env.RABBITMQ, "RABBITMQ names no installation");
    const { nodes, stop } = await rabbitCluster(test.info().outputPath(), size);
    let killedAt;
    const midway = () => ((killedAt = performance.now()), nodes.at(-1).kill());
    const addresses = nodes.map(({ address }) => address);
    const run = await playTables({ addresses, tables: 100, beats: 8, midway }).finally(stop);
    const back = run.outages.filter(Number.isFinite);
    const [first, last] = [run.lostAt[0], run.lostAt.at(-1)].map((at) => ms(at - killedAt));
    report(`${size} nodes, 100 tables of six, one node killed midway: delivered`, delivered(run));
    if (run.lostAt.length) report("The first and last proposal that was lost, from the kill", `${first}, ${last}`);
    report("Phones that came back, of those that were cut off", `${back.length} of ${run.outages.length}`);
    if (back.length) report("Time until they were back: median, 95th percentile, longest", spread(back));
    report("From a follower through its host to all: median, 95th percentile, longest", spread(run.delays));
  });
}
