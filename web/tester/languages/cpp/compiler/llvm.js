// Runs LLVM's tools, which are one WASI program, on a file system in memory.
import { Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

/** @typedef {Record<string, Uint8Array>} Files by path, with no leading slash */

/** @param {Files} files */
function folderOf(files) {
  const root = new Directory([]);
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    folder.contents.set(names[names.length - 1], Object.assign(new File([]), { data }));
  }
  return root;
}

/** The shim's own file is copied whole at each write, and an object holds all its big globals. */
class Output extends OpenFile {
  #room = new Uint8Array();

  constructor() {
    super(new File([]));
  }

  get bytes() {
    return this.#room.subarray(0, this.file.data.length);
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    const end = Number(this.file_pos) + data.length;
    if (end > this.#room.length) {
      this.#room = new Uint8Array(Math.ceil(end * 1.5));
      this.#room.set(this.file.data);
    }
    this.file.data = this.#room.subarray(0, Math.max(end, this.file.data.length));
    return super.fd_write(data);
  }
}

export class Llvm {
  /**
   * @param {WebAssembly.Module} module
   * @param {Files} sysroot
   */
  constructor(module, sysroot) {
    this.module = module;
    this.sysroot = sysroot;
  }

  /**
   * The tool must be told to write its result to standard output.
   * @param {string[]} command
   * @param {Files} files
   */
  async run(command, files) {
    const [stdout, stderr] = [new Output(), new Output()];
    const root = new PreopenDirectory("/", folderOf({ ...this.sysroot, ...files }).contents);
    const wasi = new WASI(["llvm", ...command], [], [new Output(), stdout, stderr, root], {
      debug: false,
    });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const status = wasi.start(
      /** @type {any} */ (await WebAssembly.instantiate(this.module, imports)),
    );
    return {
      ok: status === 0,
      output: stdout.bytes,
      messages: new TextDecoder().decode(stderr.bytes),
    };
  }
}
