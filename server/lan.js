// How phones on the same Wi-Fi find this machine.
import { networkInterfaces } from "node:os";
import { generate } from "lean-qr";

/** Adapters of containers, virtual machines and VPNs, which no phone in the room can reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|utun|tun|tap|wg|zt|tailscale)|virtual|vmware|vpn/i;
const WIRELESS = /^(wl|wi-?fi|en0$)/i;

/** The site's addresses on this machine's networks, the likeliest first. @param {number} port */
export function lanAddresses(port, adapters = networkInterfaces()) {
  const rank = (/** @type {string} */ name) => (VIRTUAL.test(name) ? 2 : WIRELESS.test(name) ? 0 : 1);
  return Object.entries(adapters)
    .sort(([one], [other]) => rank(one) - rank(other))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ address }) => `http://${address}:${port}/`);
}

/** A QR code for a terminal, black on white whatever its theme. @param {string} text */
export const terminalCode = (text) =>
  generate(text).toString({ on: "\x1b[40m  ", off: "\x1b[107m  ", lf: "\x1b[0m\n", pad: 2 });

/** @param {string[]} addresses */
export function lanNotice([likeliest, ...others]) {
  if (!likeliest) return "This machine is on no network, so no phone can reach it. Join the Wi-Fi, and start again.";
  const more = others.length ? `\nIf they cannot, open one of these here and invite from it: ${others.join(" ")}` : "";
  return `${terminalCode(likeliest)}\nPhones on the same Wi-Fi open ${likeliest}${more}`;
}
