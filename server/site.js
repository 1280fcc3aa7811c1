// The site's files and its relay, on one port.
import { once } from "node:events";
import { createServer } from "node:http";
import { replyFrom } from "./files.js";

const OWN_MACHINE = /^(localhost|127\.0\.0\.1)(:|$)/;

/**
 * @typedef {object} Options
 * @property {Record<string, string>} folders the folder under each path, which may change while it serves
 * @property {number} [port] any free one, if none is given
 * @property {string} [address] the address to listen on
 * @property {Pick<Awaited<ReturnType<typeof import("./relay.js").openRelay>>, "accept" | "stop">} [relay]
 * @property {(port: number) => string | undefined} [invitations] the site's address for other devices
 * @property {typeof sendWhole} [send]
 */

/** @param {import("node:http").ServerResponse} response @param {Promise<import("./files.js").Reply>} reply */
export async function sendWhole(response, reply) {
  const { status, headers, body } = await reply;
  response.writeHead(status, headers).end(body);
}

/** @param {Options} options */
export async function serveSite({ folders, port = 0, address = "127.0.0.1", relay, invitations, send = sendWhole }) {
  const server = createServer((request, response) => {
    const isOwnMachine = OWN_MACHINE.test(request.headers.host ?? "");
    const about = { relay: "mqtt", invitations: isOwnMachine ? invitations?.(port) : undefined };
    void send(response, replyFrom(folders, request, relay ? { "relay.json": JSON.stringify(about) } : {}));
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (relay && Object.keys(folders).some((path) => request.url === `${path}mqtt`))
      relay.accept(request, socket, head);
    else socket.end("HTTP/1.1 404 Not found\r\n\r\n", () => socket.destroy());
  });
  await once(server.listen(port, address), "listening");
  port = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  return {
    port,
    stop: () => Promise.all([new Promise((stopped) => server.close(stopped).closeAllConnections()), relay?.stop()]),
  };
}
