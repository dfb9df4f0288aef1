// Keeps the app's files for use offline. The build puts FILES (path to hash) and LATER above this line.
// Files are stored by their hash, so a new version downloads only what changed and never disturbs the running one.

const SCOPE = self.registration.scope;
const CACHE = `judgment-scorer ${SCOPE}`;
const SNAPSHOT = "snapshot.bin";
const ENGINE = "export-engine.zip"; // It is fetched only when a PDF is wanted.
const downloads = new Map();

const keyOf = (path) => `${SCOPE}${path}?${encodeURIComponent(FILES[path])}`;

async function download(cache, path) {
  // The hash refuses a half-published version. Some hosts add to HTML on its way out, so the page is exempt.
  const integrity = path === "index.html" ? "" : FILES[path];
  const response = await fetch(SCOPE + path, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // A copy, since a browser will not open a page from a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "application/octet-stream" };
  // The snapshot is unzipped once, here, and not at every start.
  const body = path === SNAPSHOT ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
  await cache.put(keyOf(path), new Response(body, { headers }));
}

async function stored(path) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(keyOf(path));
  if (found) return found;
  if (!downloads.has(path)) downloads.set(path, download(cache, path).finally(() => downloads.delete(path)));
  await downloads.get(path);
  return cache.match(keyOf(path));
}

// An ordinary start is quicker than waiting for the snapshot to download.
async function onlyIfStored(path) {
  const cache = await caches.open(CACHE);
  return (await cache.match(keyOf(path))) ?? new Response();
}

// The page gets it as it arrives, to show progress. The stream ends only once the file is checked and stored.
async function engine(event) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(keyOf(ENGINE));
  if (found) return found;
  const response = await fetch(SCOPE + ENGINE, { cache: "no-cache" });
  if (!response.ok) return response;
  const parts = [];
  const { readable, writable } = new TransformStream({
    transform(part, stream) {
      parts.push(part);
      stream.enqueue(part);
    },
    async flush() {
      const file = new Blob(parts);
      const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
      if (`sha256-${btoa(String.fromCharCode(...hash))}` !== FILES[ENGINE]) throw new Error("The engine is damaged");
      await cache.put(keyOf(ENGINE), new Response(file));
    },
  });
  event.waitUntil(response.body.pipeTo(writable).catch(() => {}));
  return new Response(readable);
}

async function storeThisVersion() {
  // The first version leaves the large extras until the app is safe. An update is ready only when it is whole,
  // which includes the engine on a phone that has had one.
  const held = await (await caches.open(CACHE)).keys();
  const hasEngine = held.some((request) => request.url.startsWith(SCOPE + ENGINE));
  const isWanted = (path) => (path === ENGINE ? hasEngine : self.registration.active || !LATER.includes(path));
  await Promise.all(Object.keys(FILES).filter(isWanted).map(stored));
}

async function fetchTheRest() {
  for (const path of LATER) await stored(path).catch(() => {}); // The page asks again when it is next online.
}

async function dropOlderFiles() {
  if (self.registration.installing) return; // A still newer version is filling the cache.
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  const unwanted = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

addEventListener("install", (event) => event.waitUntil(storeThisVersion()));

addEventListener("activate", (event) => event.waitUntil(dropOlderFiles().then(() => clients.claim())));

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data === "fetch the rest") event.waitUntil(fetchTheRest());
});

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || "index.html";
  if (path === SNAPSHOT) event.respondWith(onlyIfStored(path));
  else if (path === ENGINE) event.respondWith(engine(event));
  else if (Object.hasOwn(FILES, path)) event.respondWith(stored(path).catch(() => fetch(event.request)));
});
