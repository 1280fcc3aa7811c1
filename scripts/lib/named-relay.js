// Reads RELAY_URL, the broker that a static host's app uses.

const EXAMPLE = "such as wss://relay.example.org/mqtt";

/** The address for the app, and the origin for the page's policy. Both are empty where no broker is named. */
export function namedRelay(text = "") {
  if (!text.trim()) return { address: "", origin: "" };
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["ws:", "wss:"].includes(url.protocol)) {
    throw new Error(`RELAY_URL must be a broker's WebSocket address, ${EXAMPLE}.`);
  }
  if (url.href.includes("#")) throw new Error("RELAY_URL cannot hold a #. In a password, write it as %23.");
  // A Content Security Policy can name nothing else, not even an IPv6 address.
  if (!/^[a-z\d.-]+$/.test(url.hostname)) {
    throw new Error(`RELAY_URL must name its host by letters, digits, dots and hyphens, ${EXAMPLE}.`);
  }
  return { address: url.href, origin: url.origin };
}
