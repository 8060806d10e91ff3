/** @type {(lines: string, hints: string[]) => string} */
export const starterWith = (
  lines,
  hints,
) => `const ${lines} = require("fs").readFileSync(0, "utf8").trimEnd().split("\\n");

${hints.map((hint) => `// ${hint}\n`).join("")}`;

/** @type {import("../types.js").Language} */
export const javascript = {
  name: "javascript",
  title: "JavaScript",
  file: "solution.js",
  signs: [
    /\bconsole\.(log|error)\(|\bprocess\.(std|argv|exit)/,
    /\brequire\(""\)|^import .* from ""|\breadFileSync\(/m,
    /\b(const|let|var) (\w+ ?[=:,]|[[{])/,
    /\bfunction\*? ?\w*\([^$\n]*\{/,
    /[=!]==|\) ?=> /,
    /(?<![.\w])(readline\(\)|parseInt\()|\.map\(Number\)/,
    /\bfor ?\((const|let|var) /,
  ],
  highlighting: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  starter: (_, hints) => starterWith("lines", hints),
  runner: async () => new (await import("./runner.js")).ScriptRunner({ typed: false }),
};
