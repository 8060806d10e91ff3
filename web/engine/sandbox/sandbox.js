// Runs visitors' programs out of reach of the network, the site's storage and the page's workers.
/** @import { Outcome, Supplies, Task } from "./protocol.js" */
import runtime from "built:runtime";
import { Cancelled } from "../calls.js";
import { Cell } from "./cell.js";

// A run this long may well be stopped, and a new cell takes a second or two to boot.
const SPARE_AFTER_MS = 2_000;

/** @param {{path: string}} file */
async function bytesOf({ path }) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * The page fetches these, so that its service worker can serve them offline.
 * @returns {Promise<Supplies>}
 */
async function fetchSupplies() {
  const { files, lockInfo } = runtime;
  const wanted = [files.loader, files.module, files.wasm, files.wholeStdlib];
  const [loader, module, wasm, stdlib] = await Promise.all(wanted.map(bytesOf));
  return { loader, module, wasm, stdlib, lockInfo };
}

/**
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function unlessCancelled(work, signal) {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(new Cancelled());
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", cancel));
  });
}

export class Sandbox {
  #cell = new Cell(fetchSupplies());
  /** @type {Cell | null} */
  #spare = null;

  /**
   * Waits until a run could begin at once. Rejects if Python does not start; the next call retries.
   * @param {AbortSignal} signal
   */
  async ready(signal) {
    this.#replaceIfSpent();
    await unlessCancelled(this.#cell.ready, signal);
  }

  /**
   * One at a time. Rejects with Cancelled once `signal` aborts, and ends the program.
   * @param {Task} task
   * @param {AbortSignal} signal
   * @returns {Promise<Outcome>}
   */
  async run(task, signal) {
    await this.ready(signal);
    const cell = this.#cell;
    const timer = setTimeout(() => {
      this.#spare ??= new Cell(fetchSupplies());
    }, SPARE_AFTER_MS);
    try {
      return await unlessCancelled(cell.run(task), signal);
    } catch (error) {
      cell.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** For the end of a series of runs: gives back memory, and gets ready for the next. */
  rest() {
    if (this.#cell.health === "heavy") this.#cell.close();
    this.#replaceIfSpent();
  }

  #replaceIfSpent() {
    if (this.#cell.health !== "spent") return;
    const spare = this.#spare;
    this.#spare = null;
    this.#cell = spare?.health === "fit" ? spare : new Cell(fetchSupplies());
  }
}
