// One compiled program, and the sandbox that runs it.
/** @import { Outcome, Task } from "../../../engine/sandbox/protocol.js" */
/** @import { Exit, Fault } from "./program/process.js" */
/** @import { Record } from "./review.js" */
import { SILENCE } from "../../../engine/sandbox/frame.js";
import { bareOutcome } from "../../../engine/sandbox/protocol.js";
import { Sandbox } from "../../../engine/sandbox/sandbox.js";
import { lineAt } from "./compiler/client.js";
import script from "./program/worker.js?sandboxed";

/** @typedef {Outcome & Record & {thrown: boolean}} Observed `thrown` if an exception ended it. */

export class Executable {
  #wasm;
  #sandbox;
  /** @type {Map<string, number>} by trace */
  #lines = new Map();

  /** @param {Uint8Array} wasm */
  constructor(wasm) {
    this.#wasm = wasm;
    this.#sandbox = new Sandbox(async () => ({ script, supplies: wasm }));
  }

  /** @type {(task: Task<unknown>, signal: AbortSignal) => Promise<Observed>} */
  async run(task, signal) {
    /** @type {Fault[]} */
    const told = [];
    /** @param {unknown} news */
    const onNews = (news) => told.push(/** @type {Fault} */ (news));
    const reply = await this.#sandbox.ask(task, task.timeLimit, signal, onNews);
    if (reply === SILENCE) this.#sandbox.close();
    // Unlike a script, a compiled program cannot forge its worker's reply.
    const exit =
      reply === SILENCE
        ? { ...bareOutcome("time", ""), seconds: task.timeLimit, trace: [], wraps: {} }
        : /** @type {Exit} */ (reply);
    const [fault] = told;
    return {
      ...exit,
      status: exit.status === "exception" ? "crash" : exit.status,
      thrown: exit.status === "exception",
      line: await this.#lineOf(exit, signal),
      overrun: fault && { reason: fault.reason, line: await this.#lineOf(fault, signal) },
    };
  }

  rest() {
    this.#sandbox.close();
  }

  /** @type {(fault: Fault, signal: AbortSignal) => Promise<number>} */
  async #lineOf({ line, trace }, signal) {
    if (line || !trace.length) return line;
    const found = this.#lines.get(String(trace)) ?? (await lineAt(this.#wasm, trace, signal));
    this.#lines.set(String(trace), found);
    return found;
  }
}
