// Reads the flat lists that py/clockmaze/wire.py packs captioned frames into.
/** @import { Reel, Replay, Whole } from "./types.js" */

/** @param {Reel} reel */
export const lastTurn = (reel) => reel.said.length - 1;

/** @type {(reel: Reel, turn: number) => number[]} */
export const frameAt = (reel, turn) => [
  ...reel.numbers.slice(reel.starts[turn], reel.starts[turn + 1]),
];

/** @type {(one: Reel, other: Reel) => boolean} */
export const sameFrames = (one, other) =>
  one.said.length === other.said.length &&
  one.numbers.length === other.numbers.length &&
  one.numbers.every((number, at) => number === other.numbers[at]);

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

/** @type {(head: Whole, length: number, tail: Whole, offset: number) => Int32Array} */
function joined(head, length, tail, offset) {
  const whole = new Int32Array(length + tail.length);
  whole.set(head.slice(0, length));
  for (let at = 0; at < tail.length; at++) whole[length + at] = tail[at] + offset;
  return whole;
}

/**
 * The frames of `head` before `turn`, and then all those of `tail`.
 * @type {(head: Replay, turn: number, tail: Replay) => Replay}
 */
export const spliced = (head, turn, tail) => ({
  ...tail,
  numbers: joined(head.numbers, head.starts[turn], tail.numbers, 0),
  starts: joined(head.starts, turn, tail.starts, head.starts[turn]),
  said: joined(head.said, turn, tail.said, head.captions.length),
  captions: [...head.captions, ...tail.captions],
  leaps: [...(head.leaps ?? []).filter((leap) => leap <= turn), ...(tail.leaps ?? [])],
  legs: tail.legs && [...(head.legs ?? []).filter((end) => end <= turn), ...tail.legs],
});
