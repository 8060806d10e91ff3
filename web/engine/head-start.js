// A blocking script of its own. A browser starts a worker only while the main thread is free, so
// one made by the page's modules would wait until the first board had been laid out and drawn.
import workerPath from "built:worker";

/** @typedef {{headStart?: {worker: Worker, missed: Event[]}}} Holder */

try {
  const worker = new Worker(workerPath, { type: "module" });
  /** @type {Event[]} */
  const missed = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => missed.push(event);
  /** @type {Holder} */ (globalThis).headStart = { worker, missed };
} catch {
  // The page tries again, and says what is wrong.
}
