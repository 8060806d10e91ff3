// The catalog as the build gives it to the page, straight from the Python package.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const python = [".venv/bin/python", ".venv/Scripts/python.exe"]
  .map(inCheckout)
  .find(existsSync);
export const inPackage = { cwd: inCheckout("py") };
const script = "import json, clockmaze.page.catalog as c; print(json.dumps(c.catalog()))";

export const catalog = JSON.parse(execFileSync(python, ["-c", script], inPackage));
export const specOf = (name) => catalog.kinds.find((kind) => kind.name === name);
export const fixture = (name) => JSON.parse(readFileSync(inCheckout(`tests/fixtures/${name}`)));
