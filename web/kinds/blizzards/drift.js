// Where to draw the blizzards: each wind is the board's own arrows, slid round inside the walls.
/** @import { Board } from "../../model/types.js" */

/** Each arrow, and the way that its wind slides. */
export const WINDS = [
  { arrow: "^", x: 0, y: -1 },
  { arrow: ">", x: 1, y: 0 },
  { arrow: "v", x: 0, y: 1 },
  { arrow: "<", x: -1, y: 0 },
];

/** @type {(line: number, count: number) => number} The inner line that it wraps round to. */
const wrapped = (line, count) => ((((line - 1) % count) + count) % count) + 1;

/**
 * Visits the cells of a box that hold one of a wind's blizzards. The box may take in the walls,
 * where it finds those that are about to wrap in.
 * @param {Board} board
 * @param {(typeof WINDS)[number]} wind
 * @param {number} minute
 * @param {{top: number, bottom: number, left: number, right: number}} box
 * @param {(row: number, column: number) => void} visit
 */
export function eachBlizzard({ rows }, { arrow, x, y }, minute, box, visit) {
  const [high, wide] = [rows.length - 2, rows[0].length - 2];
  const first = wrapped(box.left - x * minute, wide);
  for (let row = box.top; row <= box.bottom; row++) {
    const symbols = rows[wrapped(row - y * minute, high)];
    for (let column = box.left, from = first; column <= box.right; column++) {
      if (symbols[from] === arrow) visit(row, column);
      from = from === wide ? 1 : from + 1;
    }
  }
}

/** @type {{board: Board, minute: number, counts: Uint8Array} | null} */
let latest = null;

/** @type {(board: Board, minute: number) => Uint8Array} How many blizzards each cell holds. */
export function stacksAt(board, minute) {
  if (latest?.board === board && latest.minute === minute) return latest.counts;
  const [height, width] = [board.rows.length, board.rows[0].length];
  const counts = new Uint8Array(height * width);
  const inside = { top: 1, bottom: height - 2, left: 1, right: width - 2 };
  for (const wind of WINDS)
    eachBlizzard(board, wind, minute, inside, (row, column) => {
      counts[row * width + column]++;
    });
  latest = { board, minute, counts };
  return counts;
}
