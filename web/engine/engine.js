// A queue of calls to Python that outlives any one worker.
/** @import { Calls } from "./calls.js" */
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { Cancelled, Mistake, Refusal } from "./calls.js";
import { Python } from "./python.js";

// An unwanted call gets this long to finish, since a new worker costs about a second.
const GRACE_MS = 400;
// Pyodide's heap never shrinks, so a worker that has grown this far is not given a new text.
const BLOATED_BYTES = 400 << 20;

/** @typedef {Pick<Python, "loaded" | "status" | "heapBytes" | "obstacle" | "run" | "end">} Runtime */
/** @typedef {() => Runtime} Start */

/** @type {Start} */
const startPython = () => new Python();
/** @type {Map<string | undefined, Start>} By name, the visitors' kinds, each with its own sandbox. */
export const sandboxed = new Map();

/** @param {any} request */
const kindIn = (request) => request.kind ?? (request.board ?? request.boards?.[0])?.kind;

/**
 * @typedef {object} CallOptions
 * @property {string} [kind] What it is about, if the request does not say.
 * @property {AbortSignal} [signal]
 * @property {boolean} [patient] Once unwanted, it still finishes unless other work is waiting.
 */

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {object} request
 * @property {Start} start
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {boolean} patient
 * @property {boolean} [dropped]
 * @property {boolean} [slow]
 * @property {boolean} [retried]
 */

export class Engine {
  #start = startPython;
  #python = signal(startPython());
  /** @type {Map<Start, Runtime>} Workers that wait while another has the queue. */
  #resting = new Map();
  /** @type {Python | null} */
  #spare = null;
  #keepsSpare;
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

  /** @param {{spare?: boolean}} [options] A spare worker is of use only where calls are cancelled. */
  constructor({ spare = true } = {}) {
    this.#keepsSpare = spare;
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
  call(name, request, { signal, patient = false, kind = kindIn(request) } = {}) {
    if (signal?.aborted) return Promise.reject(new Cancelled());
    /** @type {() => void} */
    let drop;
    return new Promise((resolve, reject) => {
      const start = sandboxed.get(kind) ?? startPython;
      const job = { name, request, start, resolve, reject, patient };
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
    for (const python of [this.#python.peek(), this.#spare, ...this.#resting.values()])
      python?.end("closed");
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
    const spare = this.#start === startPython ? this.#spare : null;
    if (spare) this.#spare = null;
    const usable = spare && ["loading", "ready"].includes(spare.status.peek());
    this.#python.value = usable ? spare : untracked(this.#start);
    old.end("replaced");
  }

  /**
   * Keeps the page's own worker, and the latest sandbox.
   * @param {Start} start
   */
  #switchTo(start) {
    this.#resting.set(this.#start, this.#python.peek());
    const next = this.#resting.get(start) ?? untracked(start);
    this.#resting.delete(start);
    for (const [other, python] of this.#resting) {
      if (start === startPython || other === startPython) continue;
      python.end("replaced");
      this.#resting.delete(other);
    }
    this.#start = start;
    this.#python.value = next;
    this.#advance();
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
    } else if (next && next.start !== this.#start) this.#switchTo(next.start);
    else if (next) {
      const bloated = next.name === "read" && python.heapBytes > BLOATED_BYTES;
      if (bloated || python.status.peek() === "dead") this.#replaceWorker();
      else if (python.status.peek() === "ready") this.#run(python, next);
    }
  }

  /**
   * @param {Runtime} python
   * @param {Job} job
   */
  async #run(python, job) {
    this.#queue.shift();
    this.#running = job;
    const grace = setTimeout(() => {
      job.slow = true;
      if (this.#keepsSpare && job.start === startPython) this.#spare ??= new Python();
      this.#advance();
    }, GRACE_MS);
    /** @param {number} fraction */
    const progress = (fraction) => {
      if (!job.dropped) this.activity.value = { name: job.name, fraction };
    };
    try {
      job.resolve(await python.run(job.name, job.request, progress));
    } catch (error) {
      const isFinal = error instanceof Refusal || error instanceof Mistake || job.retried;
      if (isFinal) job.reject(/** @type {Error} */ (error));
      else if (!job.dropped)
        this.#queue.unshift(Object.assign(job, { retried: true, slow: false }));
    }
    clearTimeout(grace);
    this.#running = null;
    if (this.activity.peek()?.fraction) this.activity.value = { name: job.name, fraction: null };
    this.#advance();
  }
}
