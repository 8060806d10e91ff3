// Carries inputs from Python's stress run to the sandbox, and outcomes back.
// py/clockmaze/page/tester.py describes the requests.
/** @import { Outcome } from "../engine/sandbox/protocol.js" */
import { effect } from "@preact/signals-core";
import { Cancelled } from "../engine/calls.js";
import { Engine } from "../engine/engine.js";
import { Sandbox, unlessCancelled } from "../engine/sandbox/sandbox.js";

/** @typedef {{kind: string, seed: number, timeLimit: number, earlier: string[]}} Plan */
/** @typedef {{label: string, progress: number, timeLimit?: number}} Progress */
/** @typedef {Progress & {done: false, input: string, timeLimit: number, outputLimit: number}} Job */
/** @typedef {Record<"input" | "original" | "expected" | "actual" | "explanation" | "stderr" | "size" | "fragment", string>} Failure */
/** @typedef {{result: "passed" | "failed" | "inconclusive", verdict?: string, headline: string, notes: string[], failure: Failure | null}} Report */
/** @typedef {Job | (Report & {done: true})} Step */
/** @typedef {Report & Pick<Outcome, "reason" | "line">} Findings */

/**
 * @param {string} why
 * @returns {Findings}
 */
export function inconclusive(why) {
  const headline = `Inconclusive: ${why}.`;
  return { result: "inconclusive", headline, notes: [], failure: null, reason: "", line: 0 };
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export class Stress {
  // Its own, so that a run never waits for the board's solver or is cancelled with it.
  #engine = new Engine();
  #sandbox = new Sandbox();

  /**
   * @param {string} kind
   * @returns {Promise<string>}
   */
  async starter(kind) {
    return (await this.#ask("starter", { kind })).program;
  }

  /**
   * @param {string} kind
   * @param {number} seed
   * @returns {Promise<{name: string, text: string}[]>}
   */
  async suite(kind, seed) {
    return (await this.#ask("suite", { kind, seed })).files;
  }

  /**
   * Never rejects. Once `signal` aborts, it reports what is known so far.
   * @param {string} program
   * @param {Plan} plan
   * @param {AbortSignal} signal
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Findings>}
   */
  async test(program, plan, signal, onProgress) {
    try {
      const starting = Promise.all([this.#ask("start", plan), this.#sandbox.ready(signal)]);
      const [first] = await unlessCancelled(starting, signal);
      return await this.#follow(first, program, signal, onProgress);
    } catch (error) {
      if (error instanceof Cancelled) return inconclusive("stopped before the first test");
      const notes = ["Check your connection, and run the tests again."];
      return { ...inconclusive(`Python could not run the tests (${messageOf(error)})`), notes };
    } finally {
      this.#sandbox.rest();
    }
  }

  /**
   * @param {Step} first
   * @param {string} program
   * @param {AbortSignal} signal
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Findings>}
   */
  async #follow(first, program, signal, onProgress) {
    /** @type {Map<string, Pick<Outcome, "reason" | "line">>} by input */
    const mishaps = new Map();
    let step = first;
    while (!step.done) {
      onProgress(step);
      const { input, timeLimit, outputLimit } = step;
      try {
        const task = { program, input, timeLimit, outputLimit };
        const { reason, line, ...run } = await this.#sandbox.run(task, signal);
        if (reason || line) mishaps.set(input, { reason, line });
        step = await this.#ask("report", run);
      } catch (error) {
        if (!(error instanceof Cancelled)) throw error;
        step = await this.#ask("stop", {});
      }
    }
    return { ...step, reason: "", line: 0, ...mishaps.get(step.failure?.input ?? "") };
  }

  /**
   * Rejects if Python does not load, where the engine would wait.
   * @param {string} name
   * @param {object} request
   * @returns {Promise<any>}
   */
  async #ask(name, request) {
    this.#engine.retry();
    const failed = new AbortController();
    const stopWatching = effect(() => {
      if (this.#engine.status.value === "failed") failed.abort();
    });
    try {
      return await this.#engine.call(`stress.${name}`, request, { signal: failed.signal });
    } catch (error) {
      throw error instanceof Cancelled ? new Error("it did not load") : error;
    } finally {
      stopWatching();
    }
  }
}
