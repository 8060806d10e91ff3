// Large files that few visitors need. The service worker leaves them alone: they are stored at
// their first use, and stay for as long as the site uses them.

export class Downloads {
  #name;

  /** @param {string} folder Its address, ending in a slash. */
  constructor(folder) {
    this.folder = folder;
    this.#name = `clockmaze downloads ${folder}`;
  }

  /**
   * The stored file, or else what `make` gives, which is then stored.
   * @param {string} name must change whenever the content does
   * @param {() => Promise<Blob>} make
   * @returns {Promise<Blob>}
   */
  async file(name, make) {
    const address = this.folder + name;
    const stored = await this.#use(async (cache) => (await cache.match(address))?.blob());
    if (stored) return stored;
    const made = await make();
    await this.#use((cache) => cache.put(address, new Response(made)));
    return made;
  }

  /** @param {string[]} prefixes of the names that are still in use */
  async keepOnly(prefixes) {
    await this.#use(async (cache) => {
      for (const request of await cache.keys()) {
        const used = prefixes.some((prefix) => request.url.startsWith(this.folder + prefix));
        if (!used) await cache.delete(request);
      }
    });
  }

  /**
   * Plain HTTP, blocked storage and a full disk all fail here, which only costs time.
   * @template T
   * @param {(cache: Cache) => Promise<T>} work
   */
  async #use(work) {
    try {
      return await work(await caches.open(this.#name));
    } catch {
      return undefined;
    }
  }
}
