// What the app needs of any broker.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { dial, newRoom, topicIn } from "./support/client.js";
import { embedded } from "./support/embedded.js";
import { mosquitto, NO_MOSQUITTO } from "./support/mosquitto.js";
import { answers } from "./support/programs.js";

for (const [name, open, skip] of [
  ["the embedded relay", embedded, false],
  ["Mosquitto", mosquitto, NO_MOSQUITTO],
]) {
  describe(name, { skip, timeout: 120_000 }, () => {
    let broker;
    before(async () => (broker = await open()));
    after(() => broker.stop());
    const join = (...client) => dial(broker.address, ...client);

    /** A message that is sent now comes first only if nothing was delivered before it. */
    async function assertHeardNothing(client, room) {
      client.publish(topicIn(room, "all"), "the first");
      assert.equal(await client.heard(), "the first");
    }

    test("a message reaches those who listen to its topic, and nobody else in the room", async () => {
      const room = newRoom();
      const [toHost, toAll, toOne] = ["host", "all", "1f"].map((name) => topicIn(room, name));
      const [host, one, other] = await Promise.all([[toHost], [toAll, toOne], [toAll]].map((ears) => join(room, ears)));
      one.publish(toHost, "a pledge");
      assert.equal(await host.heard(), "a pledge");
      host.publish(toOne, "an answer");
      host.publish(toAll, "an entry");
      assert.deepEqual([await one.heard(), await one.heard()], ["an answer", "an entry"]);
      assert.equal(await other.heard(), "an entry");
    });

    test("a host's burst of the largest messages reaches 128 phones behind one address, in order", async () => {
      const room = newRoom();
      const topics = Array.from({ length: 128 }, (_, phone) => topicIn(room, phone.toString(16)));
      const [host, ...phones] = await Promise.all([join(room), ...topics.map((topic) => join(room, [topic]))]);
      const pieces = [..."abcd"].map((letter) => letter.repeat(60_000));
      for (const topic of topics) pieces.forEach((piece) => host.publish(topic, piece));
      for (const phone of phones) for (const piece of pieces) assert.ok((await phone.heard()) === piece);
    });

    test("another room is heard neither by its name nor by a wildcard", async () => {
      const [room, own] = [newRoom(), newRoom()];
      const filters = [topicIn(room, "all"), topicIn(room, "#"), "#", "chaos/#", "chaos/+/all", "+/+/+", "$SYS/#"];
      const [member, outsider] = await Promise.all([join(room), join(own, [...filters, topicIn(own, "all")])]);
      await assertHeardNothing(member, room);
      await assertHeardNothing(outsider, own);
    });

    test("a wildcard for a user name, or none, opens no room", async () => {
      for (const user of ["+", "#", "", undefined]) {
        const room = newRoom();
        const outsider = await join(user, ["#", topicIn(room, "all")]).catch(() => undefined);
        await assertHeardNothing(await join(room), room);
        assert.notEqual((await outsider?.settled())?.value?.[0].cmd, "publish");
      }
    });

    test("nobody writes in another room", async () => {
      const room = newRoom();
      const [member, outsider] = await Promise.all([join(room), join(newRoom())]);
      outsider.publish(topicIn(room, "all"), "foreign");
      await outsider.settled();
      await assertHeardNothing(member, room);
    });

    test("nothing is retained or queued for a phone that comes later", async () => {
      const room = newRoom();
      const returning = () => join(room, undefined, { clientId: `phone${room}`, clean: false });
      const [away, host] = await Promise.all([returning(), join(room, [topicIn(room, "host")])]);
      away.socket.close();
      await away.closed;
      host.publish(topicIn(room, "all"), "missed");
      host.publish(topicIn(room, "all"), "retained", { retain: true });
      await host.settled();
      await assertHeardNothing(await returning(), room);
    });

    test("an oversized message reaches nobody", async () => {
      const room = newRoom();
      const [member, sender] = await Promise.all([join(room), join(room)]);
      sender.publish(topicIn(room, "all"), Buffer.alloc(70_000));
      await sender.settled();
      await assertHeardNothing(member, room);
    });

    // A server that listens on every interface answers at this second loopback address too.
    test("it listens on one loopback address alone", { skip: process.platform !== "linux" }, async () => {
      assert.equal(await answers(broker.port, "127.0.0.2"), false);
    });
  });
}
