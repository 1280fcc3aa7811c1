// Serves one whole build from the cache. A new build waits until a player asks for it, or until the next launch.
export {};

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
/** Each file of this build, with its integrity hash. */
declare const FILES: Record<string, string>;
/** What both games need, with `*` for the language. */
declare const FIRST: string[];

const { scope } = self.registration;
// Caches belong to the whole host, which may hold other copies of the app under other paths.
const FAMILY = `chaos-companion ${scope} `;
const CACHE = FAMILY + BUILD;

const addressOf = (name: string): string => (name === "index.html" ? scope : scope + name);

const isHeld = async (name: string): Promise<boolean> =>
  Boolean(await caches.match(addressOf(name), { cacheName: CACHE, ignoreVary: true }));

const holdsAll = async (names: string[]): Promise<boolean> => (await Promise.all(names.map(isHeld))).every(Boolean);

// A new worker takes over only from an idle one, so it tells the old one to drop its downloads, which may hang.
const makeWay = new BroadcastChannel(FAMILY);
let downloads = new AbortController();
makeWay.onmessage = () => {
  downloads.abort();
  downloads = new AbortController();
};

function takeOver(): Promise<void> {
  makeWay.postMessage(null);
  return self.skipWaiting();
}

async function fetchChecked(name: string): Promise<Response> {
  const { signal } = downloads;
  // The hashes turn away a download that broke off, and a file of any other build.
  const fetched = (cache: RequestCache) => fetch(addressOf(name), { integrity: FILES[name], cache, signal });
  const response = await (name.startsWith(BUILD)
    ? fetched("default").catch(() => fetched("reload"))
    : fetched("reload"));
  if (!response.ok) throw new Error(`${name} answered ${response.status}`);
  return response;
}

const underWay = new Map<string, Promise<void>>();

function keep(name: string): Promise<void> {
  const kept = async () => {
    if (await isHeld(name)) return;
    const response = await fetchChecked(name);
    await (await caches.open(CACHE)).put(addressOf(name), response);
  };
  const begun = underWay.get(name) ?? kept().finally(() => underWay.delete(name));
  underWay.set(name, begun);
  return begun;
}

/** What has arrived stays, whatever becomes of the rest. The page comes last, so that it never opens without its files. */
async function precache(names: string[]): Promise<void> {
  await Promise.all(names.filter((name) => name !== "index.html").map(keep));
  await keep("index.html");
}

const olderCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/** The first worker starts at once, and fills its cache when a page asks. An update replaces a working app, so it comes whole. */
async function install(): Promise<void> {
  if (!self.registration.active) return;
  await precache(Object.keys(FILES));
  // An older worker whose cache was emptied has nothing left to serve, and the host no longer has its files.
  const pages = await Promise.all(
    (await olderCaches()).map((cacheName) => caches.match(scope, { cacheName, ignoreVary: true })),
  );
  if (!pages.some(Boolean)) await takeOver();
}

/** Tells a page the state of the cache, as `web/shell/offline.ts` names it, and fills it: both games first. */
async function report(page: Client, language: string): Promise<void> {
  try {
    // A page that was loaded past the worker, as a forced reload is, could not reach the cache.
    await self.clients.claim();
    page.postMessage({ build: BUILD });
    const [first, all] = [
      FIRST.map((name) => name.replace("*", language)).filter((name) => name in FILES),
      Object.keys(FILES),
    ];
    // Any app on the same origin can empty the cache, and so can the browser.
    if (!(await holdsAll(all))) {
      if (!(await holdsAll([...first, "index.html"]))) page.postMessage({ gamesIn: "" });
      page.postMessage("downloading");
      await precache(first);
      page.postMessage({ gamesIn: language });
      await precache(all);
    }
    page.postMessage("ready");
  } catch {
    page.postMessage("stalled");
  }
}

/** An older build's files stay while any tab might still run it. */
async function dropOlderBuilds(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}

async function answer(request: Request, path: string): Promise<Response> {
  const isOfABuild = path.startsWith("build-");
  const held = await caches.match(addressOf(path), { ignoreVary: true, ...(isOfABuild ? {} : { cacheName: CACHE }) });
  if (held || !isOfABuild) return held ?? fetch(request);
  const fetched = fetch(request, { signal: downloads.signal });
  // A page of another build need not wait for a signal. Told that its file is gone, it offers this build.
  return path.startsWith(BUILD) ? fetched : fetched.catch(() => new Response(null, { status: 404 }));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "update") return void takeOver();
  // Any other message is a page naming its build and its language.
  const [build, language = "en"] = String(event.data).split(" ");
  if (event.source instanceof Client) event.waitUntil(report(event.source, language));
  if (build === BUILD) event.waitUntil(dropOlderBuilds());
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method === "GET" && address.startsWith(scope)) {
    event.respondWith(answer(event.request, address.slice(scope.length)));
  }
});
