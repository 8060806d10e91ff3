/** @import { Findings } from "../../stress.js" */
/** @import { Prepared, PrepareOptions, Run } from "../types.js" */
/** @import { Dialect } from "./compiler/commands.js" */
/** @import { Refusal } from "./compiler/compiler.js" */
/** @import { Observed } from "./executable.js" */
/** @import { Record } from "./review.js" */
import compilerFiles from "built:compiler";
import { SandboxRunner } from "../sandbox-runner.js";
import { build } from "./compiler/client.js";
import { catchesExceptions } from "./doubts.js";
import { Executable } from "./executable.js";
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

export class CompiledRunner {
  #dialect;
  /** The last that compiled. */
  #source = "";
  /** @type {SandboxRunner<Executable> | undefined} */
  #runner;
  /** @type {Map<string, Record>} by input */
  #records = new Map();

  /** @param {Dialect} dialect */
  constructor(dialect) {
    this.#dialect = dialect;
  }

  /** @type {(source: string, options: PrepareOptions) => Promise<Prepared>} */
  async prepare(source, options) {
    if (!compilerFiles) return { limit: LEFT_OUT };
    this.#records.clear();
    if (this.#source === source) return {};
    let built = await build(source, this.#dialect, options);
    // Many a program that includes only C's headers is sent to the judge as C++.
    if ("errors" in built && this.#dialect === "c") {
      const asCpp = await build(source, "cpp", options);
      if ("wasm" in asCpp || asCpp.errors.length < built.errors.length) built = asCpp;
    }
    if ("errors" in built) return refused(built);
    this.#source = source;
    this.#runner = new SandboxRunner(new Executable(built.wasm));
    return {};
  }

  /** @type {(input: string, timeLimit: number, outputLimit: number) => Promise<Run>} */
  async run(input, timeLimit, outputLimit) {
    const run = /** @type {Observed} */ (await this.#runner?.run(input, timeLimit, outputLimit));
    this.#records.set(input, { overrun: run.overrun, wraps: run.wraps });
    if (!run.thrown || !catchesExceptions(this.#source)) return run;
    return { ...run, status: "browser-limit", reason: `${run.reason} ${CANNOT_CATCH}` };
  }

  /** @param {Findings} findings */
  review(findings) {
    return reviewed(findings, this.#source, this.#records);
  }

  stop() {
    this.#runner?.stop();
  }
}
