// Keeps the app's files for use offline. The build puts FILES (path to hash) and LATER above this line.
// Files are stored by their hash, so a new version downloads only what changed and never disturbs the running one.

const SCOPE = self.registration.scope;
const CACHE = `judgment-scorer ${SCOPE}`;
const SNAPSHOT = "snapshot.bin";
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

addEventListener("install", (event) => {
  // The first version leaves the large extras until the app is safe. An update is ready only when it is whole.
  const paths = Object.keys(FILES).filter((path) => self.registration.active || !LATER.includes(path));
  event.waitUntil(Promise.all(paths.map(stored)));
});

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
  else if (Object.hasOwn(FILES, path)) event.respondWith(stored(path).catch(() => fetch(event.request)));
});
