// Runs a compiled program on one input. It can reach nothing but the functions handed to it here.
import { WASI } from "@bjorn3/browser_wasi_shim";
import { bareOutcome, INPUT_PATH } from "../../../../engine/sandbox/protocol.js";
import { CHECKS } from "./checks.js";
import { Ending } from "./ending.js";
import { Files } from "./files.js";
import { Memory, NO_MEMORY } from "./memory.js";

/** @typedef {{input: string, outputLimit: number, asFile?: boolean}} Task */
/** @typedef {Pick<Exit, "reason" | "line" | "trace">} Fault */
/**
 * @typedef {object} Exit
 * @property {Ending["status"] | "ok" | "time"} status
 * @property {string} stdout
 * @property {string} stderr
 * @property {number} seconds
 * @property {string} reason
 * @property {number} line
 * @property {boolean} [unread]
 * @property {number[]} trace where it ended, as places in the WebAssembly file, innermost first
 * @property {import("./checks.js").Wraps} wraps
 */

const DEEPEST_TRACE = 40;
const STDERR = 2;

/**
 * @param {unknown} error
 * @param {Memory} memory
 * @param {string} stderr
 */
function endingOf(error, memory, stderr) {
  if (error instanceof Ending) return error;
  const message = String(error);
  if (/call stack|too much recursion/i.test(message))
    return new Ending("browser-limit", "The recursion went deeper than the browser allows.");
  if (memory.stackOverflowed)
    return new Ending("browser-limit", "The program needs a larger stack than the page gives it.");
  const thrown = stderr.match(/(\w+) was thrown in -fno-exceptions mode.*$/)?.[1];
  if (thrown === "system_error") return new Ending("browser-limit", "The page has no threads.");
  if (thrown) return new Ending("exception", `An exception was thrown: ${thrown}.`);
  if (/out of bounds|outside the bounds/i.test(message))
    return new Ending(
      "crash",
      "The program used memory that is not its own (a segmentation fault).",
    );
  if (/unreachable/i.test(message)) return new Ending("crash", "The program aborted.");
  if (error instanceof WebAssembly.RuntimeError)
    return new Ending("crash", `The program trapped: ${error.message}.`);
  return new Ending("browser-limit", `The page could not do what the program asked (${message}).`);
}

/**
 * WebKit's stack traces have no places.
 * @param {unknown} error
 */
function traceOf(error) {
  const places = String(Object(error).stack).matchAll(/wasm-function\[\d+\]:(0x\w+)/g);
  return [...places].slice(0, DEEPEST_TRACE).map(([, place]) => Number(place));
}

/** @param {Files} files */
function systemWith(files) {
  const command = files.asFile ? ["solution", INPUT_PATH] : ["solution"];
  const wasi = new WASI(command, [], files.descriptors, { debug: false });
  const { fd_read, fd_write, fd_renumber } = wasi.wasiImport;
  wasi.wasiImport.fd_read = (...words) => {
    files.unread = false;
    return fd_read(...words);
  };
  wasi.wasiImport.fd_write = (...words) => {
    const result = fd_write(...words);
    files.checkOutput();
    return result;
  };
  // After freopen("output.txt", "w", stdout), what is printed is still the answer.
  wasi.wasiImport.fd_renumber = (from, to) => (to > 0 && to <= STDERR ? 0 : fd_renumber(from, to));
  return wasi;
}

/**
 * @param {WebAssembly.Module} module
 * @param {Task} task
 * @param {(overrun: Fault) => void} tell hears of an overrun at once, as the program may then hang
 * @returns {Promise<Exit>}
 */
export async function runProcess(module, task, tell) {
  Error.stackTraceLimit = DEEPEST_TRACE;
  const files = new Files(task);
  const wasi = systemWith(files);
  const env = Object.fromEntries(
    Object.entries(CHECKS).map(([name, check]) => [
      name,
      (/** @type {number[]} */ ...words) => check(process, ...words),
    ]),
  );
  const imports = { env, wasi_snapshot_preview1: wasi.wasiImport };
  const instance = await WebAssembly.instantiate(module, imports).catch((error) =>
    error instanceof RangeError ? NO_MEMORY : `The page has no such function (${error.message}).`,
  );
  if (typeof instance === "string")
    return { ...bareOutcome("browser-limit", instance), trace: [], wraps: {} };
  /** @param {Ending} fault */
  const onOverrun = (fault) =>
    tell({ reason: fault.message, line: fault.line, trace: traceOf(fault) });
  const process = { memory: new Memory(instance.exports), onOverrun, wraps: {} };
  /** @type {Pick<Exit, "status" | "reason" | "line" | "trace">} */
  let end = { status: "ok", reason: "", line: 0, trace: [] };
  const start = performance.now();
  try {
    const code = wasi.start(/** @type {any} */ (instance));
    if (code) end = { ...end, status: "crash", reason: `The program exited with status ${code}.` };
  } catch (error) {
    const { status, message, line } = endingOf(error, process.memory, files.stderr.text);
    end = { status, reason: message, line, trace: traceOf(error) };
  }
  const seconds = (performance.now() - start) / 1000;
  return {
    ...end,
    stdout: files.output,
    stderr: files.stderr.text,
    seconds,
    unread: files.unread,
    wraps: process.wraps,
  };
}
