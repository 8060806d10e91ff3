// What an operating system would give a process: its memory, a fork, signals and a memory limit.
/** @import { PyodideAPI } from "pyodide" */

const WASM_PAGE = 1 << 16;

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

/** @type {(pyodide: PyodideAPI) => Emscripten} */
const emscriptenOf = (pyodide) => Reflect.get(pyodide, "_module");

/** @param {PyodideAPI} pyodide */
export const heapBytes = (pyodide) => emscriptenOf(pyodide).HEAPU8.length;

/**
 * All of an interpreter's state is in WebAssembly's memory. We copy that now, and copy it back
 * before each run, much as a server forks. So a run may end in any way, even mid-instruction.
 * Python is entered through its C API: Pyodide's bridge keeps state in JavaScript, out of the copy.
 */
export class Snapshot {
  #emscripten;
  #code;
  #stack;
  #memory;

  /**
   * @param {PyodideAPI} pyodide
   * @param {string} code the Python that each run executes
   */
  constructor(pyodide, code) {
    this.#emscripten = emscriptenOf(pyodide);
    this.#code = this.#emscripten.stringToNewUTF8(code);
    this.#stack = this.#emscripten.stackSave();
    this.#memory = this.#emscripten.HEAPU8.slice();
  }

  rewind() {
    this.#emscripten.HEAPU8.set(this.#memory);
    this.#emscripten.stackRestore(this.#stack);
  }

  /** @returns {number | null} the status, if the process exited abruptly. Throws if it crashed. */
  run() {
    try {
      this.#emscripten._PyRun_SimpleString(this.#code);
      // Runs atexit's functions, and flushes the files that were left open.
      this.#emscripten._Py_FinalizeEx();
      return null;
    } catch (error) {
      if (error instanceof this.#emscripten.ExitStatus) return error.status;
      throw error;
    }
  }
}

/**
 * With no shared memory the page cannot raise a signal, but a getter in its place can.
 * @param {PyodideAPI} pyodide
 * @param {() => number} pending called about every microsecond; gives a signal's number, or 0
 */
export function pollSignals(pyodide, pending) {
  const buffer = Object.defineProperty({}, 0, { get: pending, set() {} });
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (buffer));
}

/**
 * Left alone, Pyodide would take 4 GB, and a phone would close the tab.
 * @param {number} mostBytes
 * @param {(granted: boolean) => void} asked After a refusal Emscripten asks again, for less.
 */
export function limitMemory(mostBytes, asked) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    let granted = false;
    try {
      if (this.buffer.byteLength + pages * WASM_PAGE > mostBytes) throw new RangeError("no memory");
      const before = grow.call(this, pages);
      granted = true;
      return before;
    } finally {
      asked(granted);
    }
  };
}
