// What the embedded relay refuses. Each client that it drops leaves the others as they were.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { dial, newRoom, publishing, topicIn } from "./support/client.js";
import { embedded } from "./support/embedded.js";

const room = newRoom();
const [toAll, toHost] = ["all", "host"].map((name) => topicIn(room, name));
const REFUSED = 128;

async function relayWith(t, limits) {
  const host = await embedded({ periodMs: Infinity, ...limits });
  t.after(host.stop);
  return { ...host, join: (...client) => dial(host.address, room, ...client) };
}

async function assertWorks(client) {
  client.publish(toAll, "still here");
  assert.equal(await client.heard(), "still here");
}

describe("the embedded relay", { timeout: 120_000 }, () => {
  test("refuses wildcards even within the room, and a ninth subscription", async (t) => {
    const { join } = await relayWith(t);
    const wild = await join([topicIn(room, "#"), topicIn(room, "+"), toAll]);
    assert.deepEqual(wild.granted, [REFUSED, REFUSED, 0]);
    const many = await join([..."123456789"].map((phone) => topicIn(room, phone)));
    assert.deepEqual(many.granted, [...Array(8).fill(0), REFUSED]);
  });

  test("turns away a user who is no room, a client with no keep-alive, and another path", async (t) => {
    const { address, join } = await relayWith(t);
    await assert.rejects(dial(address, "guest"), /code 5/);
    await assert.rejects(join([toAll], { keepalive: 0 }), /Refused/);
    await assert.rejects(dial(address.replace("/chaos", ""), room), /404/);
  });

  test("keeps no session and no will, and lets no other room displace a client", async (t) => {
    const { address, join } = await relayWith(t);
    const member = await join([toAll], { clientId: "same" });
    await dial(address, newRoom(), undefined, { clientId: "same" });
    const lasting = { clientId: "lasting", clean: false, will: { topic: toAll, payload: "a will" } };
    const first = await join([toHost], lasting);
    assert.equal((await join([toHost], lasting)).sessionPresent, false);
    await first.closed;
    await assertWorks(member);
  });

  const long = publishing(toHost, Buffer.alloc(1_000_000));
  for (const [what, limits, frames] of [
    ["what is not MQTT", {}, ["GET / HTTP/1.1", Buffer.alloc(9, 255)]],
    ["a message to be acknowledged", {}, [publishing(toHost, "", { qos: 2, messageId: 1 })]],
    ["an oversized frame", {}, [Buffer.concat([long, long])]],
    ["the start of an oversized packet in small frames", {}, [long.subarray(0, 40_000), long.subarray(40_000, 80_000)]],
    ["too many packets", { packets: 20 }, [Buffer.concat(Array(19).fill(publishing(toHost, "")))]],
    ["too many bytes", { bytes: 100_000 }, Array(2).fill(publishing(toHost, Buffer.alloc(60_000)))],
  ]) {
    test(`drops a client that sends ${what}`, async (t) => {
      const { join } = await relayWith(t, limits);
      const [member, sender] = await Promise.all([join(), join()]);
      frames.forEach((frame) => sender.socket.send(frame));
      await sender.closed;
      await assertWorks(member);
    });
  }

  test("counts afresh in each period", async (t) => {
    const member = await (await relayWith(t, { packets: 2, periodMs: 0 })).join();
    for (let sent = 0; sent < 5; sent++) await assertWorks(member);
  });

  test("delivers what a phone sent just before it left", async (t) => {
    const { join } = await relayWith(t);
    const [member, leaver] = await Promise.all([join(), join([toHost])]);
    for (const text of ["one", "two", "goodbye"]) leaver.publish(toAll, text);
    leaver.socket.close();
    for (const text of ["one", "two", "goodbye"]) assert.equal(await member.heard(), text);
  });

  test("drops a phone that does not read, and never holds up its room", async (t) => {
    const { join, relay } = await relayWith(t);
    const [member, asleep] = await Promise.all([join(), join()]);
    asleep.socket.pause();
    t.after(() => asleep.socket.terminate());
    while (relay.connections === 2) {
      member.publish(toAll, Buffer.alloc(60_000));
      await member.heard();
    }
    await assertWorks(member);
  });

  for (const limit of ["connections", "connectionsPerAddress"]) {
    test(`is full at its limit of ${limit}, until someone leaves`, async (t) => {
      const { join, relay } = await relayWith(t, { [limit]: 2 });
      const [leaver] = await Promise.all([join(), join()]);
      await assert.rejects(join(), /503/);
      leaver.socket.close();
      while (relay.connections === 2) await turn();
      await assertWorks(await join());
    });
  }

  test("stops and starts again at the same address", async (t) => {
    const { join, relay } = await relayWith(t);
    const member = await join();
    await relay.stop();
    await member.closed;
    await assert.rejects(join(), /hang up|ECONNRESET/);
    await relay.start();
    await assertWorks(await join());
  });
});
