// Monsters and Fire. A frame is the walker's cell, and the scenery is the tide.
/** @import { Point } from "../../board/camera.js" */
/** @import { Art } from "../../board/default/art.js" */
/** @import { Painter, Scene } from "../../board/scene.js" */
/** @import { Stage } from "../../board/stage.js" */
/** @import { Board, Illustrated, Overlay, Style } from "../../model/types.js" */
/** @import { Crest, Look } from "./tide.js" */
import { fillSquare, LANDMARK_PIXELS } from "../../board/default/ground.js";
import { paintRouteIn } from "../../board/default/legs.js";
import { defaultPainter, paintEnding } from "../../board/default/painter.js";
import { between } from "../../board/geometry.js";
import { chevron, HEADINGS, moved } from "../../board/shapes.js";
import { symbolAt } from "../../model/grid.js";
import { framesAround, lastTurn } from "../../model/reel.js";
import { fireLook, monstersLook } from "./looks.js";
import { lastTurnOf, paintTide } from "./tide.js";

/** From afar, the dangers are still drawn as figures if there are so few. */
const MOST_LANDMARKS = 20;
/** A route fills the board if it has so many steps for each cell. */
const FILLING = 0.1;
const RIM = 0.09;
const [WALL, FLOOR] = "#.";

/** @typedef {{ground: Board, walkers: number[], dangers: number[]}} Parts */

/** @type {WeakMap<Board, Parts>} */
const parted = new WeakMap();

/** @type {(board: Board, art: Art) => Parts} A board as walls and floor, and what stands on it. */
function partsOf(board, art) {
  const known = parted.get(board);
  if (known) return known;
  /** @type {[number[], number[]]} */
  const [walkers, dangers] = [[], []];
  const rows = board.rows.map((symbols, row) =>
    symbols.replace(/[^#.]/g, (symbol, column) => {
      const isWalker = art.spec.sprites.square[symbol].look === "player";
      (isWalker ? walkers : dangers).push(row * symbols.length + column);
      return FLOOR;
    }),
  );
  const parts = { ground: { ...board, rows }, walkers, dangers };
  parted.set(board, parts);
  return parts;
}

/** @type {(stage: Stage, visit: (centre: Point, way: Point) => void) => void} Each open cell of the edge, and each way off it. */
function eachExit(stage, visit) {
  const { rows, columns, top, bottom, left, right } = stage;
  if (stage.coarse) return;
  /** @type {(row: number, column: number, side: number) => void} */
  const offer = (row, column, side) => {
    const cell = row * columns + column;
    if (stage.shows(cell) && stage.board.rows[row][column] !== WALL)
      visit(stage.centre(cell), HEADINGS[side]);
  };
  for (let column = left; column <= right; column++) {
    offer(0, column, 0);
    offer(rows - 1, column, 2);
  }
  for (let row = top; row <= bottom; row++) {
    offer(row, 0, 1);
    offer(row, columns - 1, 3);
  }
}

/** @param {Stage} stage A way out is green, and cuts through the rim. */
function paintExitFloors(stage) {
  stage.pen.fillStyle = stage.palette.dark ? "#1f4634" : "#cdebd6";
  /** @type {(at: number, length: number) => number[]} A corner cuts through two sides. */
  const reach = (at, length) => [at < 1 ? at - RIM : at, at > length - 1 ? at + RIM : at];
  eachExit(stage, (centre) => {
    for (const x of reach(centre.x, stage.width))
      for (const y of reach(centre.y, stage.height)) fillSquare(stage, x, y);
  });
}

/** @param {Stage} stage These lie over the tide, so that a lost exit still shows as one. */
function paintExitArrows(stage) {
  const arrows = new Path2D();
  eachExit(stage, (centre, way) => chevron(moved(centre, way, 0.42), way, 0.13, arrows));
  stage.stroke(arrows, stage.palette.good, 0.07);
}

/** @type {WeakMap<Overlay, Set<number>>} */
const shadings = new WeakMap();

/** @type {(stage: Stage, look: Look, scene: Scene, now: number) => Crest[]} */
function paintDanger(stage, look, { scenery: tide, overlay }, now) {
  if (tide?.length !== stage.rows * stage.columns) return [];
  if (!overlay) return paintTide(stage, look, tide, now);
  // An overlay has the floor. Where every way out is cut off, the tide has all that is not shaded.
  if (!overlay.crossed.length || stage.coarse) return [];
  const safe = shadings.get(overlay) ?? new Set(overlay.shaded);
  shadings.set(overlay, safe);
  return paintTide(stage, look, tide, lastTurnOf(tide) + 10, (cell) => safe.has(cell));
}

/** @type {(stage: Stage, art: Art, look: Look, scene: Scene) => void} */
function paintMoving(stage, art, look, scene) {
  const { board, replay, route, search, position = 0 } = scene;
  const { walkers, dangers } = partsOf(board, art);
  const now = replay ? Math.min(position, lastTurn(replay)) : search ? position : 0;
  const frames = replay && framesAround(replay, now);
  const walker =
    frames && between(stage.centre(frames.before[0]), stage.centre(frames.after[0]), frames.part);
  const ribbon = () => paintRouteIn(stage, art, scene, now, walker);
  // From afar, a route that fills the board would hide the tide.
  const isUnder = stage.coarse && route && lastTurn(route) > stage.rows * stage.columns * FILLING;
  if (isUnder) ribbon();
  const crests = paintDanger(stage, look, scene, now);
  paintExitArrows(stage);
  if (!isUnder) ribbon();
  for (const crest of crests) look.crest(stage, crest, now);
  const areFew = dangers.length <= MOST_LANDMARKS;
  if (areFew || stage.scale > 6)
    for (const cell of dangers.filter((each) => stage.shows(each)))
      look.figure(stage, stage.centre(cell), stage.atLeast(1, areFew ? 16 : 0), now, cell);
  for (const point of walker ? [walker] : walkers.map((cell) => stage.centre(cell)))
    art.draw(stage, art.spec.sprites.square[""], point, stage.atLeast(1, LANDMARK_PIXELS));
  if (replay) paintEnding(stage, replay, now);
}

/** @type {(lookOf: (art: Art) => Look) => (spec: Illustrated, style: Style) => Painter} */
const painterWith = (lookOf) => (spec, style) => {
  const plain = defaultPainter(spec, style);
  const { art } = plain;
  const look = lookOf(art);
  return {
    ...plain,
    pace: 2.5,
    usesCast: false,
    cached: ({ board, overlay }) => ({ board: partsOf(board, art).ground, overlay }),
    ground(stage, scene) {
      plain.ground(stage, scene);
      paintExitFloors(stage);
    },
    pieces: (stage, scene) => paintMoving(stage, art, look, scene),
    occupied:
      (_, { board }) =>
      (cell) =>
        symbolAt(board, cell) !== FLOOR,
    legend: () => ({ text: look.legend }),
  };
};

export const monsters = painterWith(monstersLook);
export const fire = painterWith(fireLook);
