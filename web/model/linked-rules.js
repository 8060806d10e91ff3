// The data of a link that carries its own rules. docs/links.md describes the format.
/** @import { Board, Limits, LinkedRules, OwnRules } from "./types.js" */
import { ensure, PastLimit, packText, unpackText } from "./packing.js";

/** In place of the kinds, in such a link. */
export const OWN_RULES = "rules";
export const MOST_SOURCE = 200_000;
export const MOST_SIDE = 2001;
export const MOST_SYMBOLS = 1000;
const MOST_LABEL = 200;

/** @type {(value: unknown, most: number) => boolean} */
const isText = (value, most) => typeof value === "string" && value.length <= most;

/**
 * Checks what came from a link or from storage, and keeps only the fields that belong.
 * @param {unknown} data
 * @returns {OwnRules | null}
 */
export function ownRulesIn(data) {
  const { source, title, looks, thinWalls } = Object(data);
  const pairs = Object.entries(Object(looks));
  const isSound =
    isText(source, MOST_SOURCE) &&
    isText(title, MOST_LABEL) &&
    typeof thinWalls === "boolean" &&
    pairs.length > 0 &&
    pairs.length <= MOST_SYMBOLS &&
    pairs.every(([char, look]) => char.length === 1 && isText(look, MOST_LABEL)) &&
    (!thinWalls || pairs.some(([, look]) => look === "wall"));
  return isSound ? { source, title, looks: Object.fromEntries(pairs), thinWalls } : null;
}

/** @param {readonly string[]} rows */
export const isGrid = (rows) =>
  [rows.length, rows[0]?.length].every((side) => side > 0 && side <= MOST_SIDE) &&
  rows.every((row) => row.length === rows[0].length);

/** @type {(rules: LinkedRules, boards: Board[]) => Promise<string>} */
export function packRules({ input, ...rules }, boards) {
  const grids = boards.map(({ rows }) => rows.join("\n"));
  return packText(JSON.stringify({ ...rules, boards: grids, input }));
}

/** @type {(digits: string, limits: Limits) => Promise<{boards: Board[], rules: LinkedRules}>} */
export async function unpackRules(digits, limits) {
  const data = JSON.parse(await unpackText(digits, limits));
  const [rules, { input, boards: grids }] = [ownRulesIn(data), data];
  ensure(rules && typeof input === "string" && Array.isArray(grids));
  if (grids.length > limits.boards)
    throw new PastLimit(`it holds more than the limit of ${limits.boards} boards`);
  const boards = grids.map((grid) => ({ kind: OWN_RULES, rows: grid.split("\n", MOST_SIDE + 1) }));
  ensure(boards.every(({ rows }) => isGrid(rows)));
  return { boards, rules: { ...rules, input } };
}
