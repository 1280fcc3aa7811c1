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

let hold: Promise<unknown> | undefined;

/** Until then, each request that goes through `afterHold` waits. */
export const holdRequests = <T>(until: Promise<T>): Promise<T> => (hold = until);
export const afterHold = <T>(request: () => Promise<T>): Promise<T> => hold?.then(request) ?? request();

type Progress = (bytes: number) => void;

/** Unlike `fetch`, this tells of a download's progress without a script having to handle each piece of it. */
const fetchWhole = (name: string, hear?: Progress): Promise<ArrayBuffer> =>
  new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    let silence = 0;
    request.onloadstart = request.onprogress = ({ loaded }) => {
      hear?.(loaded);
      clearTimeout(silence);
      silence = window.setTimeout(() => request.abort(), SILENCE_MS);
    };
    request.onloadend = () => {
      clearTimeout(silence);
      // A venue's Wi-Fi answers every address with its login page.
      const isLogin = request.getResponseHeader("content-type")?.includes("html");
      if (request.status === 200 && !isLogin) resolve(request.response);
      else reject(request.status === 404 ? REPLACED : new Error(`${name} answered ${request.status}`));
    };
    request.open("GET", `${BUILD}/${name}`);
    request.responseType = "arraybuffer";
    request.send();
  });

/** Each file comes once, unless it fails. */
export function download(name: string, hear?: Progress): Promise<ArrayBuffer> {
  const begun = (globalThis.downloads ??= new Map()).get(name) ?? afterHold(() => fetchWhole(name, hear));
  downloads.set(name, begun);
  begun.catch(() => downloads.delete(name));
  return begun;
}

export const downloadText = async (name: string): Promise<string> => new TextDecoder().decode(await download(name));
