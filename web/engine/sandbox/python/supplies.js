// What a guest needs to boot Python. The page fetches it, so that it works offline too.
import runtime from "built:runtime";

/**
 * @typedef {Record<"loader" | "module" | "wasm" | "stdlib", ArrayBuffer>
 *   & {lockInfo: import("pyodide").Lockfile["info"]}} Supplies
 */

/** @param {{path: string}} file */
export async function bytesOf({ path }) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return response.arrayBuffer();
}

/** @returns {Promise<Supplies>} */
export async function pythonSupplies() {
  const { files, lockInfo } = runtime;
  const wanted = [files.loader, files.module, files.wasm, files.wholeStdlib];
  const [loader, module, wasm, stdlib] = await Promise.all(wanted.map(bytesOf));
  return { loader, module, wasm, stdlib, lockInfo };
}
