// The languages that the tester knows, and which of them a text is written in.
/** @import { Language } from "./types.js" */
import { c, cpp } from "./cpp/index.js";
import { javascript } from "./javascript/index.js";
import { others } from "./others.js";
import { python } from "./python/index.js";
import { typescript } from "./typescript/index.js";

/** The first is the default, and the earlier one wins a tie. @type {Language[]} */
export const LANGUAGES = [python, javascript, typescript, c, cpp, ...others];

const MOST_READ = 50_000;
const COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*|(?<![\w$.{])#(?:[ #!].*|$)/m;
const STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/;
const PROSE = new RegExp(`(${COMMENT.source})|${STRING.source}`, "gm");

/** @param {unknown} name */
export const languageNamed = (name) => LANGUAGES.find((language) => language.name === name);

/** @type {(language: Language, code: string) => number} */
function score({ signs, dialectOf }, code) {
  const own = signs.filter((sign) => sign.test(code)).length;
  const parent = languageNamed(dialectOf);
  return own && parent ? own + score(parent, code) : own;
}

/**
 * @param {string} text
 * @param {Language} [current] wins a tie
 * @returns {Language | null} null if the text shows no sign of any
 */
export function detect(text, current = LANGUAGES[0]) {
  const code = text.slice(0, MOST_READ).replace(PROSE, (_, comment) => (comment ? "" : '""'));
  const scores = LANGUAGES.map((language) => score(language, code));
  const best = Math.max(...scores);
  if (!best) return null;
  return scores[LANGUAGES.indexOf(current)] === best ? current : LANGUAGES[scores.indexOf(best)];
}
