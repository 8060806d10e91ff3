// Keeps the site working offline. Files are named after their content, so one cache serves every
// release: versions cannot mix, and a file that did not change is never fetched again.
import release from "built:release";

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LastingEvent */
/** @typedef {LastingEvent & {request: Request, respondWith(response: Promise<Response>): void}} FetchEvent */
/** @typedef {{clients: {claim(): Promise<void>}, skipWaiting(): Promise<void>}} Scope */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));
const SLOW_NETWORK_MS = 3000;
const HOME = new URL(".", location.href).href;
const FILES = `clockmaze files ${HOME}`;
const SHELLS = `clockmaze shell ${HOME} `;
const SHELL = SHELLS + release.id;
const addresses = release.files.map((file) => HOME + file);

/** @param {string} address */
const isImmutable = (address) => /^(assets|runtime)\//.test(address.slice(HOME.length));

async function install() {
  const [files, shell] = await Promise.all([caches.open(FILES), caches.open(SHELL)]);
  await Promise.all(
    addresses.map(async (address) => {
      if (!isImmutable(address)) await shell.add(new Request(address, { cache: "no-cache" }));
      else if (!(await files.match(address))) await files.add(address);
    }),
  );
  // Halfway through a deployment, the host may pair this worker with another release's page.
  const page = await (await shell.match(`${HOME}index.html`))?.text();
  const needed = page?.match(/assets\/[\w.-]+/g) ?? [];
  if (!needed.every((file) => release.files.includes(file))) throw new Error("a mixed release");
  await shell.put(`${HOME}files.json`, Response.json(addresses));
  await scope.skipWaiting();
}

/** Keeps this release and the one before, which a tab that is still open may yet load from. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(SHELLS) && name !== SHELL);
  const previous = older.pop();
  const list = previous && (await caches.match(`${HOME}files.json`, { cacheName: previous }));
  const kept = new Set([...addresses, ...(list ? await list.json() : [])]);
  const files = await caches.open(FILES);
  const stale = (await files.keys()).filter(({ url }) => !kept.has(url));
  await Promise.all([
    ...older.map((name) => caches.delete(name)),
    ...stale.map((request) => files.delete(request)),
  ]);
  await scope.clients.claim();
}

/** @param {Request} request */
async function cacheFirst(request) {
  const files = await caches.open(FILES);
  const cached = await files.match(request, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(request);
  // A full disk must not fail the download itself.
  if (response.status === 200) files.put(request, response.clone()).catch(() => {});
  return response;
}

/** @type {(request: Request, address: string) => Promise<Response>} */
async function networkFirst(request, address) {
  const network = fetch(request, { cache: "no-cache" });
  const cached = await caches.match(address, { cacheName: SHELL, ignoreVary: true });
  if (!cached) return network;
  // Some hosts redirect index.html, and a page may not be answered with a redirected response.
  const fallback = new Response(cached.body, cached);
  const patience = new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS, fallback));
  const fresh = network.then(
    (response) => (response.status >= 500 ? fallback : response),
    () => fallback,
  );
  return Promise.race([fresh, patience]);
}

addEventListener("install", (event) => /** @type {LastingEvent} */ (event).waitUntil(install()));
addEventListener("activate", (event) => /** @type {LastingEvent} */ (event).waitUntil(activate()));
addEventListener("fetch", (anyEvent) => {
  const event = /** @type {FetchEvent} */ (anyEvent);
  const [path] = event.request.url.split(/[?#]/);
  const address = path === HOME ? `${HOME}index.html` : path;
  if (event.request.method !== "GET" || !address.startsWith(HOME)) return;
  if (isImmutable(address)) event.respondWith(cacheFirst(event.request));
  else if (addresses.includes(address)) event.respondWith(networkFirst(event.request, address));
});
