// The embedded MQTT broker. It passes messages within a room, and keeps nothing.
import { Aedes } from "aedes";
import { WebSocketServer } from "ws";
import { limitedStream } from "./limited-stream.js";

/** docs/hosting.md lists these. They leave room for a host that sends a long game to 128 phones at once. */
export const LIMITS = {
  connections: 4000,
  connectionsPerAddress: 512,
  subscriptions: 8,
  packetBytes: 64 * 1024,
  /** A client may send this many packets and bytes in each period. */
  periodMs: 10_000,
  packets: 5000,
  bytes: 64 * 1024 * 1024,
  unreadBytes: 4 * 1024 * 1024,
};

const ROOM = /^[\w-]{16}$/;
const TOPIC = /^chaos\/([\w-]{16})\/\w{1,64}$/;

/** @param {number} mostSubscriptions */
function openBroker(mostSubscriptions) {
  /** @type {WeakMap<object, {room: string, topics: Set<string>}>} */
  const members = new WeakMap();
  /** @param {object | null} client @param {string} topic */
  const isInRoom = (client, topic) => client && (TOPIC.exec(topic)?.[1] ?? "") === members.get(client)?.room;

  return Aedes.createBroker({
    // No delivery waits for another.
    concurrency: 0,
    connectTimeout: 10_000,
    // A phone that has vanished must not hold its connection for ever.
    keepaliveLimit: 300,
    preConnect(_client, packet, done) {
      // With its room in its id, a client cannot displace one in another room.
      const clientId = packet.clientId && `${packet.username}/${packet.clientId}`;
      Object.assign(packet, { clientId, clean: true, will: undefined });
      done(null, true);
    },
    authenticate(client, room = "", _password, done) {
      members.set(client, { room, topics: new Set() });
      done(null, ROOM.test(room));
    },
    authorizeSubscribe(client, subscription, done) {
      const topics = members.get(client)?.topics;
      const fits = topics && (topics.has(subscription.topic) || topics.size < mostSubscriptions);
      if (!fits || !isInRoom(client, subscription.topic)) return done(null, null);
      topics.add(subscription.topic);
      done(null, subscription);
    },
    authorizePublish(client, packet, done) {
      packet.retain = false;
      done(packet.qos === 0 && isInRoom(client, packet.topic) ? null : new Error("Only QoS 0 within the room"));
    },
  });
}

/** @param {Partial<typeof LIMITS>} otherLimits */
export async function openRelay(otherLimits = {}) {
  const limits = { ...LIMITS, ...otherLimits };
  const broker = await openBroker(limits.subscriptions);
  const sockets = new WebSocketServer({
    noServer: true,
    // One frame may hold several packets.
    maxPayload: 16 * limits.packetBytes,
    handleProtocols: (offered) => offered.has("mqtt") && "mqtt",
  });
  /** @type {Map<string | undefined, number>} */
  const perAddress = new Map();
  /** @param {string | undefined} address @param {number} change */
  function count(address, change) {
    const now = (perAddress.get(address) ?? 0) + change;
    if (now) perAddress.set(address, now);
    else perAddress.delete(address);
  }

  return {
    get connections() {
      return sockets.clients.size;
    },
    /** @param {import("node:http").IncomingMessage} request @param {import("node:stream").Duplex} socket @param {Buffer} head */
    accept(request, socket, head) {
      const address = request.socket.remoteAddress;
      const isFull =
        sockets.clients.size >= limits.connections || (perAddress.get(address) ?? 0) >= limits.connectionsPerAddress;
      if (isFull) return void socket.end("HTTP/1.1 503 The relay is full\r\n\r\n", () => socket.destroy());
      sockets.handleUpgrade(request, socket, head, (webSocket) => {
        count(address, 1);
        webSocket.once("close", () => count(address, -1));
        broker.handle(limitedStream(webSocket, limits), request);
      });
    },
    async stop() {
      const closed = new Promise((done) => sockets.close(done));
      sockets.clients.forEach((webSocket) => webSocket.terminate());
      await Promise.all([closed, new Promise((done) => broker.close(() => done(0)))]);
    },
  };
}
