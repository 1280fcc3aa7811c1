// The site's server, with the switches that tests need.
import { openRelay } from "../../../server/relay.js";
import { sendWhole, serveSite } from "../../../server/site.js";

/** The embedded relay, which can stop and start again while the site stays up. */
export async function embeddedRelay(limits) {
  let running = await openRelay(limits);
  return {
    get connections() {
      return running?.connections ?? 0;
    },
    accept: (request, socket, head) => (running ? running.accept(request, socket, head) : socket.destroy()),
    async start() {
      running ??= await openRelay(limits);
    },
    async stop() {
      const stopping = running?.stop();
      running = undefined;
      await stopping;
    },
  };
}

/** Serves the folder under each path on loopback. With no relay, it is a static host. */
export async function serve(folders, relay) {
  const host = {
    folders,
    relay,
    /** Every path that was asked for. */
    requests: [],
    /** Paths that match this break off halfway. */
    breaksOff: undefined,
    /** Paths that match this get no answer at all, as with no signal. */
    unreachable: undefined,
    /** Paths that match this are left waiting, as with a weak signal. Each waiting response is kept here. */
    hangs: undefined,
    hanging: [],
    /** The address that a server with `--lan` would give for invitations. */
    invitations: undefined,
  };
  async function send(response, reply) {
    const { url } = response.req;
    host.requests.push(url);
    if (host.unreachable?.test(url)) return response.destroy();
    if (host.hangs?.test(url)) return host.hanging.push(response);
    if (!host.breaksOff?.test(url)) return sendWhole(response, reply);
    const { status, headers, body } = await reply;
    response.writeHead(status, headers).write(body.subarray(0, body.length / 2), () => response.destroy());
  }
  return Object.assign(host, await serveSite({ folders, relay, send, invitations: () => host.invitations }));
}
