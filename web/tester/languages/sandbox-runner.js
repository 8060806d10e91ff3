// The part of a runner that is the same for every language whose programs run in a Sandbox.
/** @import { Sandbox } from "../../engine/sandbox/sandbox.js" */

/** @template {Pick<Sandbox, "run" | "rest">} [Place=Sandbox] */
export class SandboxRunner {
  sandbox;
  /** @type {unknown} */
  #program;
  /** Whether the program wants its input as a file. Its first run tells. @type {boolean | undefined} */
  #asFile;
  #stopper = new AbortController();

  /** @param {Place} sandbox */
  constructor(sandbox) {
    this.sandbox = sandbox;
  }

  /** @param {unknown} program what `prepare` has made of the source, for each task */
  load(program) {
    this.#program = program;
    this.#asFile = undefined;
  }

  /**
   * A program that reads its input unaided gets no argument, which often switches on debugging.
   * @param {string} input
   * @param {number} timeLimit
   * @param {number} outputLimit
   */
  async run(input, timeLimit, outputLimit) {
    const task = { program: this.#program, input, timeLimit, outputLimit, asFile: this.#asFile };
    const { signal } = this.#stopper;
    const outcome = await this.sandbox.run(task, signal);
    if (this.#asFile !== undefined) return outcome;
    this.#asFile = false;
    if (!outcome.unread || !["ok", "crash"].includes(outcome.status)) return outcome;
    const other = await this.sandbox.run({ ...task, asFile: true }, signal);
    // One that crashes before it reads is better told of the crash that comes with its argument.
    this.#asFile = !other.unread || outcome.status === "crash";
    return this.#asFile ? other : outcome;
  }

  stop() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    // By then a run that was under way has closed its frame.
    setTimeout(() => this.sandbox.rest());
  }
}
