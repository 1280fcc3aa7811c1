import { embeddedRelay, serve } from "../../browser/support/host.js";

/** The embedded relay under a sub-path, in the shape that `mosquitto` gives. */
export async function embedded(limits) {
  const host = await serve({ "/chaos/": "web/static" }, await embeddedRelay(limits));
  return { ...host, address: `ws://127.0.0.1:${host.port}/chaos/mqtt` };
}
