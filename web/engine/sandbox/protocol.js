// What passes between the page and the sandbox.

/**
 * Everything that the worker needs to boot, since it can fetch nothing.
 * @typedef {Record<"loader" | "module" | "wasm" | "stdlib", ArrayBuffer>
 *   & {lockInfo: import("pyodide").Lockfile["info"]}} Supplies
 */

/**
 * @typedef {object} Task
 * @property {string} program
 * @property {string} input
 * @property {number} timeLimit in seconds
 * @property {number} outputLimit in bytes
 */

/**
 * @typedef {object} Outcome
 * @property {typeof STATUSES[number]} status
 * @property {string} stdout
 * @property {string} stderr
 * @property {number} seconds
 * @property {string} reason why it ended badly, in a sentence; may be empty
 * @property {number} line where in the program that was; 0 if unknown
 */

/**
 * What becomes of a worker after a run. A "heavy" one holds much memory; a "spent" one is unfit.
 * @typedef {"fit" | "heavy" | "spent"} Health
 */

const STATUSES = /** @type {const} */ ([
  "ok",
  "crash",
  "time",
  "output",
  "memory",
  "browser-limit",
]);
const MOST_REASON = 500;
export const MOST_STDERR = 16_000;

/**
 * @param {Outcome["status"]} status
 * @param {string} reason
 * @returns {Outcome}
 */
export function bareOutcome(status, reason) {
  return { status, reason, stdout: "", stderr: "", seconds: 0, line: 0 };
}

/**
 * A program may take over its worker, so a reply counts only if it has the right shape and size.
 * @param {unknown} reply
 * @param {Task} task
 * @returns {Outcome | null}
 */
export function outcomeIn(reply, task) {
  const { status, stdout, stderr, reason, seconds, line } = Object(reply);
  const texts = [stdout, stderr, reason].every((text) => typeof text === "string");
  const numbers = Number.isFinite(seconds) && seconds >= 0 && Number.isSafeInteger(line);
  if (!STATUSES.includes(status) || !texts || !numbers) return null;
  return {
    status,
    stdout: stdout.slice(0, task.outputLimit),
    stderr: stderr.slice(-MOST_STDERR),
    reason: reason.slice(0, MOST_REASON),
    seconds: Math.min(seconds, task.timeLimit),
    line: Math.max(line, 0),
  };
}
