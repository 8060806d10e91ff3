// Turns TypeScript into JavaScript with Node alone: node strip-types.cjs SOURCE TARGET
const { readFileSync, writeFileSync } = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");

const NO_SUCH_TOOL = 127;
if (!stripTypeScriptTypes) process.exit(NO_SUCH_TOOL);

const [source, target] = process.argv.slice(2);
const text = readFileSync(source, "utf8");
let code;
try {
  // Enums need a transform, which not every Node has.
  code = stripTypeScriptTypes(text, { mode: "transform", sourceMap: true, sourceUrl: source });
} catch {
  code = stripTypeScriptTypes(text, { sourceUrl: source });
}
writeFileSync(target, code);
