import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../../web/offline/store.js";

const HOME = "https://example.org/maze/";

/** As much of CacheStorage as the store uses. `full` names an address that finds no room. */
function cacheStorage() {
  const caches = new Map();
  const storage = {
    full: null,
    keys: async () => [...caches.keys()],
    delete: async (name) => caches.delete(name),
    match: async (address, { cacheName }) => caches.get(cacheName)?.get(address)?.clone(),
    async open(name) {
      const entries = caches.get(name) ?? caches.set(name, new Map()).get(name);
      return {
        async put(address, response) {
          if (address === storage.full) throw new Error("no room");
          entries.set(address, response);
        },
        keys: async () => [...entries.keys()].map((url) => ({ url })),
        delete: async ({ url }) => entries.delete(url),
      };
    },
  };
  return storage;
}

const filesOf = (id) => ({
  "index.html": `assets/${id}.js`,
  [`assets/${id}.js`]: id,
  "runtime/python.wasm": "python",
});

function site() {
  const caches = cacheStorage();
  const requested = [];
  let hosted = {};
  const store = new Store(HOME, caches, async (address) => {
    const path = address.slice(HOME.length);
    requested.push(path);
    return new Response(hosted[path], { status: hosted[path] ? 200 : 404 });
  });
  const install = (id, faults) => {
    hosted = { ...filesOf(id), ...faults };
    return store.add({ id, files: Object.keys(filesOf(id)) });
  };
  return {
    caches,
    requested,
    install,
    async upgrade(...ids) {
      for (const id of ids) await install(id).then(() => store.prune());
    },
    page: async () => (await store.shellFile(`${HOME}index.html`)).text(),
    async scripts() {
      const found = await Promise.all([..."abc"].map((id) => store.file(`${HOME}assets/${id}.js`)));
      return (await Promise.all(found.map((response) => response?.text()))).join("");
    },
  };
}

test("a stored release is the one shown, even before its worker takes over", async () => {
  const { upgrade, install, page } = site();
  await upgrade("a");
  await install("b");
  assert.equal(await page(), "assets/b.js");
});

test("two releases are kept, and what they share is fetched once", async () => {
  const { upgrade, scripts, caches, requested } = site();
  await upgrade("a", "b", "c");
  assert.equal(await scripts(), "bc");
  assert.equal((await caches.keys()).length, 3);
  assert.equal(requested.filter((path) => path.startsWith("runtime/")).length, 1);
});

test("a release that is rolled back to is the newest again", async () => {
  const { upgrade, page, scripts } = site();
  await upgrade("a", "b", "a");
  assert.equal(await page(), "assets/a.js");
  await upgrade("c");
  assert.equal(await scripts(), "ac");
});

for (const [fault, hosted, full, error] of [
  ["a missing file", { "assets/b.js": null }, null, /404/],
  ["another release's page", { "index.html": "assets/a.js" }, null, /mixed/],
  ["a full disk", {}, `${HOME}files.json`, /no room/],
]) {
  test(`after ${fault}, the release in use is still shown and kept`, async () => {
    const { upgrade, install, page, scripts, caches } = site();
    await upgrade("a");
    caches.full = full;
    await assert.rejects(install("b", hosted), error);
    caches.full = null;
    assert.equal(await page(), "assets/a.js");
    await upgrade("c");
    assert.equal(await scripts(), "ac");
  });
}
