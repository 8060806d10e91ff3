// A queue of calls to Python that outlives any one worker.
/** @import { Calls } from "./calls.js" */
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { Cancelled, Refusal } from "./calls.js";
import { Python } from "./python.js";

// An unwanted call gets this long to finish, since a new worker costs about a second.
const GRACE_MS = 400;
// Pyodide's heap never shrinks, so a worker that has grown this far is not given a new text.
const BLOATED_BYTES = 400 << 20;

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal]
 * @property {boolean} [patient] Once unwanted, it still finishes unless other work is waiting.
 */

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {object} request
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {boolean} patient
 * @property {boolean} [dropped]
 * @property {boolean} [slow]
 * @property {boolean} [retried]
 */

export class Engine {
  #python = signal(new Python());
  /** @type {Python | null} */
  #spare = null;
  /** @type {Job[]} */
  #queue = [];
  /** @type {Job | null} */
  #running = null;

  /** "failed" means that the runtime did not load; calls then wait for `retry`. */
  status = computed(() => this.#python.value.status.value);
  /** Why it did not load; "network" unless the browser itself is known to be the cause. */
  failure = computed(() =>
    this.status.value === "failed" ? (this.#python.value.obstacle ?? "network") : null,
  );
  loaded = computed(() => this.#python.value.loaded.value);
  /** The oldest call that somebody is waiting for. */
  activity = signal(/** @type {{name: string, fraction: number | null} | null} */ (null));

  constructor() {
    this.#stopWatching = effect(() => {
      if (this.status.value !== "loading") queueMicrotask(() => this.#advance());
    });
  }

  #stopWatching;

  /**
   * Rejects with Refusal for bad input, Cancelled once unwanted, and Error for anything else.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name][0]} request
   * @param {CallOptions} [options]
   * @returns {Promise<Calls[Name][1]>}
   */
  call(name, request, { signal, patient = false } = {}) {
    if (signal?.aborted) return Promise.reject(new Cancelled());
    /** @type {() => void} */
    let drop;
    return new Promise((resolve, reject) => {
      const job = { name, request, resolve, reject, patient };
      drop = () => this.#drop(job);
      signal?.addEventListener("abort", drop);
      this.#queue.push(job);
      queueMicrotask(() => this.#advance());
    }).finally(() => signal?.removeEventListener("abort", drop));
  }

  cancelAll() {
    if (this.#running) this.#running.patient = false;
    for (const job of [this.#running, ...this.#queue]) if (job) this.#drop(job);
  }

  retry() {
    if (this.status.peek() === "failed") this.#replaceWorker();
  }

  /** Ends the workers for good. */
  close() {
    this.cancelAll();
    this.#stopWatching();
    for (const python of [this.#python.peek(), this.#spare]) python?.end("closed");
  }

  /** @param {Job} job */
  #drop(job) {
    job.dropped = true;
    job.reject(new Cancelled());
    this.#queue = this.#queue.filter((other) => other !== job);
    queueMicrotask(() => this.#advance());
  }

  #replaceWorker() {
    const old = this.#python.peek();
    const spare = this.#spare;
    this.#spare = null;
    const usable = spare && ["loading", "ready"].includes(spare.status.peek());
    this.#python.value = usable ? spare : untracked(() => new Python());
    old.end("replaced");
  }

  #advance() {
    const running = this.#running;
    const [next] = this.#queue;
    const python = this.#python.peek();
    const wanted = running && !running.dropped ? running : next;
    if (wanted?.name !== this.activity.peek()?.name) {
      this.activity.value = wanted ? { name: wanted.name, fraction: null } : null;
    }
    if (running) {
      const inTheWay = !running.patient || this.#queue.some((job) => !job.patient);
      if (running.dropped && running.slow && inTheWay) python.end("cancelled");
    } else if (next) {
      const bloated = next.name === "read" && python.heapBytes > BLOATED_BYTES;
      if (bloated || python.status.peek() === "dead") this.#replaceWorker();
      else if (python.status.peek() === "ready") this.#run(python, next);
    }
  }

  /**
   * @param {Python} python
   * @param {Job} job
   */
  async #run(python, job) {
    this.#queue.shift();
    this.#running = job;
    const grace = setTimeout(() => {
      job.slow = true;
      this.#spare ??= new Python();
      this.#advance();
    }, GRACE_MS);
    /** @param {number} fraction */
    const progress = (fraction) => {
      if (!job.dropped) this.activity.value = { name: job.name, fraction };
    };
    try {
      job.resolve(await python.run(job.name, job.request, progress));
    } catch (error) {
      if (error instanceof Refusal || job.retried) job.reject(/** @type {Error} */ (error));
      else if (!job.dropped)
        this.#queue.unshift(Object.assign(job, { retried: true, slow: false }));
    }
    clearTimeout(grace);
    this.#running = null;
    if (this.activity.peek()?.fraction) this.activity.value = { name: job.name, fraction: null };
    this.#advance();
  }
}
