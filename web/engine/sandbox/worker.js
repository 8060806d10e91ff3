// The sandbox's worker: boots Pyodide from the bytes that it is given, then runs task after task.
/** @import { Supplies } from "./protocol.js" */
import { Machine } from "./machine.js";

/** @param {ArrayBuffer} bytes */
const importBytes = (bytes) =>
  import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));

/** @param {Supplies} supplies */
async function boot({ loader, module, wasm, stdlib, lockInfo }) {
  const realFetch = fetch;
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  // Pyodide refuses a classic worker, but only that kind starts here in every browser.
  Object.assign(globalThis, { importScripts: undefined });
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (importBytes(loader)),
    importBytes(module),
  ]);
  const pyodide = await loadPyodide({
    indexURL: "https://sandbox.invalid/",
    createPyodideModule,
    lockFileContents: { info: lockInfo, packages: {} },
    jsglobals: {},
    // A fixed order for sets of strings makes runs repeatable.
    env: { PYTHONHASHSEED: "0", PYTHONINSPECT: "", HOME: "/home/judge" },
  });
  globalThis.fetch = realFetch;
  return new Machine(pyodide);
}

addEventListener(
  "message",
  async ({ data: supplies, ports: [port] }) => {
    try {
      const machine = await boot(supplies);
      port.onmessage = ({ data: task }) => port.postMessage(machine.run(task));
      port.postMessage("ready");
    } catch (error) {
      port.postMessage(String(error));
    }
  },
  { once: true },
);
