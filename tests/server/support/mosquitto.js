import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join, resolve } from "node:path";
import { freePort, listening } from "./programs.js";

const PROGRAM = process.env.MOSQUITTO ?? "/usr/sbin/mosquitto";
/** Why its tests are skipped, if they are. CI skips nothing. */
export const NO_MOSQUITTO = !existsSync(PROGRAM) && !process.env.CI && "Mosquitto is not installed";

/** Mosquitto with the configuration that is shipped, on free ports. It can stop, and start again at its address. */
export async function mosquitto() {
  const [port, plainPort] = await Promise.all([freePort(), freePort()]);
  const configuration = readFileSync("server/mosquitto/mosquitto.conf", "utf8")
    .replace("listener 9001", `listener ${port}`)
    .replace("listener 1883", `listener ${plainPort}`)
    .replace("/etc/mosquitto", resolve("server/mosquitto"));
  let running;
  const broker = {
    port,
    address: `ws://127.0.0.1:${port}/mqtt`,
    async start() {
      const folder = mkdtempSync(join(tmpdir(), "mosquitto-"));
      const file = join(folder, "mosquitto.conf");
      // Started by root, it would become a user who may not read this checkout.
      writeFileSync(file, `user ${userInfo().username}\n${configuration}`);
      running ??= await listening(port, PROGRAM, ["-c", file]);
      rmSync(folder, { recursive: true });
    },
    async stop() {
      await running?.stop();
      running = undefined;
    },
  };
  await broker.start();
  return broker;
}
