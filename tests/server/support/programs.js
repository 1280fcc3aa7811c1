// Servers that run as programs of their own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export function answers(port, address = "127.0.0.1") {
  const socket = connect(port, address);
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

/** Starts a program, and resolves once it listens on the port. */
export async function listening(port, program, options, env = {}) {
  const child = spawn(program, options, { env: { ...process.env, ...env } });
  const ended = once(child, "exit");
  const running = { pid: child.pid, output: "", ended, stop: () => (child.kill(), ended) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (running.output += text));
  while (!(await answers(port))) {
    if (await Promise.race([ended, pause(20)])) throw new Error(`${program} ended: ${running.output}`);
  }
  return running;
}
