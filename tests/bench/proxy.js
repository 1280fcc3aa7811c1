// A TCP proxy on loopback that stands for the network between phones and the site. It tells phones apart by User-Agent.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

/** The length of the WebSocket frame that the bytes begin with, if they hold its header. */
function frameLength(bytes) {
  const [short, mask] = [bytes[1] & 127, bytes[1] & 128 ? 4 : 0];
  if (short < 126) return bytes.length >= 2 ? 2 + mask + short : Infinity;
  if (short === 126) return bytes.length >= 4 ? 4 + mask + bytes.readUInt16BE(2) : Infinity;
  return bytes.length >= 10 ? 10 + mask + Number(bytes.readBigUInt64BE(2)) : Infinity;
}

/** Counts the data messages that follow the HTTP head of one direction of a WebSocket. */
function messageCounter(tally) {
  let [rest, isPastHead] = [Buffer.alloc(0), false];
  return (chunk) => {
    rest = Buffer.concat([rest, chunk]);
    if (!isPastHead) {
      const end = rest.indexOf("\r\n\r\n");
      if (end < 0) return;
      [rest, isPastHead] = [rest.subarray(end + 4), true];
    }
    for (; rest.length >= frameLength(rest); rest = rest.subarray(frameLength(rest))) {
      const [isLast, isControl] = [rest[0] & 128, rest[0] & 8];
      if (isLast && !isControl) tally.messages += 1;
    }
  };
}

/** Each way takes half of `roundTripMs`, and a new connection one whole round trip more, as TCP's handshake does. */
export async function delayingProxy(targetPort, roundTripMs) {
  /** `{ phone, isWebSocket, up: { bytes, messages }, down }` for each connection so far. Up is from the phone. */
  const connections = [];
  const open = new Map();
  const outages = new Map();

  function carry(from, to, connection, tally, opened) {
    const countMessages = messageCounter(tally);
    let queue = opened;
    const later = (deliver) => {
      queue = Promise.all([queue, pause(roundTripMs / 2)])
        .then(() => outages.get(connection.phone)?.over)
        .then(deliver);
    };
    from.on("data", (chunk) => {
      tally.bytes += chunk.length;
      if (connection.isWebSocket) countMessages(chunk);
      later(() => to.write(chunk));
    });
    from.on("close", () => later(() => to.end())).on("error", () => {});
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: targetPort, host: "127.0.0.1", noDelay: true });
    const connection = { up: { bytes: 0, messages: 0 }, down: { bytes: 0, messages: 0 } };
    const reset = () => [near, far].forEach((socket) => socket.destroy());
    open.set(connection, reset);
    far.on("close", () => near.destroyed && open.delete(connection));
    near.once("data", (head) => {
      connection.phone = /^user-agent: (.*)$/im.exec(head)?.[1];
      connection.isWebSocket = /^upgrade: websocket$/im.test(head);
      if (outages.get(connection.phone)?.resets) reset();
      else connections.push(connection);
    });
    carry(near, far, connection, connection.up, pause(roundTripMs * 1.5));
    carry(far, near, connection, connection.down);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function beginOutage(phone, resets) {
    const outage = { resets };
    outage.over = new Promise((end) => (outage.end = end));
    outages.set(phone, outage);
  }
  return {
    port: server.address().port,
    connections,
    /** What a phone's WebSockets have carried so far, one way. */
    total(phone, way) {
      const own = connections.filter((connection) => connection.phone === phone && connection.isWebSocket);
      const sum = (what) => own.reduce((sum, connection) => sum + connection[way][what], 0);
      return { bytes: sum("bytes"), messages: sum("messages") };
    },
    /** As with the Wi-Fi switched off: the phone's connections close, and new ones fail at once. */
    cut(phone) {
      beginOutage(phone, true);
      open.forEach((reset, connection) => connection.phone === phone && reset());
    },
    /** As with a weak signal: nothing closes and nothing arrives, until the phone is let back. */
    stall: (phone) => beginOutage(phone, false),
    letBack(phone) {
      outages.get(phone)?.end();
      outages.delete(phone);
    },
    stop() {
      open.forEach((reset) => reset());
      return once(server.close(), "close");
    },
  };
}
