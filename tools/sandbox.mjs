// Turns web/engine/sandbox into strings, since a frame with no origin can load nothing by address.
import { createHash } from "node:crypto";
import { join } from "node:path";
import * as esbuild from "esbuild";

/**
 * @param {string} web
 * @param {string} name
 */
async function classicScript(web, name) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(web, "engine", "sandbox", name)],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    loader: { ".py": "text" },
    logLevel: "warning",
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * What the page needs to start the sandbox for visitors' programs. A srcdoc frame is bound by the
 * page's policy as well as its own, so the page's script-src must list `scriptSources`.
 * @param {string} web the folder of the page's sources
 * @returns {Promise<{values: {frame: string, worker: string}, scriptSources: string}>}
 */
export async function sandboxBuild(web) {
  const script = await classicScript(web, "frame.js");
  const scriptSources = `'sha256-${createHash("sha256").update(script).digest("base64")}' blob:`;
  const policy = [
    "default-src 'none'",
    `script-src ${scriptSources} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const frame = `<!doctype html>${meta}<script>${script}</script>`;
  return { values: { frame, worker: await classicScript(web, "worker.js") }, scriptSources };
}
