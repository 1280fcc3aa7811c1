// The benchmark's figures are only as good as its proxy's counts.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import WebSocket, { WebSocketServer } from "ws";
import { delayingProxy } from "../bench/proxy.js";

test("the benchmark's proxy counts each phone's messages, and cuts off one alone", { timeout: 120_000 }, async (t) => {
  const echo = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  echo.on("connection", (socket) => socket.on("message", (bytes) => socket.send(bytes)));
  await once(echo, "listening");
  const proxy = await delayingProxy(echo.address().port, 2);
  t.after(() => (echo.close(), proxy.stop()));
  async function dial(phone) {
    const socket = new WebSocket(`ws://127.0.0.1:${proxy.port}`, { headers: { "User-Agent": phone } });
    return once(socket, "open").then(() => socket);
  }
  const echoed = (socket, size) => (socket.send(Buffer.alloc(size)), once(socket, "message"));
  const [ann, bob] = [await dial("Ann"), await dial("Bob")];

  const [up, down] = ["up", "down"].map((way) => proxy.total("Ann", way).bytes);
  for (const size of [10, 300, 100_000]) await echoed(ann, size);
  assert.deepEqual(proxy.total("Ann", "down"), { bytes: down + 100_310 + 2 + 4 + 10, messages: 3 });
  assert.deepEqual(proxy.total("Ann", "up"), { bytes: up + 100_310 + 6 + 8 + 14, messages: 3 });

  proxy.stall("Ann");
  const held = echoed(ann, 1);
  for (const size of [1, 2, 3]) await echoed(bob, size);
  assert.equal(proxy.total("Ann", "down").messages, 3);
  proxy.letBack("Ann");
  await held;

  proxy.cut("Ann");
  await once(ann, "close");
  await assert.rejects(dial("Ann"));
  await echoed(bob, 1);
  proxy.letBack("Ann");
  await echoed(await dial("Ann"), 1);
});
