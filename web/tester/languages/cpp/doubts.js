// Ways in which a right program can go wrong here, and not on a judge.
/** @import { Wraps } from "./program/checks.js" */

const COMMENT = /("(?:\\.|[^"\\\n])*")|'(?:\\.|[^'\\\n])'|\/\*[\s\S]*?\*\/|\/\/.*/g;
const STRING = /"(?:\\.|[^"\\\n])*"/g;
const NOT_LONG = /\blong(\s+(int|signed|unsigned))*\s+(long|double)\b|\bdouble\s+long\b/g;
const LONG =
  /\blong\b|\bU?LONG_M(AX|IN)\b|\b(0x[\da-fA-F]+|\d[\d']*)[uU]?[lL][uU]?\b|\b__builtin_(clz|ctz|popcount|parity|ffs)l\b|\b(sto|ato|strto)u?l\b|\blabs\b/;
const LONG_FORMAT = /%\d*l[diux]/;
const WIDE_SIZE =
  /\b(set|map)\s*<\s*(std::)?size_t\b|\bsize_t\b.*<<\s*[3-6]\d\b|\b(typedef|using|define)\b.*\bsize_t\b|\b(u?intptr|u?int_fast(16|32))_t\b/;
const KEPT_POSITION = /(?<!\b(auto|size_t|iterator)\s+\w+\s*|[=!<>])=\s*[\w[\]]+\.r?find\w*\(/;
const COMPARED_SIZE = /(<|>=)\s*[\w[\]]+\.(size|length)\(\)/;
const NARROW_SIZE = "size_t has 32 bits here and 64 on most judges.";

/** @param {string} source */
const withoutComments = (source) => source.replace(COMMENT, (_, string) => string ?? " ");
/** @param {string} source */
const codeOf = (source) => withoutComments(source).replace(STRING, '""');

/** @param {string} source */
export const catchesExceptions = (source) => /\bcatch\b/.test(codeOf(source));

/**
 * Why a failure may be the browser's doing, as a sentence; empty if it cannot be.
 * @param {string} source
 * @param {Wraps} wraps in the run that failed
 * @param {{line?: number | null, reason?: string | null}} fault what was said of that run
 */
export function doubtAbout(source, { below, above }, { line, reason }) {
  const [text, code] = [withoutComments(source), codeOf(source)];
  if (LONG.test(code.replace(NOT_LONG, "")) || LONG_FORMAT.test(text))
    return "The program uses long, which has 32 bits here and 64 on most judges. Write long long for a firm verdict.";
  if (above || WIDE_SIZE.test(code))
    return "The program may need more of size_t than its 32 bits here. Write uint64_t for a firm verdict.";
  // A size_t of -1 is no longer -1 once it is widened.
  const widens = /\blong\b|int64/.test(code);
  if (widens && below) return `A size goes below zero on line ${below}, and ${NARROW_SIZE}`;
  if (widens && KEPT_POSITION.test(code))
    return `The program may keep string::npos in a long long, and ${NARROW_SIZE}`;
  if (widens && reason?.startsWith("Index -") && COMPARED_SIZE.test(code))
    return `A negative long long is less than any size here, but not on a judge: ${NARROW_SIZE}`;
  const itsLine = source.split("\n")[(line ?? 0) - 1] ?? "";
  if (/^Index \d+ is outside an array/.test(reason ?? "") && itsLine.includes("[0]["))
    return "If this walks a whole table through its row 0, most judges allow it.";
  if (/%\d*I64/.test(text))
    return "The program uses %I64d, which only judges on Windows know. Write %lld.";
  return "";
}
