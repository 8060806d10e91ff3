/** @import { Language } from "../types.js" */

/** @param {"c" | "cpp"} name */
const highlighting = (name) => async () => {
  const [{ StreamLanguage }, modes] = await Promise.all([
    import("@codemirror/language"),
    import("@codemirror/legacy-modes/mode/clike"),
  ]);
  return StreamLanguage.define(modes[name]);
};

/** @param {"c" | "cpp"} dialect */
const runner = (dialect) => async () => new (await import("./runner.js")).CompiledRunner(dialect);

/** @param {string[]} hints */
const comments = (hints) => hints.map((hint) => `    // ${hint}\n`).join("");
