// Serves one whole build from the cache. A new build waits until a player asks for it, or until the next launch.
export {};

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
/** Each file of this build, with its integrity hash. */
declare const FILES: Record<string, string>;

const { scope } = self.registration;
// Caches belong to the whole host, which may hold other copies of the app under other paths.
const FAMILY = `chaos-companion ${scope} `;
const CACHE = FAMILY + BUILD;

async function precache(): Promise<void> {
  // The hashes turn away a download that broke off, and a file of any other build.
  const downloads = Object.entries(FILES).map(async ([name, integrity]) => {
    const isStamped = name.startsWith(BUILD);
    const address = name === "index.html" ? scope : scope + name;
    const fetched = (cache: RequestCache) => fetch(address, { integrity, cache });
    const response = await (isStamped ? fetched("default").catch(() => fetched("reload")) : fetched("reload"));
    if (!response.ok) throw new Error(`${name} answered ${response.status}`);
    return [address, response] as const;
  });
  const responses = await Promise.all(downloads);
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([address, response]) => cache.put(address, response)));
}

/** An older build's files stay while any tab might still run it. */
async function dropOlderBuilds(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request: Request, path: string): Promise<Response> {
  const address = path === "index.html" ? scope : scope + path;
  const anyBuild = path.startsWith("build-") ? {} : { cacheName: CACHE };
  return (await caches.match(address, { ignoreVary: true, ...anyBuild })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(precache()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "update") void self.skipWaiting();
  if (event.data === BUILD) event.waitUntil(dropOlderBuilds());
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method === "GET" && address.startsWith(scope)) {
    event.respondWith(answer(event.request, address.slice(scope.length)));
  }
});
