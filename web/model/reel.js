// Reads the flat lists that py/clockmaze/wire.py packs captioned frames into.
/** @import { Reel } from "./types.js" */

/** @param {Reel} reel */
export const lastTurn = (reel) => reel.said.length - 1;

/** @type {(reel: Reel, turn: number) => number[]} */
export const frameAt = (reel, turn) => reel.numbers.slice(reel.starts[turn], reel.starts[turn + 1]);

/** @type {(reel: Reel, turn: number) => string} */
export const captionAt = (reel, turn) => reel.captions[reel.said[turn]];

/**
 * One number of one frame, without copying the frame. Field 0 is the cell to watch.
 * @type {(reel: Reel, turn: number, field?: number) => number}
 */
export const fieldAt = (reel, turn, field = 0) => reel.numbers[reel.starts[turn] + field];

/**
 * The frames either side of a moment, and how far it is from the first to the second.
 * @type {(reel: Reel, position: number) => {before: number[], after: number[], part: number}}
 */
export function framesAround(reel, position) {
  const turn = Math.ceil(position);
  return {
    before: frameAt(reel, Math.max(0, turn - 1)),
    after: frameAt(reel, turn),
    part: 1 - (turn - position),
  };
}
