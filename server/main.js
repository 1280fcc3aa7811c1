// The command that an organiser runs. The build bundles it as serve.mjs, which serves the folder that it is in.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { lanAddresses, lanNotice } from "./lan.js";
import { openRelay } from "./relay.js";
import { serveSite } from "./site.js";

/** @param {string} message @returns {never} */
function refuse(message, status = 2) {
  console.error(message);
  process.exit(status);
}

const options = process.argv.slice(2);
const unknown = options.find((option) => option !== "--lan");
if (unknown !== undefined) refuse(`Unknown option ${unknown}. The only option is --lan, and PORT chooses the port.`);
const lan = options.includes("--lan");

const chosenPort = process.env.PORT?.trim();
const port = Number(chosenPort || 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535)
  refuse(`PORT must be a number up to 65535, not ${chosenPort}.`);

const folder = fileURLToPath(new URL(".", import.meta.url));
if (!existsSync(join(folder, "index.html"))) {
  refuse(`There is no index.html in ${folder}. Keep this file in the built site's folder.`, 1);
}

const site = {
  folders: { "/": folder },
  // On loopback every client has the same address, as do all who come through a reverse proxy.
  relay: await openRelay(lan ? {} : { connectionsPerAddress: Infinity }),
  ...(lan && { address: "0.0.0.0", invitations: (/** @type {number} */ port) => lanAddresses(port)[0] }),
};
const server = await serveSite({ ...site, port }).catch(({ code }) => {
  const trouble = `Port ${port} ${code === "EADDRINUSE" ? "is in use" : `cannot be used (${code})`}`;
  if (chosenPort || lan) refuse(`${trouble}. Set PORT to another.`, 1);
  console.error(`${trouble}, so another is taken. Games that were stored under port ${port} do not show there.`);
  return serveSite(site);
});
console.log(`Chaos Companion is at http://localhost:${server.port}/`);
console.log(lan ? lanNotice(lanAddresses(server.port)) : "Only this machine can reach it. With --lan, phones can too.");
