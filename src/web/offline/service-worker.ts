// Keeps one whole build of the app in a cache. A new build fills a cache of its own and then waits,
// so that a page never mixes the files of two builds.

/** Both are filled in by the build. */
declare const BUILD_FILES: readonly string[];
declare const BUILD_ID: string;

// TypeScript cannot load its DOM and worker libraries together, so the little that is needed is declared here.
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Copies of the app under other paths share this origin's caches. */
const CACHE_PREFIX = `parlour ${scope} `;
const CACHE = CACHE_PREFIX + BUILD_ID;

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function storeBuild(): Promise<void> {
  const files = await Promise.all(BUILD_FILES.map(async (file) => [file, await fetchFresh(file)] as const));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
}

async function fetchFresh(file: string): Promise<Response> {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
  // Only an isolated page may share memory between threads, which Life runs on, and few static hosts isolate one.
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  // Some hosts redirect index.html, and a browser will not navigate to a response that remembers a redirect.
  return new Response(await response.blob(), { headers });
}

/** The build before this one stays, because a tab that is still running it may yet load one of its games. */
async function dropOldBuilds(): Promise<void> {
  const older = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/s, "");
  const file = address === scope ? `${scope}index.html` : address;
  for (const cacheName of new Set([CACHE, ...(await ourCaches())])) {
    const stored = await caches.match(file, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(storeBuild()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
