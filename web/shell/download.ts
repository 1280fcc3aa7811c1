// Fetches the files of this build. The head start and the shell each hold a copy of this, and share what has begun.
declare global {
  var BUILD: string;
  var downloads: Map<string, Promise<ArrayBuffer>>;
}

export const RETRY_MS = 2000;
/** A weak signal hangs where a lost one fails, so a download that brings nothing for this long is begun again. */
export const SILENCE_MS = 10_000;
const REPLACED = "The host no longer has this build";

/** What a download came to, as `web/src/sections.rs` reads it. */
export type Outcome = "whole" | "replaced" | "waiting";

export const outcomeOf = (work: Promise<unknown>): Promise<Outcome> =>
  work.then(
    () => "whole",
    (error) => (error === REPLACED ? "replaced" : "waiting"),
  );

async function fetchWhole(name: string): Promise<ArrayBuffer> {
  const [request, chunks] = [new AbortController(), [] as BlobPart[]];
  const listen = () => setTimeout(() => request.abort(), SILENCE_MS);
  let silence = listen();
  try {
    const { status, headers, body } = await globalThis.fetch(`${BUILD}/${name}`, { signal: request.signal });
    if (status === 404) throw REPLACED;
    // A venue's Wi-Fi answers every address with its login page.
    const isLogin = headers.get("content-type")?.includes("html");
    if (status !== 200 || isLogin || !body) throw new Error(`${name} answered ${status}`);
    for (const reader = body.getReader(); ; silence = listen()) {
      const { value } = await reader.read();
      if (!value) return await new Blob(chunks).arrayBuffer();
      chunks.push(value);
      clearTimeout(silence);
    }
  } finally {
    clearTimeout(silence);
  }
}

/** Each file comes once, unless it fails. */
export function download(name: string): Promise<ArrayBuffer> {
  const begun = (globalThis.downloads ??= new Map()).get(name) ?? fetchWhole(name);
  downloads.set(name, begun);
  begun.catch(() => downloads.delete(name));
  return begun;
}

export const downloadText = async (name: string): Promise<string> => new TextDecoder().decode(await download(name));

/** The build puts this in the place of a bare `fetch`, for the generated code that loads the wasm. */
export async function fetchWasm(address: URL): Promise<Response> {
  const bytes = await download(address.pathname.split("/").pop() ?? "");
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}
