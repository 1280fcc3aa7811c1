// Tables of six phones as a broker sees them. Each follower proposes every 5 s, and its host passes that on to all five.
import { setTimeout as pause } from "node:timers/promises";
import mqtt from "mqtt-packet";
import WebSocket from "ws";
import { greeting, newRoom, publishing, topicIn } from "../server/support/client.js";

const FOLLOWERS = 5;
const BEAT_MS = 5000;
const MESSAGE_BYTES = 300;
/** As in crates/live/src/line.rs. */
const [REDIAL_MS, DIALLING_MS] = [500, 4000];

/** A phone that redials as the app does, to each address in turn, and drops what it would send while it is down. */
function phone(addresses, turn, room, ears, hear) {
  const topics = ears.map((name) => topicIn(room, name));
  let socket, hasLeft;
  const self = {
    isUp: false,
    /** `{ from, until }` for each time that it lost the line. */
    outages: [],
    send: (name, payload) => self.isUp && socket.send(publishing(topicIn(room, name), payload)),
    leave() {
      hasLeft = true;
      socket.terminate();
    },
  };
  function dial() {
    if (hasLeft) return;
    const parser = mqtt.parser();
    const patience = setTimeout(() => socket.terminate(), DIALLING_MS);
    const { origin, pathname, username, password } = new URL(addresses[turn++ % addresses.length]);
    socket = new WebSocket(origin + pathname, "mqtt");
    socket.on("open", () => socket.send(greeting(room, topics, username ? { username, password } : {})));
    socket.on("message", (bytes) => parser.parse(bytes)).on("error", () => {});
    socket.on("close", () => {
      clearTimeout(patience);
      if (self.isUp && !hasLeft) self.outages.push({ from: performance.now(), until: Infinity });
      self.isUp = false;
      setTimeout(dial, REDIAL_MS);
    });
    parser.on("packet", ({ cmd, payload, granted }) => {
      if (cmd === "publish") hear(payload);
      if (cmd !== "suback" || granted.some(Boolean)) return;
      clearTimeout(patience);
      self.isUp = true;
      if (self.outages.length) self.outages.at(-1).until = performance.now();
    });
  }
  dial();
  return self;
}

/** Seats the tables, plays so many beats with `midway` called halfway, and gives each proposal and each outage. */
export async function playTables({ addresses, tables, beats, midway }) {
  const [phones, followers, proposals] = [[], [], []];
  const hear = (payload) => {
    const { at, delays } = proposals[payload.readUInt32BE()];
    delays.push(performance.now() - at);
  };
  try {
    for (let table = 0; table < tables; table++) {
      const room = newRoom();
      const host = phone(addresses, table, room, ["host"], (payload) => host.send("all", payload));
      const seats = Array.from({ length: FOLLOWERS }, (_, seat) =>
        phone(addresses, table + seat + 1, room, ["all", String(seat)], hear),
      );
      phones.push(host, ...seats);
      followers.push(...seats);
      for (const began = performance.now(); ![host, ...seats].every(({ isUp }) => isUp); await pause(1)) {
        if (performance.now() - began > 60_000) throw new Error(`Table ${table + 1} could not connect`);
      }
    }
    const play = async (follower, index) => {
      await pause((BEAT_MS * index) / followers.length);
      for (let beat = 0; beat < beats; beat++) {
        const payload = Buffer.alloc(MESSAGE_BYTES);
        payload.writeUInt32BE(proposals.push({ at: performance.now(), delays: [] }) - 1);
        follower.send("host", payload);
        await pause(BEAT_MS);
      }
    };
    await Promise.all([...followers.map(play), pause((beats * BEAT_MS) / 2).then(midway)]);
    return {
      due: proposals.length * FOLLOWERS,
      delays: proposals.flatMap(({ delays }) => delays),
      /** When each proposal was made that some follower never saw. */
      lostAt: proposals.filter(({ delays }) => delays.length < FOLLOWERS).map(({ at }) => at),
      outages: phones.flatMap(({ outages }) => outages.map(({ from, until }) => until - from)),
    };
  } finally {
    phones.forEach((phone) => phone.leave());
  }
}
