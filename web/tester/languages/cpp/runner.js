/** @import { Findings } from "../../stress.js" */
/** @import { Prepared, PrepareOptions, Run } from "../types.js" */
/** @import { Dialect } from "./compiler/commands.js" */
/** @import { Refusal } from "./compiler/compiler.js" */
/** @import { Exit, Fault, Task } from "./program/process.js" */
/** @import { Record } from "./review.js" */
import compilerFiles from "built:compiler";
import { SILENCE } from "../../../engine/sandbox/frame.js";
import { bareOutcome } from "../../../engine/sandbox/protocol.js";
import { Sandbox } from "../../../engine/sandbox/sandbox.js";
import { build, lineAt } from "./compiler/client.js";
import { catchesExceptions } from "./doubts.js";
import script from "./program/worker.js?sandboxed";
import { reviewed } from "./review.js";

const LEFT_OUT = "This copy of the site was built without the C and C++ compiler.";
const OTHER_COMPILER =
  "The page compiles with Clang and libc++. If your judge's compiler accepts the program, test it on your own machine, as shown below.";
const CANNOT_CATCH = "The browser's compiler cannot catch one.";

/** @type {(refusal: Refusal) => Prepared} */
function refused({ errors, messages, lack }) {
  if (lack) return { errors, log: messages, limit: `The browser's compiler lacks ${lack}.` };
  return { errors, log: messages, notes: [OTHER_COMPILER] };
}

/** One compiled program, and the sandbox that runs it. */
class Program {
  /** @type {Map<string, number>} by trace */
  #lines = new Map();

  /**
   * @param {string} source
   * @param {Uint8Array} wasm
   */
  constructor(source, wasm) {
    this.source = source;
    this.wasm = wasm;
    this.sandbox = new Sandbox(async () => ({ script, supplies: wasm }));
  }

  /** @type {(task: Task, timeLimit: number, signal: AbortSignal) => Promise<Exit & Record>} */
  async run(task, timeLimit, signal) {
    /** @type {Fault[]} */
    const told = [];
    /** @param {unknown} news */
    const onNews = (news) => told.push(/** @type {Fault} */ (news));
    const reply = await this.sandbox.ask(task, timeLimit, signal, onNews);
    if (reply === SILENCE) this.sandbox.close();
    const exit =
      reply === SILENCE
        ? { ...bareOutcome("time", ""), seconds: timeLimit, trace: [], wraps: {} }
        : /** @type {Exit} */ (reply);
    const overrun = told[0] && {
      reason: told[0].reason,
      line: await this.#lineOf(told[0], signal),
    };
    return { ...exit, line: await this.#lineOf(exit, signal), overrun };
  }

  /** @type {(fault: Fault, signal: AbortSignal) => Promise<number>} */
  async #lineOf({ line, trace }, signal) {
    if (line || !trace.length) return line;
    const found = this.#lines.get(String(trace)) ?? (await lineAt(this.wasm, trace, signal));
    this.#lines.set(String(trace), found);
    return found;
  }
}

export class CompiledRunner {
  #dialect;
  /** @type {Program | undefined} */
  #program;
  /** @type {Map<string, Record>} by input */
  #records = new Map();
  #stopper = new AbortController();

  /** @param {Dialect} dialect */
  constructor(dialect) {
    this.#dialect = dialect;
  }

  /** @type {(source: string, options: PrepareOptions) => Promise<Prepared>} */
  async prepare(source, options) {
    if (!compilerFiles) return { limit: LEFT_OUT };
    this.#records.clear();
    if (this.#program?.source === source) return {};
    let built = await build(source, this.#dialect, options);
    // Many a program that includes only C's headers is sent to the judge as C++.
    if ("errors" in built && this.#dialect === "c") {
      const asCpp = await build(source, "cpp", options);
      if ("wasm" in asCpp || asCpp.errors.length < built.errors.length) built = asCpp;
    }
    if ("errors" in built) return refused(built);
    this.#program = new Program(source, built.wasm);
    return {};
  }

  /** @type {(input: string, timeLimit: number, outputLimit: number) => Promise<Run>} */
  async run(input, timeLimit, outputLimit) {
    const program = /** @type {Program} */ (this.#program);
    const exit = await program.run({ input, outputLimit }, timeLimit, this.#stopper.signal);
    const { status, reason, overrun, wraps } = exit;
    this.#records.set(input, { overrun, wraps });
    if (status !== "exception") return { ...exit, status };
    if (!catchesExceptions(program.source)) return { ...exit, status: "crash" };
    return { ...exit, status: "browser-limit", reason: `${reason} ${CANNOT_CATCH}` };
  }

  /** @param {Findings} findings */
  review(findings) {
    return reviewed(findings, this.#program?.source ?? "", this.#records);
  }

  stop() {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    this.#program?.sandbox.close();
  }
}
