// The part of a runner that is the same for every language whose programs run in a Sandbox.
/** @import { Sandbox } from "../../engine/sandbox/sandbox.js" */

export class SandboxRunner {
  /** What `prepare` has made of the source: the `program` of each task. @type {unknown} */
  program;
  sandbox;
  #stopper = new AbortController();

  /** @param {Sandbox} sandbox */
  constructor(sandbox) {
    this.sandbox = sandbox;
  }

  /**
   * @param {string} input
   * @param {number} timeLimit
   * @param {number} outputLimit
   */
  run(input, timeLimit, outputLimit) {
    const task = { program: this.program, input, timeLimit, outputLimit };
    return this.sandbox.run(task, this.#stopper.signal);
  }

  stop() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    // By then a run that was under way has closed its frame.
    setTimeout(() => this.sandbox.rest());
  }
}
