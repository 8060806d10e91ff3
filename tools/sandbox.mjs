// Turns the sandbox's scripts into strings, since a frame with no origin can load nothing by address.
import { createHash } from "node:crypto";
import { join, resolve } from "node:path";
import * as esbuild from "esbuild";

const SUFFIX = /\?sandboxed$/;

/** @param {string} path */
async function classicScript(path) {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    loader: { ".py": "text" },
    legalComments: "none",
    logLevel: "warning",
    nodePaths: [resolve("node_modules")],
    metafile: true,
    write: false,
  });
  return { script: outputFiles[0].text.trim(), inputs: Object.keys(metafile.inputs) };
}

/**
 * Makes `import script from "./worker.js?sandboxed"` give that file's bundle as a string.
 * @param {(inputs: string[]) => void} bundled hears which files went in
 * @returns {esbuild.Plugin}
 */
export function sandboxedScripts(bundled) {
  return {
    name: "sandboxed",
    setup(build) {
      build.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({
        path: resolve(resolveDir, path.replace(SUFFIX, "")),
        suffix: "?sandboxed",
      }));
      build.onLoad({ filter: /\.js$/ }, async ({ path, suffix }) => {
        if (!suffix) return null;
        const { script, inputs } = await classicScript(path);
        bundled(inputs);
        return { contents: script, loader: "text" };
      });
    },
  };
}

/**
 * What the page needs to start the sandbox for visitors' programs. A srcdoc frame is bound by the
 * page's policy as well as its own, so the page's script-src must list `scriptSources`.
 * @param {string} web the folder of the page's sources
 * @returns {Promise<{page: string, scriptSources: string}>}
 */
export async function sandboxBuild(web) {
  const { script } = await classicScript(join(web, "engine", "sandbox", "frame-script.js"));
  const scriptSources = `'sha256-${createHash("sha256").update(script).digest("base64")}' blob:`;
  const policy = [
    "default-src 'none'",
    `script-src ${scriptSources} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return { page: `<!doctype html>${meta}<script>${script}</script>`, scriptSources };
}
