/** @import { Prepared, PrepareOptions } from "../types.js" */
import { pythonSandbox } from "../../../engine/sandbox/python/programs.js";
import { SandboxRunner } from "../sandbox-runner.js";
import review from "./review.py";

const REVIEW_LIMITS = { timeLimit: 30, outputLimit: 100_000 };

export class PythonRunner extends SandboxRunner {
  constructor() {
    super(pythonSandbox());
  }

  /**
   * @param {string} source
   * @param {PrepareOptions} options
   * @returns {Promise<Prepared>}
   */
  async prepare(source, { onProgress, signal }) {
    onProgress({ label: "Starting Python…" });
    this.load(source);
    const task = { program: review, input: source, ...REVIEW_LIMITS };
    const { status, stdout } = await this.sandbox.run(task, signal);
    // A program that cannot be reviewed may still run, and its first test will say if not.
    return status === "ok" ? JSON.parse(stdout) : {};
  }
}
