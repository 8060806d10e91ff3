// Blizzard Basin: the default painter's ground and route, under a storm that needs no pieces sent.
/** @import { Board, Illustrated, Reel, Style } from "../../model/types.js" */
/** @import { Art } from "../../board/default/art.js" */
/** @import { Painter, Scene } from "../../board/scene.js" */
/** @import { Stage } from "../../board/stage.js" */
import { CellImage } from "../../board/cell-image.js";
import { LANDMARK_PIXELS } from "../../board/default/ground.js";
import { artOfLeg, legAt, paintRouteIn } from "../../board/default/legs.js";
import { defaultPainter, paintEnding } from "../../board/default/painter.js";
import { between, eased } from "../../board/geometry.js";
import { pixelOf } from "../../board/palette.js";
import { circle, ORIGIN } from "../../board/shapes.js";
import { framesAround, lastTurn } from "../../model/reel.js";
import { paintStorm } from "./storm.js";

const CLOSE_SCALE = 24;
const LEGEND = "Teal: there. Pink: back. Orange: there again. Bluer cells hold several blizzards.";

/** @type {WeakMap<Board, Board>} */
const calmed = new WeakMap();

/** @param {Board} board */
function withoutBlizzards(board) {
  const rows = () => board.rows.map((row) => row.replace(/[<>^v]/g, "."));
  const calm = calmed.get(board) ?? { ...board, rows: rows() };
  calmed.set(board, calm);
  return calm;
}

const image = new CellImage();
/** @type {number[]} */
let inImage = [];

/**
 * Everywhere that the walker could be, in the colour of the leg. Earlier minutes leave no trace,
 * since a cell that was reached may be out of reach again.
 * @type {(stage: Stage, art: Art, search: Reel, scene: Scene) => void}
 */
function paintReach(stage, art, { numbers, starts }, { replay, position = 0, worldTurn }) {
  const leg = legAt(replay, worldTurn?.(position) ?? position);
  const colour = artOfLeg(art, leg).colour(stage, "route");
  /** @type {(turn: number) => number[]} */
  const cellsAt = (turn) =>
    Array.from(numbers.slice(starts[turn], starts[turn + 1])).filter((_, at) => at % 2 === 0);
  if (stage.coarse) {
    if (image.resetFor(stage, art)) inImage = [];
    for (const cell of inImage) image.set(cell, 0);
    inImage = cellsAt(Math.round(position));
    const pixel = pixelOf(colour);
    for (const cell of inImage) image.set(cell, pixel);
    return image.draw(stage);
  }
  // One minute's cells shrink away as the next one's grow.
  const part = eased(position % 1);
  const [before, after] = [Math.floor, Math.ceil].map((round) => new Set(cellsAt(round(position))));
  stage.pen.fillStyle = colour;
  for (const cell of new Set([...before, ...after])) {
    const size = +before.has(cell) * (1 - part) + +after.has(cell) * part;
    if (stage.shows(cell)) stage.pen.fillRect(...stage.box(cell, 0.5 - 0.44 * size));
  }
}

/** @type {(stage: Stage, art: Art, scene: Scene) => void} */
function paintMoving(stage, art, scene) {
  const { board, replay, overlay, position = 0 } = scene;
  const now = replay ? Math.min(position, lastTurn(replay)) : 0;
  // An overlay of numbers has the floor, and the storm is only hinted at.
  const alpha = overlay?.heat.length ? 0.25 : 1;
  const storm = () => stage.at(ORIGIN, { alpha }, () => paintStorm(stage, art, board, now));
  const entrance = board.rows[0].indexOf(".");
  const { before, after, part } = replay
    ? framesAround(replay, now)
    : { before: [entrance], after: [entrance], part: 1 };
  const walker = between(stage.centre(before[0]), stage.centre(after[0]), eased(part));
  // Close up the blizzards pass over the route. From afar they would bury it.
  const isClose = stage.scale > CLOSE_SCALE;
  if (!isClose) storm();
  paintRouteIn(stage, art, scene, now, walker);
  if (isClose) storm();
  if (after[0] < 0) return;
  const size = stage.atLeast(1, LANDMARK_PIXELS);
  // From afar, the walker would be lost in the storm.
  if (size > 1) stage.fill(circle(walker, 0.55 * size), `${stage.palette.halo}c0`);
  art.draw(stage, art.spec.sprites.square[""], walker, size);
  if (replay) paintEnding(stage, replay, now);
}

/** @type {(spec: Illustrated, style: Style) => Painter} */
export function blizzards(spec, style) {
  const plain = defaultPainter(spec, style);
  const { art } = plain;
  return {
    ...plain,
    usesCast: false,
    // The legs cross, but each has its own colour and lane.
    tangles: false,
    cached: ({ board, overlay }) => ({ board: withoutBlizzards(board), overlay }),
    search: (stage, search, scene) => paintReach(stage, art, search, scene),
    pieces: (stage, scene) => paintMoving(stage, art, scene),
    occupied: undefined,
    legend: () => ({ text: LEGEND }),
  };
}
