// This folder holds every patch to Pyodide and Emscripten, and every use of their private parts.
// Neither promises to keep those: run tests/browser/test_sandbox.py after an upgrade.
//
// This file starts Pyodide from files that we have fetched ourselves.
/** @import { Lockfile, PyodideAPI } from "pyodide" */

/** @typedef {NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>} Options */

/**
 * @typedef {object} Parts
 * @property {string} loader the address of pyodide.mjs
 * @property {string} module the address of pyodide.asm.mjs
 * @property {Promise<Response>} wasm with the type application/wasm
 * @property {Promise<Response>} stdlib
 * @property {Lockfile["info"]} lockInfo
 */

/**
 * @param {Parts} parts
 * @param {Options} options
 * @returns {Promise<PyodideAPI>}
 */
export function bootPyodide({ loader, module, wasm, stdlib, lockInfo }, options) {
  const realFetch = fetch;
  // Pyodide asks for these two by fixed names, and later than it could.
  globalThis.fetch = (address) => (String(address).endsWith(".wasm") ? wasm : stdlib);
  // It also compiles only once its scripts have arrived and run.
  const compiled = WebAssembly.compileStreaming(wasm);
  const booted = new Promise((resolve, reject) => {
    // It only logs these failures, and then waits for ever.
    for (const part of [compiled, stdlib]) part.catch(reject);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(await compiled, imports);
      instance.catch(reject);
      return { module: await compiled, instance: await instance };
    };
    Promise.all([import(loader), import(module)])
      .then(([{ loadPyodide }, { default: createPyodideModule }]) =>
        loadPyodide({
          // Nothing is fetched from here, but left out, it is guessed from a stack trace.
          indexURL: "https://pyodide.invalid/",
          createPyodideModule,
          lockFileContents: { info: lockInfo, packages: {} },
          ...options,
        }),
      )
      .then(resolve, reject);
  });
  return booted.finally(() => {
    globalThis.fetch = realFetch;
  });
}

/**
 * For the sandbox, where nothing can be fetched.
 * @param {Record<"loader" | "module" | "wasm" | "stdlib", ArrayBuffer> & Pick<Parts, "lockInfo">} bytes
 * @param {Options} options
 */
export function bootFromBytes({ loader, module, wasm, stdlib, lockInfo }, options) {
  // Pyodide refuses a classic worker, but only that kind starts there in every browser.
  Object.assign(globalThis, { importScripts: undefined });
  /** @param {ArrayBuffer} script */
  const addressOf = (script) =>
    URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const parts = {
    loader: addressOf(loader),
    module: addressOf(module),
    wasm: Promise.resolve(new Response(wasm, { headers: { "Content-Type": "application/wasm" } })),
    stdlib: Promise.resolve(new Response(stdlib)),
    lockInfo,
  };
  return bootPyodide(parts, options);
}
