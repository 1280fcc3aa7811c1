// A client's WebSocket as a stream for the broker. It ends when the client sends too much or reads too little.
import { Duplex } from "node:stream";
import mqtt from "mqtt-packet";

/** @param {import("ws").WebSocket} socket @param {typeof import("./relay.js").LIMITS} limits */
export function limitedStream(socket, limits) {
  const stream = new Duplex({
    read: () => socket.resume(),
    // It never waits for the reader, since the broker would then hold up the sender, and so the whole room.
    writev(pieces, done) {
      if (socket.bufferedAmount > limits.unreadBytes) return done(new Error("The client does not read"));
      socket.send(Buffer.concat(pieces.map(({ chunk }) => chunk)));
      done();
    },
    destroy(error, done) {
      socket.terminate();
      done(error);
    },
  });

  let period = { end: 0, packets: 0, bytes: 0 };
  // The broker would collect a packet of any size, and one packet can span many frames.
  const parser = mqtt.parser();
  parser.on("error", () => stream.destroy());
  parser.on("packet", ({ length = 0 }) => {
    period.packets += 1;
    if (length > limits.packetBytes) stream.destroy();
  });

  socket.on("message", (/** @type {Buffer} */ bytes) => {
    if (stream.destroyed) return;
    const now = performance.now();
    if (now >= period.end) period = { end: now + limits.periodMs, packets: 0, bytes: 0 };
    period.bytes += bytes.length;
    const unfinished = parser.parse(bytes);
    if (unfinished > limits.packetBytes || period.packets > limits.packets || period.bytes > limits.bytes) {
      stream.destroy();
    }
    if (!stream.destroyed && !stream.push(bytes)) socket.pause();
  });
  socket.on("error", () => stream.destroy());
  // What the client sent before it left is still delivered.
  socket.on("close", () => stream.push(null));
  return stream;
}
