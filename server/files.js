// Answers requests from folders, as a plain static host does.
import { readFile } from "node:fs/promises";
import { basename, extname, join, posix } from "node:path";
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

/** @typedef {{status: number, headers: import("node:http").OutgoingHttpHeaders, body: Buffer}} Reply */

/**
 * @param {Record<string, string>} folders the folder under each path
 * @param {import("node:http").IncomingMessage} request
 * @param {Record<string, string>} written texts that stand in for the files of those names
 * @returns {Promise<Reply>}
 */
export async function replyFrom(folders, { url = "/", headers }, written) {
  try {
    const file = locate(folders, url);
    const text = new Map(Object.entries(written)).get(basename(file));
    const plain = text ? Buffer.from(text) : await readFile(file);
    const zip = !text && headers["accept-encoding"]?.includes("gzip") && extname(file) !== ".png";
    const body = zip ? zipped(file, plain) : plain;
    return {
      status: 200,
      headers: {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        // A sandboxed frame has no origin of its own, so even its own files are cross-origin to it.
        "Access-Control-Allow-Origin": "*",
        "Content-Length": body.length,
        "Cache-Control": /\/build-\w+\//.test(url) ? "max-age=31536000, immutable" : "no-cache",
        ...(zip && { "Content-Encoding": "gzip" }),
      },
      body,
    };
  } catch {
    return { status: 404, headers: {}, body: Buffer.from("Not found") };
  }
}
