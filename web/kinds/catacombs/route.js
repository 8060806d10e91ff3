// The route, as a ribbon that is bright where walked and faint ahead.
/** @import { Point } from "../../board/camera.js" */
/** @import { Stage } from "../../board/stage.js" */
/** @import { Replay } from "../../model/types.js" */
import { CellImage } from "../../board/cell-image.js";
import { between } from "../../board/geometry.js";
import { keep } from "../../board/layers.js";
import { pixelOf } from "../../board/palette.js";
import { chevron, headingOf, ribbon } from "../../board/shapes.js";
import { fieldAt, lastTurn } from "../../model/reel.js";
import { coloursOf } from "./colours.js";

// Seen from afar, a longer route is pixels in an image instead of a line.
const LONGEST_LINE = 6000;
const TURNS_PER_BOX = 64;
const image = new CellImage();
let turnInImage = 0;

/** @type {(stage: Stage, route: Replay) => boolean} */
const needsImage = (stage, route) => stage.coarse && lastTurn(route) > LONGEST_LINE;

/** @type {(stage: Stage, route: Replay, turn: number) => void} */
function paintAsImage(stage, route, turn) {
  const { route: colour } = coloursOf(stage);
  /** @type {(from: number, to: number, walked: boolean) => void} */
  const colourTurns = (from, to, walked) => {
    const pixel = pixelOf(walked ? colour : `${colour}60`);
    for (let at = from; at < to; at++) {
      const cell = fieldAt(route, at);
      image.set(cell, pixel);
      image.set((cell + fieldAt(route, at + 1)) >> 1, pixel);
    }
  };
  if (image.resetFor(stage, route)) {
    colourTurns(0, lastTurn(route), false);
    turnInImage = 0;
  }
  colourTurns(Math.min(turn, turnInImage), Math.max(turn, turnInImage), turn > turnInImage);
  turnInImage = turn;
  image.draw(stage);
}

/** @type {WeakMap<Replay, Int32Array>} */
const boxesOfRoutes = new WeakMap();

/**
 * For each run of TURNS_PER_BOX turns: the first and last row, then column, that it visits.
 * @type {(route: Replay, columns: number) => Int32Array}
 */
function boxesOf(route, columns) {
  let boxes = boxesOfRoutes.get(route);
  if (boxes) return boxes;
  const end = lastTurn(route) + 1;
  boxes = new Int32Array(4 * Math.ceil(end / TURNS_PER_BOX));
  for (let first = 0; first < end; first += TURNS_PER_BOX) {
    let [top, bottom, left, right] = [Infinity, 0, Infinity, 0];
    for (let at = first; at < Math.min(first + TURNS_PER_BOX, end); at++) {
      const row = Math.floor(fieldAt(route, at) / columns);
      const column = fieldAt(route, at) - row * columns;
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
      left = Math.min(left, column);
      right = Math.max(right, column);
    }
    boxes.set([top, bottom, left, right], (4 * first) / TURNS_PER_BOX);
  }
  boxesOfRoutes.set(route, boxes);
  return boxes;
}

/** @type {(stage: Stage, boxes: Int32Array, at: number) => boolean} */
const isOutOfView = ({ top, bottom, left, right }, boxes, at) =>
  boxes[at] > bottom || boxes[at + 1] < top || boxes[at + 2] > right || boxes[at + 3] < left;

/**
 * The stretches of the route, up to a turn, that are in view.
 * @type {(stage: Stage, route: Replay, turn: number) => Point[][]}
 */
function visibleStretches(stage, route, turn) {
  /** @type {Point[][]} */
  const stretches = [[]];
  let stretch = stretches[0];
  const boxes = boxesOf(route, stage.columns);
  for (let at = 0; at <= turn; at++) {
    // A run that is out of view is skipped but for its last turn, which ends the stretch.
    if (at % TURNS_PER_BOX === 0 && isOutOfView(stage, boxes, (4 * at) / TURNS_PER_BOX))
      at = Math.min(at + TURNS_PER_BOX - 1, turn);
    const cell = fieldAt(route, at);
    if (stage.shows(cell)) stretch.push(stage.centre(cell));
    else if (stretch.length) {
      stretch = [];
      stretches.push(stretch);
    }
  }
  return stretches;
}

/** @type {(stage: Stage, stretches: Point[][], colour: string, markColour: string) => void} */
function paintRibbon(stage, stretches, colour, markColour) {
  const [band, marks] = [new Path2D(), new Path2D()];
  for (const points of stretches) {
    ribbon(points, stage.coarse ? 0 : 0.34, band);
    for (let at = 1; at < points.length && stage.scale > 15; at++) {
      const [from, to] = [points[at - 1], points[at]];
      const whole = Math.abs(to.x - from.x + to.y - from.y) > 0.99;
      if (whole) chevron(between(from, to, 0.72), headingOf(from, to), 0.07, marks);
    }
  }
  stage.stroke(band, colour, stage.atLeast(0.27, 2.5));
  stage.stroke(marks, markColour, 0.045);
}

/** @type {(stage: Stage, route: Replay) => void} */
export function paintRouteAhead(stage, route) {
  if (needsImage(stage, route)) return;
  const colours = coloursOf(stage);
  const colour = stage.scale > 15 ? colours.routeAhead : `${colours.route}99`;
  keep(stage, "route", { route }, (layer) =>
    paintRibbon(layer, visibleStretches(layer, route, lastTurn(route)), colour, colours.routeMark),
  );
}

/** @type {(stage: Stage, route: Replay, position: number, walker: Point) => void} */
export function paintRouteWalked(stage, route, position, walker) {
  const turn = Math.floor(position);
  if (needsImage(stage, route)) return paintAsImage(stage, route, turn);
  const stretches = visibleStretches(stage, route, turn);
  if (position > turn) stretches.at(-1)?.push(walker);
  paintRibbon(stage, stretches, coloursOf(stage).route, stage.palette.halo);
}
