// A run's files and its three streams. These live in JavaScript, so rewinding memory misses them.
/** @import { Ending } from "./machine.js" */
/** @import { Task } from "./protocol.js" */
import { MOST_STDERR } from "./protocol.js";

// harness.py knows the first two.
const PROGRAM = "/judge/program";
const ENDING = "/judge/ending";
const INPUT = "/judge/input";
const DEVICE_FAMILY = 90;
// Files take memory that the limit on Python's own does not count.
const MOST_FILE_BYTES = 64 << 20;
const EFBIG = 22;

/** Thrown through Python, which cannot catch it. */
export class OutputLimit extends Error {}

/** The end of what was written to a stream. */
class Tail {
  written = 0;
  #length = 0;
  #bytes;

  /** @param {number} kept */
  constructor(kept) {
    this.#bytes = new Uint8Array(2 * kept);
  }

  /** @param {Int8Array} bytes */
  add(bytes) {
    const kept = this.#bytes.length / 2;
    const fresh = bytes.subarray(-kept);
    if (this.#length + fresh.length > 2 * kept) {
      this.#bytes.copyWithin(0, this.#length - kept, this.#length);
      this.#length = kept;
    }
    this.#bytes.set(fresh, this.#length);
    this.#length += fresh.length;
    this.written += bytes.length;
  }

  text() {
    // A judge would not forgive a byte order mark, so it stays.
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.#bytes.slice(0, this.#length));
  }
}

export class Disk {
  #fs;
  #home;
  #original;
  #outputLimit = 0;
  #stdout = new Tail(0);
  #stderr = new Tail(0);

  /**
   * @param {any} fs Emscripten's file system, whose published types leave out devices and streams
   * @param {Record<string, string>} modules sources to put in /judge, by file name
   */
  constructor(fs, modules) {
    this.#fs = fs;
    this.#home = fs.cwd();
    fs.mkdir("/judge");
    for (const [name, source] of Object.entries(modules)) fs.writeFile(`/judge/${name}`, source);
    // A real file, so that fstat, seek and mmap work on it.
    fs.unlink("/dev/stdin");
    fs.symlink(INPUT, "/dev/stdin");
    this.#addDevice("/dev/stdout", 1, (bytes) => this.#print(bytes));
    this.#addDevice("/dev/stderr", 2, (bytes) => this.#stderr.add(bytes));
    this.#limitFiles();
    this.#original = this.#survey();
    this.load({ program: "", input: "", outputLimit: 0 });
  }

  /** @param {Omit<Task, "timeLimit">} task */
  load({ program, input, outputLimit }) {
    const fs = this.#fs;
    this.#outputLimit = outputLimit;
    this.#stdout = new Tail(outputLimit);
    this.#stderr = new Tail(MOST_STDERR);
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.writeFile(PROGRAM, program);
    fs.writeFile(INPUT, input);
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  printed() {
    return { stdout: this.#stdout.text(), stderr: this.#stderr.text() };
  }

  /** @returns {Ending | null} what the harness wrote, if it got that far */
  ending() {
    try {
      return JSON.parse(this.#fs.readFile(ENDING, { encoding: "utf8" }));
    } catch {
      return null;
    }
  }

  /** Removes the files that a run made. False if it also changed those that were there. */
  wipe() {
    const fs = this.#fs;
    try {
      fs.chdir(this.#home);
      const found = this.#survey();
      for (const path of [...found.keys()].reverse()) {
        if (this.#original.has(path)) continue;
        if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
        else fs.unlink(path);
      }
      return [...this.#original].every(([path, state]) => found.get(path) === state);
    } catch {
      return false;
    }
  }

  /** Every path, parents first, with enough of its state to tell a change. */
  #survey(folder = "", /** @type {Map<string, string>} */ found = new Map()) {
    const fs = this.#fs;
    for (const name of fs.readdir(`${folder}/`)) {
      const path = `${folder}/${name}`;
      if (name === "." || name === ".." || path === "/proc") continue;
      const { mode, ino, size, mtime } = fs.lstat(path);
      found.set(path, String(fs.isFile(mode) ? [mode, ino, size, Number(mtime)] : [mode, ino]));
      if (fs.isDir(mode)) this.#survey(path, found);
    }
    return found;
  }

  /** @param {Int8Array} bytes */
  #print(bytes) {
    const room = this.#outputLimit - this.#stdout.written;
    this.#stdout.add(bytes.subarray(0, room));
    if (bytes.length > room) throw new OutputLimit();
  }

  /**
   * @param {string} path
   * @param {number} number
   * @param {(bytes: Int8Array) => void} take
   */
  #addDevice(path, number, take) {
    const fs = this.#fs;
    const device = fs.makedev(DEVICE_FAMILY, number);
    fs.registerDevice(device, {
      open: (/** @type {object} */ stream) => Object.assign(stream, { seekable: false }),
      /** @type {(stream: object, heap: Int8Array, start: number, length: number) => number} */
      write(_stream, heap, start, length) {
        take(heap.subarray(start, start + length));
        return length;
      },
    });
    fs.unlink(path);
    fs.mkdev(path, device);
  }

  #limitFiles() {
    const fs = this.#fs;
    const { write } = fs;
    fs.write = (/** @type {any} */ stream, /** @type {unknown[]} */ ...rest) => {
      if (stream.node.usedBytes > MOST_FILE_BYTES) throw new fs.ErrnoError(EFBIG);
      return write(stream, ...rest);
    };
  }
}
