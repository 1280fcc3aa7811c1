// A plain static host on the loopback address, for scripts/run, the tests and the benchmark.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @type {Map<string, {plain: Buffer, zipped: Buffer}>} */
const zippedFiles = new Map();

/** @param {string} file @param {Buffer} plain */
function zipped(file, plain) {
  const known = zippedFiles.get(file);
  const fresh = known?.plain.equals(plain) ? known : { plain, zipped: gzipSync(plain, { level: 9 }) };
  zippedFiles.set(file, fresh);
  return fresh.zipped;
}

/** @param {Record<string, string>} folders @param {string} url */
function locate(folders, url) {
  const path = posix.normalize(decodeURIComponent(url.split("?")[0] ?? "/")).replace(/\/$/, "/index.html");
  const longestFirst = Object.entries(folders).sort(([a], [b]) => b.length - a.length);
  const found = longestFirst.find(([prefix]) => path.startsWith(prefix));
  if (!found || path.includes("\\")) throw new Error("outside every folder");
  return join(found[1], path.slice(found[0].length));
}

/**
 * @param {Record<string, string>} folders the folder under each path, which may change while it serves
 * @param {number} port 0 takes any free one
 */
export async function serve(folders, port = 0) {
  const host = {
    port,
    folders,
    /** Every path that was asked for. @type {string[]} */
    requests: [],
    /** Paths that match this break off halfway. @type {RegExp | undefined} */
    breaksOff: undefined,
    /** Paths that match this get no answer at all, as with no signal. @type {RegExp | undefined} */
    unreachable: undefined,
    stop: () => new Promise((stopped) => server.close(stopped).closeAllConnections()),
  };
  const server = createServer(async ({ url = "/", headers }, response) => {
    host.requests.push(url);
    if (host.unreachable?.test(url)) return void response.destroy();
    try {
      const file = locate(folders, url);
      const plain = await readFile(file);
      const zip = headers["accept-encoding"]?.includes("gzip") && extname(file) !== ".png";
      const body = zip ? zipped(file, plain) : plain;
      response.writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        // A sandboxed frame has no origin of its own, so even its own files are cross-origin to it.
        "Access-Control-Allow-Origin": "*",
        "Content-Length": body.length,
        "Cache-Control": /\/build-\w+\//.test(url) ? "max-age=31536000, immutable" : "no-cache",
        ...(zip && { "Content-Encoding": "gzip" }),
      });
      if (host.breaksOff?.test(url)) response.write(body.subarray(0, body.length / 2), () => response.destroy());
      else response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((listening, failed) => server.once("error", failed).listen(port, "127.0.0.1", () => listening(0)));
  host.port = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  return host;
}
