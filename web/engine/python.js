// One worker's life, from boot to death.
/** @import { Message, Obstacle } from "./calls.js" */
/** @import { Holder } from "./head-start.js" */
import workerPath from "built:worker";
import { signal } from "@preact/signals-core";
import { Refusal } from "./calls.js";

const STALLED_BOOT_MS = 25_000;
// Once all has arrived, silence is more likely a slow processor, and Retry would not help that.
const SLOW_START_MS = 120_000;
const SILENT_WORKER_MS = 2_500;

/** @typedef {{resolve: (result: unknown) => void, reject: (error: Error) => void, progress: (fraction: number) => void}} Waiting */

export class Python {
  /** How much of the runtime has arrived, from 0 to 1. */
  loaded = signal(0);
  status = signal(/** @type {"loading" | "ready" | "failed" | "dead"} */ ("loading"));
  heapBytes = 0;
  /** @type {Obstacle | undefined} */
  obstacle;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Waiting | null} */
  #waiting = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;

  constructor() {
    const holder = /** @type {Holder} */ (globalThis);
    const { worker, missed = [] } = holder.headStart ?? {};
    delete holder.headStart;
    try {
      this.#worker = worker ?? new Worker(workerPath, { type: "module" });
    } catch (error) {
      this.end(String(error));
      return;
    }
    /** @param {Event} event */
    const listen = (event) =>
      event instanceof MessageEvent ? this.#hear(event.data) : this.end("the worker failed");
    this.#worker.onmessage = this.#worker.onerror = listen;
    this.#expectWordWithin(STALLED_BOOT_MS);
    missed.forEach(listen);
  }

  /**
   * Only for a worker that is ready and idle.
   * @param {string} name
   * @param {object} request
   * @param {Waiting["progress"]} progress
   * @returns {Promise<unknown>}
   */
  run(name, request, progress) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject, progress };
      this.#worker?.postMessage({ name, request });
      this.#expectWordWithin(SILENT_WORKER_MS);
    });
  }

  /** @param {string} why */
  end(why) {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#waiting?.reject(new Error(why));
    this.#waiting = null;
    if (this.status.peek() === "loading") this.status.value = "failed";
    if (this.status.peek() === "ready") this.status.value = "dead";
  }

  /** @param {number} milliseconds */
  #expectWordWithin(milliseconds) {
    this.#watchdog = setTimeout(() => this.end("the worker went silent"), milliseconds);
  }

  /** @param {Message} message */
  #hear(message) {
    clearTimeout(this.#watchdog);
    switch (message.type) {
      case "loading":
        if (this.status.peek() !== "loading") break;
        this.loaded.value = message.fraction;
        this.#expectWordWithin(message.fraction < 1 ? STALLED_BOOT_MS : SLOW_START_MS);
        break;
      case "ready":
        // The browser hands the lock over when the worker dies, which no event reports.
        if (message.lock) navigator.locks.request(message.lock, () => this.end("the worker died"));
        this.status.value = "ready";
        break;
      case "progress":
        this.#waiting?.progress(message.fraction);
        break;
      case "reply":
        this.heapBytes = message.heap;
        if (message.error) this.#waiting?.reject(new Refusal(message.error));
        else this.#waiting?.resolve(message.result);
        this.#waiting = null;
        break;
      case "broken":
        this.obstacle ??= message.obstacle;
        this.end(message.message.trim().split("\n").at(-1) ?? "");
    }
  }
}
