// An MQTT client that dials as the app does, and can also do what the app never would.
import { randomBytes } from "node:crypto";
import { on, once } from "node:events";
import mqtt from "mqtt-packet";
import WebSocket from "ws";

export const newRoom = () => randomBytes(12).toString("base64url");
export const topicIn = (room, name) => `chaos/${room}/${name}`;
export const publishing = (topic, payload, more) => mqtt.generate({ cmd: "publish", topic, payload, ...more });

/** CONNECT and SUBSCRIBE, for one frame. */
export function greeting(room, topics, connect) {
  const clientId = randomBytes(8).toString("hex");
  return Buffer.concat([
    mqtt.generate({ cmd: "connect", clientId, username: room, keepalive: 90, ...connect }),
    mqtt.generate({ cmd: "subscribe", messageId: 1, subscriptions: topics.map((topic) => ({ topic, qos: 0 })) }),
  ]);
}

/** Resolves once the broker has answered the subscription, and rejects if it turns the client away. */
export async function dial(address, room, topics = [topicIn(room, "all")], connect = {}) {
  const [socket, parser] = [new WebSocket(address, "mqtt"), mqtt.parser()];
  const packets = on(parser, "packet");
  const closed = new Promise((resolve) => socket.on("close", resolve));
  socket.on("message", (bytes) => parser.parse(bytes));
  socket.on("error", () => {});
  void closed.then(() => parser.emit("packet", { cmd: "closed" }));
  async function next(expected) {
    const [packet] = (await packets.next()).value;
    if (packet.cmd !== expected) throw new Error(`Got ${packet.cmd} in place of ${expected}`);
    return packet;
  }

  await once(socket, "open");
  socket.send(greeting(room, topics, connect));
  const { returnCode, sessionPresent } = await next("connack");
  if (returnCode) throw new Error(`Refused with code ${returnCode}`);
  const { granted } = await next("suback");
  return {
    ...{ socket, closed, granted, sessionPresent },
    publish: (...message) => socket.send(publishing(...message)),
    /** The text of the next message. */
    heard: async () => String((await next("publish")).payload),
    /** Resolves once the broker has dealt with all that was sent, or has hung up. */
    settled() {
      socket.send(mqtt.generate({ cmd: "pingreq" }));
      return Promise.race([packets.next(), closed]);
    },
  };
}
