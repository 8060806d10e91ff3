// Changes to Emscripten's file system. Its published types leave out devices and streams.

const DEVICE_FAMILY = 90;
const EFBIG = 22;
const ENOENT = 44;
const [O_WRONLY, O_CREAT] = [1, 64];

let devices = 0;

/**
 * Puts a write-only stream at a path, in place of what is there.
 * @param {any} fs
 * @param {string} path
 * @param {(bytes: Int8Array) => void} take
 */
export function addSink(fs, path, take) {
  const device = fs.makedev(DEVICE_FAMILY, ++devices);
  fs.registerDevice(device, {
    open: (/** @type {object} */ stream) => Object.assign(stream, { seekable: false }),
    /** @type {(stream: object, heap: Int8Array, start: number, length: number) => number} */
    write(_stream, heap, start, length) {
      take(heap.subarray(start, start + length));
      return length;
    },
  });
  if (fs.analyzePath(path).exists) fs.unlink(path);
  fs.mkdev(path, device);
}

/**
 * Closes every file, and opens descriptors 0, 1 and 2 anew.
 * @param {any} fs
 */
export function reopenStreams(fs) {
  for (const stream of fs.streams) if (stream) fs.close(stream);
  fs.open("/dev/stdin", "r");
  fs.open("/dev/stdout", "w");
  fs.open("/dev/stderr", "w");
}

/** @type {(fs: any, mostBytes: number) => void} */
export function limitFileSize(fs, mostBytes) {
  const { write } = fs;
  fs.write = (/** @type {any} */ stream, /** @type {unknown[]} */ ...rest) => {
    if (stream.node.usedBytes > mostBytes) throw new fs.ErrnoError(EFBIG);
    return write(stream, ...rest);
  };
}

/** @type {(fs: any, onRead: (path: string) => void) => void} */
export function watchReads(fs, onRead) {
  const { read } = fs;
  fs.read = (/** @type {{path: string}} */ stream, /** @type {unknown[]} */ ...rest) => {
    onRead(stream.path);
    return read(stream, ...rest);
  };
}

/**
 * @param {any} fs
 * @param {(path: string, use: "open" | "stat") => string | null} substitute the file to take for
 *   one that is not there
 */
export function substituteMissingFiles(fs, substitute) {
  /** @type {(use: "open" | "stat", applies: (option: unknown) => boolean) => void} */
  const wrap = (use, applies) => {
    const call = fs[use];
    fs[use] = (/** @type {string} */ path, /** @type {unknown[]} */ ...options) => {
      try {
        return call(path, ...options);
      } catch (error) {
        const other =
          Object(error).errno === ENOENT && applies(options[0]) && substitute(path, use);
        if (!other) throw error;
        return call(other, ...options);
      }
    };
  };
  wrap("open", (flags) => typeof flags === "number" && !(flags & (O_WRONLY | O_CREAT)));
  wrap("stat", (isLstat) => !isLstat);
}
