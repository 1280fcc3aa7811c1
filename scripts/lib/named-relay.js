// Reads RELAY_URL, the broker that a static host's app uses. scripts/build runs this file first, to fail before it compiles.

const EXAMPLE = "such as wss://relay.example.org/mqtt";

/** @param {URL} url @param {string} site */
function faultOf(url, site) {
  if (url.href.includes("#")) return "cannot hold a #";
  // The app sends them as they are written in the address.
  if ((url.username + url.password).includes("%")) return "needs a user and password of letters, digits and - . _ ~";
  // A Content Security Policy can name nothing else, not even an IPv6 address.
  if (!/^[a-z\d.-]+$/.test(url.hostname)) return `needs a host of letters, digits, dots and hyphens, ${EXAMPLE}`;
  if (url.protocol === "ws:" && site.startsWith("https:")) return "must begin with wss:, since SITE_URL is on HTTPS";
}

/** The address for the app, and the origin for the page's policy. Both are empty where no broker is named. */
function namedRelay({ RELAY_URL = "", SITE_URL = "" } = process.env) {
  if (!RELAY_URL.trim()) return { address: "", origin: "" };
  const url = /^\s*wss?:\/\//i.test(RELAY_URL) && URL.canParse(RELAY_URL) && new URL(RELAY_URL);
  const fault = url ? faultOf(url, SITE_URL) : `must be a broker's WebSocket address, ${EXAMPLE}`;
  if (url && !fault) return { address: url.href, origin: url.origin };
  console.error(`RELAY_URL ${fault}.`);
  process.exit(2);
}

export const relay = namedRelay();
