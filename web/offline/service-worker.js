// Keeps the site working offline: chooses between the network and the store for each request.
import release from "built:release";
import { Store } from "./store.js";

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LastingEvent */
/** @typedef {LastingEvent & {request: Request, respondWith(response: Promise<Response>): void}} FetchEvent */
/** @typedef {{clients: {claim(): Promise<void>}}} Scope */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));
const SLOW_NETWORK_MS = 3000;
const HOME = new URL(".", location.href).href;
const store = new Store(HOME, caches, (address, options) => fetch(address, options));

// No skipWaiting: a takeover during a page's load can stall or break that load in Chromium. Nor is
// one needed, as any worker serves the newest release in the store.
async function install() {
  await navigator.locks.request(HOME, () => store.add(release));
}

async function activate() {
  // A release still being stored would lose its files. Its own worker will prune instead.
  await navigator.locks.request(HOME, { ifAvailable: true }, (free) => free && store.prune());
  await scope.clients.claim();
}

/** @type {(request: Request, address: string) => Promise<Response>} */
async function cacheFirst(request, address) {
  const cached = await store.file(address);
  if (cached) return cached;
  const response = await fetch(request);
  // A full disk must not fail the download itself.
  if (response.status === 200) store.keepFile(address, response.clone()).catch(() => {});
  return response;
}

/** @type {(request: Request, address: string) => Promise<Response>} */
async function networkFirst(request, address) {
  const network = fetch(request, { cache: "no-cache" });
  const cached = await store.shellFile(address);
  if (!cached) return network;
  const patience = new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS, cached));
  const fresh = network.then(
    (response) => (response.status >= 500 ? cached : response),
    () => cached,
  );
  return Promise.race([fresh, patience]);
}

addEventListener("install", (event) => /** @type {LastingEvent} */ (event).waitUntil(install()));
addEventListener("activate", (event) => /** @type {LastingEvent} */ (event).waitUntil(activate()));
addEventListener("fetch", (anyEvent) => {
  const event = /** @type {FetchEvent} */ (anyEvent);
  const { request } = event;
  const [path] = request.url.split(/[?#]/);
  const address = path === HOME ? `${HOME}index.html` : path;
  if (request.method !== "GET" || !address.startsWith(HOME)) return;
  if (store.isImmutable(address)) event.respondWith(cacheFirst(request, address));
  else if (release.files.includes(address.slice(HOME.length)))
    event.respondWith(networkFirst(request, address));
});
