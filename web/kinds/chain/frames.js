// Reads the frames that `Door.frame` in py/clockmaze/kinds/chain/rules.py describes.
/** @import { Board, Replay } from "../../model/types.js" */
import { fieldAt } from "../../model/reel.js";

/** Each is the one before, turned a quarter clockwise; a button's angle is its index here. */
const BUTTONS = "LF7J";
export const [PRESSED, SPIN] = [0, 2];
const [FIRST_RUN, NUMBERS_IN_RUN, CELLS_IN_RUN] = [3, 4, 32];
export const [TURNED, EAST_CONTACT, SOUTH_CONTACT] = [1, 2, 3];

/**
 * @param {Replay | null} replay
 * @param {number} step
 * @param {number} set TURNED, EAST_CONTACT or SOUTH_CONTACT
 */
export function cellsIn(replay, step, set) {
  /** @type {number[]} */
  const cells = [];
  if (!replay) return cells;
  const { numbers, starts } = replay;
  for (let at = starts[step] + FIRST_RUN; at < starts[step + 1]; at += NUMBERS_IN_RUN) {
    for (let bits = numbers[at + set]; bits; bits &= bits - 1) {
      cells.push(numbers[at] * CELLS_IN_RUN + 31 - Math.clz32(bits & -bits));
    }
  }
  return cells;
}

/** The angles at one step of one replay, moved along as the playhead moves. */
let wound = { of: /** @type {unknown[]} */ ([]), step: 0, angles: new Uint8Array(0) };

/** @type {(board: Board, replay: Replay | null, step: number) => Uint8Array} */
export function anglesAt(board, replay, step) {
  if (wound.of[0] !== board || wound.of[1] !== replay) {
    const angles = Uint8Array.from(board.rows.join(""), (symbol) => BUTTONS.indexOf(symbol));
    wound = { of: [board, replay], step: 0, angles };
  }
  while (replay && wound.step !== step) {
    const forward = step > wound.step;
    const passed = forward ? ++wound.step : wound.step--;
    const quarters = fieldAt(replay, passed, SPIN) * (forward ? 1 : -1);
    for (const cell of cellsIn(replay, passed, TURNED)) {
      wound.angles[cell] = (wound.angles[cell] + quarters) & 3;
    }
  }
  return wound.angles;
}
