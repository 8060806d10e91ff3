// Adds to a report what only the runner knows: overruns that a program got past, and doubts.
/** @import { Findings } from "../../stress.js" */
/** @import { Wraps } from "./program/checks.js" */
import { doubtAbout } from "./doubts.js";

/** @typedef {{line: number, reason: string}} Overrun */
/** @typedef {{overrun?: Overrun, wraps: Wraps}} Record What was seen on one input. */

const HARMLESS =
  "Every answer was right all the same, but this is undefined behaviour, and may go otherwise on a judge.";
const HARMFUL =
  "A judge may let that pass, so the program was allowed to go on. Its answer was then wrong.";

/** @type {(findings: Findings, overrun: Overrun) => Findings} */
function withOverrun(findings, { line, reason }) {
  const { result, verdict, headline, notes } = findings;
  if (result === "passed") return { ...findings, line, reason: `${reason} ${HARMLESS}` };
  if (verdict === "wrong" && !Object(findings.failure).mistake) {
    const crash = headline.replace("wrong answer", "crash");
    return { ...findings, headline: crash, line, reason: `${reason} ${HARMFUL}` };
  }
  // The same access may go on to end the program, and then that has been said.
  if (findings.line === line && findings.reason?.startsWith("Index")) return findings;
  return {
    ...findings,
    notes: [`Before that${line ? `, on line ${line}` : ""}: ${reason}`, ...notes],
  };
}

/** @type {(findings: Findings, doubt: string) => Findings} */
function withDoubt(findings, doubt) {
  const headline = findings.headline.replace(
    /^Failed(.*)\.$/,
    "Inconclusive$1, which may be the browser's doing.",
  );
  const reason = [findings.reason, doubt].filter(Boolean).join(" ");
  return { ...findings, result: "inconclusive", headline, reason };
}

/**
 * @param {Findings} findings
 * @param {string} source
 * @param {Map<string, Record>} records by input
 */
export function reviewed(findings, source, records) {
  const { failure, result } = findings;
  const record = failure
    ? records.get(failure.input)
    : [...records.values()].find(({ overrun }) => overrun);
  if (!record) return findings;
  const found = record.overrun ? withOverrun(findings, record.overrun) : findings;
  const doubt = result === "failed" && doubtAbout(source, record.wraps, found);
  return doubt ? withDoubt(found, doubt) : found;
}
