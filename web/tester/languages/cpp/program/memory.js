// A running program's memory: its limits, and reading from it.
import { Ending } from "./ending.js";

const MB = 2 ** 20;
const PAGE = 2 ** 16;
export const STACK_BYTES = 256 * MB;
const HEAP_BYTES = 768 * MB;
export const NO_MEMORY = "The browser has no more memory to give.";

export class Memory {
  #heap = 0;

  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.stackPointer = /** @type {WebAssembly.Global} */ (exports.__stack_pointer);
  }

  /** The stack grows down from STACK_BYTES, so past its end the pointer wraps round. */
  get stackOverflowed() {
    return this.stackPointer.value >>> 0 > STACK_BYTES;
  }

  /** @param {number} address */
  view(address) {
    return new DataView(this.memory.buffer, address >>> 0);
  }

  /** @param {number} address */
  word(address) {
    return this.view(address).getUint32(0, true);
  }

  /** @param {number} address */
  text(address) {
    const bytes = new Uint8Array(this.memory.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * Does the work of sbrk, but ends the program where malloc would return a null that few check.
   * @param {number} bytes
   */
  grow(bytes) {
    const asked = `The program asked for ${Math.round(bytes / MB)} MB at once`;
    // A judge counts only the memory that is used, and this much may have been only reserved.
    if (bytes > HEAP_BYTES) throw new Ending("browser-limit", `${asked}, too much for the page.`);
    this.#heap += bytes;
    if (this.#heap > HEAP_BYTES)
      throw new Ending("memory", `The program allocated more than ${HEAP_BYTES / MB} MB.`);
    try {
      return this.memory.grow(bytes / PAGE) * PAGE;
    } catch {
      throw new Ending("browser-limit", NO_MEMORY);
    }
  }
}
