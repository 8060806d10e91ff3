// The releases kept for offline use. Files named after their content share one cache, so an
// unchanged one is never fetched again. The few others are a release's shell, in a cache of its own.

/** @typedef {{id: string, files: string[]}} Release */

export class Store {
  /**
   * @param {string} home The site's address, ending in a slash.
   * @param {CacheStorage} caches
   * @param {(address: string, options?: RequestInit) => Promise<Response>} fetch
   */
  constructor(home, caches, fetch) {
    this.home = home;
    this.caches = caches;
    this.fetch = fetch;
    this.filesName = `clockmaze files ${home}`;
    this.shellPrefix = `clockmaze shell ${home} `;
    // Written last, so a shell that has its list is whole.
    this.list = `${home}files.json`;
  }

  /** @param {string} address */
  isImmutable(address) {
    return /^(assets|runtime)\//.test(address.slice(this.home.length));
  }

  /**
   * Stores a release as the newest. If any of it cannot be had, the shells stay as they were.
   * @param {Release} release
   */
  async add(release) {
    const addresses = release.files.map((file) => this.home + file);
    /** @type {Map<string, Response>} */
    const fetched = new Map();
    await Promise.all(
      addresses.map(async (address) => {
        if (!this.isImmutable(address)) fetched.set(address, await this.#inMemory(address));
        else if (!(await this.file(address)))
          await this.keepFile(address, await this.#get(address));
      }),
    );
    // Halfway through a deployment, the host may pair a worker with another release's page.
    const page = await fetched.get(`${this.home}index.html`)?.clone().text();
    const needed = page?.match(/assets\/[\w.-]+/g) ?? [];
    if (!needed.every((file) => release.files.includes(file))) throw new Error("a mixed release");

    // Caches are listed in the order they were made, and a release that returns must come last.
    await this.caches.delete(this.shellPrefix + release.id);
    const shell = await this.caches.open(this.shellPrefix + release.id);
    await Promise.all([...fetched].map(([address, response]) => shell.put(address, response)));
    await shell.put(this.list, new Response(JSON.stringify(addresses)));
  }

  /** Keeps the newest release and the one before, which an open tab may yet load from. */
  async prune() {
    const shells = await this.#shells();
    const kept = shells.filter(({ addresses }) => addresses).slice(0, 2);
    const needed = new Set(kept.flatMap(({ addresses }) => addresses));
    const files = await this.caches.open(this.filesName);
    const stale = (await files.keys()).filter(({ url }) => !needed.has(url));
    await Promise.all([
      ...shells.filter((each) => !kept.includes(each)).map(({ name }) => this.caches.delete(name)),
      ...stale.map((request) => files.delete(request)),
    ]);
  }

  /** @param {string} address Of a file named after its content. */
  file(address) {
    return this.caches.match(address, { cacheName: this.filesName, ignoreVary: true });
  }

  /** @type {(address: string, response: Response) => Promise<void>} */
  async keepFile(address, response) {
    await (await this.caches.open(this.filesName)).put(address, response);
  }

  /**
   * A file of the newest whole shell. That may be newer than the worker which asks, since a worker
   * stays in charge until its last tab closes.
   * @param {string} address
   */
  async shellFile(address) {
    const newest = (await this.#shells()).find(({ addresses }) => addresses);
    return newest && this.caches.match(address, { cacheName: newest.name, ignoreVary: true });
  }

  /** @returns {Promise<{name: string, addresses?: string[]}[]>} Newest first. */
  async #shells() {
    const names = (await this.caches.keys()).filter((name) => name.startsWith(this.shellPrefix));
    return Promise.all(
      names.reverse().map(async (name) => {
        const list = await this.caches.match(this.list, { cacheName: name });
        return { name, addresses: await list?.json() };
      }),
    );
  }

  /** @type {(address: string, options?: RequestInit) => Promise<Response>} */
  async #get(address, options) {
    const response = await this.fetch(address, options);
    if (response.status !== 200) throw new Error(`${address} gave status ${response.status}`);
    return response;
  }

  /**
   * Reading the body frees the connection. The copy also forgets any redirect, which some hosts
   * make for index.html and which a page may not be answered with.
   * @param {string} address
   */
  async #inMemory(address) {
    const response = await this.#get(address, { cache: "no-cache" });
    return new Response(await response.arrayBuffer(), response);
  }
}
