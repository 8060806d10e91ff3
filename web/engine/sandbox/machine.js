// Gives every run a Python process of its own, in a few milliseconds.
//
// All of an interpreter's state is in WebAssembly's memory. We copy that once the harness is
// loaded, and copy it back before each run, much as a server forks. So a run may end in any way,
// even mid-instruction. Python is entered only through its C API: Pyodide's own bridge keeps state
// in JavaScript, which would not be rewound.
/** @import { PyodideAPI } from "pyodide" */
/** @import { Health, Outcome, Task } from "./protocol.js" */
import { Disk, OutputLimit } from "./disk.js";
import harness from "./harness.py";
import standins from "./standins.py";

const MEGABYTE = 1 << 20;
const WASM_PAGE = 1 << 16;
const MOST_MEGABYTES = 768;
const HEAVY_MEGABYTES = 200;
const SIGALRM = 14;
// Python asks for signals about every microsecond, and reading the clock is slow.
const POLLS_PER_LOOK = 64;

/**
 * The parts of Emscripten's module that are used here.
 * @typedef {object} Emscripten
 * @property {Uint8Array} HEAPU8
 * @property {new () => {status: number}} ExitStatus
 * @property {(text: string) => number} stringToNewUTF8
 * @property {() => number} stackSave
 * @property {(pointer: number) => void} stackRestore
 * @property {(code: number) => number} _PyRun_SimpleString
 * @property {() => number} _Py_FinalizeEx
 */

/** @typedef {Pick<Outcome, "status" | "reason" | "line">} Ending */

/** @type {(status: Outcome["status"], reason?: string) => Ending} */
const ending = (status, reason = "") => ({ status, reason, line: 0 });
const OUT_OF_MEMORY = `The program needed more than ${MOST_MEGABYTES} MB.`;
const OUT_OF_STACK =
  "The browser's stack ran out. Recursion that passes through a built-in, such as sum, max or " +
  "any, meets the browser's limit long before a judge's.";

/** @param {unknown} error Firefox has its own class for this. */
const isStackOverflow = (error) => /call stack|too much recursion/i.test(String(error));

export class Machine {
  #emscripten;
  #disk;
  #entry;
  #stack;
  #memory;
  #deadline = Number.POSITIVE_INFINITY;
  #starved = false;
  #crashed = false;

  /** @param {PyodideAPI} pyodide */
  constructor(pyodide) {
    this.#emscripten = /** @type {{_module: Emscripten}} */ (
      /** @type {unknown} */ (pyodide)
    )._module;
    this.#disk = new Disk(pyodide.FS, { "harness.py": harness, "standins.py": standins });
    pyodide.runPython("import sys; sys.path.append('/judge'); __import__('harness').prepare()");
    this.#limitTime(pyodide);
    this.#limitMemory();
    this.#entry = this.#emscripten.stringToNewUTF8("__import__('harness').run()");
    this.#stack = this.#emscripten.stackSave();
    this.#memory = this.#emscripten.HEAPU8.slice();
  }

  /**
   * @param {Task} task
   * @returns {Outcome & {health: Health}}
   */
  run(task) {
    this.#emscripten.HEAPU8.set(this.#memory);
    this.#emscripten.stackRestore(this.#stack);
    this.#disk.load(task);
    this.#starved = false;
    const began = performance.now();
    this.#deadline = began + task.timeLimit * 1000;
    let end = this.#execute();
    const seconds = (performance.now() - began) / 1000;
    // With no memory left, Python may fail to say so.
    if (this.#starved && end.status !== "ok") {
      end = { ...end, status: "memory", reason: OUT_OF_MEMORY };
    }
    const printed = this.#disk.printed();
    // A thread's error that left nothing printed is better told as a crash than a wrong answer.
    if (end.status === "ok" && end.reason && !printed.stdout) end.status = "crash";
    return { ...end, ...printed, seconds, health: this.#health() };
  }

  /** @returns {Ending} */
  #execute() {
    try {
      this.#emscripten._PyRun_SimpleString(this.#entry);
      // Runs atexit's functions, and flushes the files that the program left open.
      this.#emscripten._Py_FinalizeEx();
    } catch (error) {
      if (error instanceof OutputLimit) return ending("output");
      return this.#disk.ending() ?? this.#abruptEnding(error);
    }
    return this.#disk.ending() ?? ending("crash");
  }

  /** @param {unknown} error */
  #abruptEnding(error) {
    if (error instanceof this.#emscripten.ExitStatus) {
      const { status } = error;
      return status ? ending("crash", `The program exited with status ${status}.`) : ending("ok");
    }
    if (isStackOverflow(error)) return ending("browser-limit", OUT_OF_STACK);
    this.#crashed = true;
    return ending("browser-limit", `The browser's Python itself crashed (${error}).`);
  }

  /** @returns {Health} */
  #health() {
    if (this.#crashed || !this.#disk.wipe()) return "spent";
    return this.#emscripten.HEAPU8.length > HEAVY_MEGABYTES * MEGABYTE ? "heavy" : "fit";
  }

  /**
   * With no shared memory the page cannot raise a signal, but a getter that reads the clock can.
   * @param {PyodideAPI} pyodide
   */
  #limitTime(pyodide) {
    let polls = 0;
    const get = () => {
      polls = (polls + 1) % POLLS_PER_LOOK;
      if (polls || performance.now() < this.#deadline) return 0;
      this.#deadline = Number.POSITIVE_INFINITY;
      return SIGALRM;
    };
    const signals = Object.defineProperty({}, 0, { get, set() {} });
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (signals));
  }

  /** Left alone, Pyodide would take 4 GB, and a phone would close the tab. */
  #limitMemory() {
    const { grow } = WebAssembly.Memory.prototype;
    const machine = this;
    WebAssembly.Memory.prototype.grow = function (pages) {
      // After a refusal Emscripten asks for less, so only its last request counts.
      machine.#starved = true;
      if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEGABYTES * MEGABYTE) {
        throw new RangeError(OUT_OF_MEMORY);
      }
      const before = grow.call(this, pages);
      machine.#starved = false;
      return before;
    };
  }
}
