// The tide, from the scenery: for each cell, the turn on which the danger takes it, or -1.
/** @import { Point } from "../../board/camera.js" */
/** @import { Stage } from "../../board/stage.js" */
import { CellImage } from "../../board/cell-image.js";
import { fillSquare } from "../../board/default/ground.js";
import { between } from "../../board/geometry.js";
import { colourAlong, pixelOf } from "../../board/palette.js";

/**
 * How a danger is drawn.
 * @typedef {object} Look
 * @property {(dark: boolean) => string[]} shades From the crest of the tide backwards.
 * @property {(dark: boolean) => string[]} wake Each cell behind those keeps one of these.
 * @property {(stage: Stage, point: Point, size: number, position: number, seed: number) => void} figure The danger itself.
 * @property {(stage: Stage, crest: Crest, position: number) => void} crest What stands on a newly taken cell.
 * @property {number} depth How many turns behind the crest still have figures.
 * @property {string} legend
 */

/** @typedef {{cell: number, at: Point, age: number}} Crest `age` is below 0 while the tide is coming in. */

/** Below this many pixels a square, the tide is an image with one pixel for each cell. */
const SHAPED_SCALE = 11;
/** From afar, each shade covers so many pixels, or the crest would be too thin to see. */
const PIXELS_PER_SHADE = 2.5;

/** @type {WeakMap<number[], {cells: Int32Array, starts: Int32Array}>} */
const sorted = new WeakMap();

/** @param {number[]} tide The cells of turn `n` are `cells[starts[n]]` up to `cells[starts[n + 1]]`. */
function byTurn(tide) {
  const known = sorted.get(tide);
  if (known) return known;
  const starts = new Int32Array(tide.reduce((one, other) => Math.max(one, other), 0) + 2);
  for (const turn of tide) if (turn >= 0) starts[turn + 1]++;
  for (let turn = 1; turn < starts.length; turn++) starts[turn] += starts[turn - 1];
  const [cells, next] = [new Int32Array(tide.length), starts.slice()];
  tide.forEach((turn, cell) => {
    if (turn >= 0) cells[next[turn]++] = cell;
  });
  sorted.set(tide, { cells, starts });
  return { cells, starts };
}

/** @param {number[]} tide */
export const lastTurnOf = (tide) => byTurn(tide).starts.length - 2;

/** @type {<Item>(items: Item[], cell: number) => Item} The same every time, in no visible pattern. */
const scattered = (items, cell) =>
  items[(Math.imul(cell ^ (Math.imul(cell, 0x9e3779b1) >>> 15), 0x85ebca6b) >>> 16) % items.length];

const image = new CellImage();
let inImage = { turn: -1, band: 1 };

/** @type {(stage: Stage, look: Look, tide: number[], turn: number) => void} */
function paintAsImage(stage, look, tide, turn) {
  const [shades, wake] = [look.shades, look.wake].map((of) => of(stage.palette.dark).map(pixelOf));
  const { cells, starts } = byTurn(tide);
  const band = Math.ceil(PIXELS_PER_SHADE / stage.scale);
  if (image.resetFor(stage, tide)) inImage = { turn: -1, band };
  if (turn !== inImage.turn || band !== inImage.band) {
    // Only the cells near the crest, then or now, and those between have changed.
    const first = Math.min(turn, inImage.turn) - shades.length * Math.max(band, inImage.band);
    const last = Math.min(Math.max(turn, inImage.turn), starts.length - 2);
    for (let taken = Math.max(0, first); taken <= last; taken++) {
      const pixel = taken > turn ? 0 : shades.at(Math.floor((turn - taken) / band));
      for (let at = starts[taken]; at < starts[taken + 1]; at++)
        image.set(cells[at], pixel ?? scattered(wake, cells[at]));
    }
    inImage = { turn, band };
  }
  image.draw(stage);
}

/** @type {(stage: Stage, tide: number[], cell: number) => number[]} The cells that the tide enters one from. */
function feeding({ columns }, tide, cell) {
  const column = cell % columns;
  const around = [cell - columns, cell + columns];
  if (column > 0) around.push(cell - 1);
  if (column < columns - 1) around.push(cell + 1);
  return tide[cell] ? around.filter((other) => tide[other] === tide[cell] - 1) : [];
}

/** @type {(stage: Stage, cell: number, from: number[], part: number) => void} */
function fillPart(stage, cell, from, part) {
  const [x, y] = stage.box(cell);
  const tongues = new Path2D();
  for (const other of from) {
    const [across, down] = [
      (other - cell) % stage.columns,
      Math.trunc((other - cell) / stage.columns),
    ];
    const [left, top] = [x + (across > 0 ? 1 - part : 0), y + (down > 0 ? 1 - part : 0)];
    // The leading corners are round, until the cell is full.
    const round = Math.min(part, 2 * (1 - part), 0.45);
    const leads = [
      across > 0 || down > 0,
      across < 0 || down > 0,
      across < 0 || down < 0,
      across > 0 || down < 0,
    ];
    tongues.roundRect(
      left,
      top,
      across ? part : 1,
      down ? part : 1,
      leads.map((is) => +is * round),
    );
  }
  stage.pen.fill(tongues);
}

/**
 * @param {Stage} stage
 * @param {Look} look
 * @param {number[]} tide
 * @param {number} position the turn, with a fraction
 * @param {(cell: number) => boolean} [isSpared] cells to leave bare
 * @returns {Crest[]} where figures belong
 */
export function paintTide(stage, look, tide, position, isSpared) {
  if (stage.coarse || stage.scale < SHAPED_SCALE) {
    if (!isSpared) paintAsImage(stage, look, tide, Math.round(position));
    return [];
  }
  const [shades, wake] = [look.shades, look.wake].map((of) => of(stage.palette.dark));
  /** @type {Crest[]} */
  const crests = [];
  stage.eachVisible((cell) => {
    const age = position - tide[cell];
    if (tide[cell] < 0 || age <= -1 || isSpared?.(cell)) return;
    const centre = stage.centre(cell);
    const from = age < 0 ? feeding(stage, tide, cell) : [];
    const last = scattered(wake, cell);
    stage.pen.fillStyle =
      age < shades.length ? colourAlong([...shades, last], Math.max(0, age)) : last;
    if (age < 0) fillPart(stage, cell, from, 1 + age);
    else fillSquare(stage, centre.x, centre.y);
    if (age >= look.depth || !tide[cell]) return;
    const at = from.length ? between(stage.centre(from[0]), centre, 1 + age) : centre;
    crests.push({ cell, at, age });
  });
  return crests;
}
