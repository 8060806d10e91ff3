// Alice. A frame is Alice's, the mirror's and the knight's cells, his facing, the two ends of his
// lane, then the memories that are left.
/** @import { Painter, Scene } from "../../board/scene.js" */
/** @import { Stage } from "../../board/stage.js" */
/** @import { Board, Replay } from "../../model/types.js" */
import { between, eased } from "../../board/geometry.js";
import { keep } from "../../board/layers.js";
import { circle, HEADINGS, ORIGIN, rounded } from "../../board/shapes.js";
import { cellsWith, clamp, symbolAt } from "../../model/grid.js";
import { frameAt, framesAround, lastTurn } from "../../model/reel.js";
import * as figures from "./figures.js";
import { paintNearTrails, paintTrails } from "./trails.js";

const [ALICE, MIRROR, KNIGHT, FACING, LANE, MEMORIES] = [0, 1, 2, 3, 4, 6];
/** In the order of HEADINGS. */
const KNIGHTS = "^<v>";

/**
 * The memories that a route picks up, in order.
 * @param {Replay} route
 */
function pickups(route) {
  const memories = frameAt(route, 0).slice(MEMORIES);
  const visited = Array.from(
    { length: lastTurn(route) + 1 },
    (_, turn) => frameAt(route, turn)[ALICE],
  );
  return [...new Set(visited.filter((cell) => memories.includes(cell)))];
}

/** @type {(stage: Stage, scene: Scene, left: number[]) => void} */
function paintMemories(stage, { board, route }, left) {
  const order = route ? pickups(route) : [];
  for (const cell of cellsWith(board, "M"))
    figures.memory(stage, stage.centre(cell), order.indexOf(cell) + 1, !left.includes(cell));
}

/**
 * A board that is being drawn may hold any number of each piece.
 * @type {(stage: Stage, board: Board) => void}
 */
function paintStandingPieces(stage, board) {
  for (const cell of cellsWith(board, `AB${KNIGHTS}`)) {
    const symbol = symbolAt(board, cell);
    if (KNIGHTS.includes(symbol))
      figures.knight(stage, stage.centre(cell), HEADINGS[KNIGHTS.indexOf(symbol)]);
    else figures.pawn(stage, stage.centre(cell), symbol === "A" ? "alice" : "mirror");
  }
}

/** @type {(stage: Stage, replay: Replay, position: number) => void} */
function paintMovingPieces(stage, replay, position) {
  const { before, after, part } = framesAround(replay, position);
  /** The pieces set off one after another, as the rules have them. */
  /** @param {number} field */
  const place = (field) =>
    between(
      stage.centre(before[field]),
      stage.centre(after[field]),
      eased(clamp((part - 0.17 * field) / 0.66, 0, 1)),
    );
  figures.pawn(stage, place(MIRROR), "mirror");
  figures.pawn(stage, place(ALICE), "alice");
  figures.knight(stage, place(KNIGHT), HEADINGS[(part < 0.7 ? before : after)[FACING]]);
}

/** @type {(stage: Stage, route: Replay) => void} */
function paintLane(stage, route) {
  const [from, to] = frameAt(route, 0)
    .slice(LANE)
    .map((cell) => stage.box(cell, 0.14));
  const [left, top] = from;
  const lane = rounded([left, top, to[0] + to[2] - left, to[1] + to[3] - top], 0.36);
  stage.fill(lane, figures.coloursOf(stage).lane);
}

/** @type {Painter} */
export const alice = {
  edge: (line) => line,
  pace: 1.8,
  tangles: true,

  ground(stage) {
    const { squares, rim } = figures.coloursOf(stage);
    stage.fill(rounded([-0.08, -0.08, stage.width + 0.16, stage.height + 0.16], 0.12), rim);
    stage.pen.fillStyle = squares[0];
    stage.pen.fillRect(0, 0, stage.width, stage.height);
    stage.pen.fillStyle = squares[1];
    stage.eachVisible(
      (cell, _, row, column) => (row + column) % 2 && stage.pen.fillRect(...stage.box(cell)),
    );
  },

  still(stage) {
    stage.eachVisible((cell, symbol) => {
      if (symbol === "E") figures.exit(stage, stage.centre(cell));
      if (symbol === "R") figures.rook(stage, stage.centre(cell));
    });
  },

  pieces(stage, scene) {
    const { board, replay, route, near, position = 0 } = scene;
    if (route)
      keep(stage, "route", { route, also: [near] }, (layer) => {
        paintLane(layer, route);
        if (!near) paintTrails(layer, route);
      });
    paintMemories(
      stage,
      scene,
      replay ? frameAt(replay, Math.round(position)).slice(MEMORIES) : cellsWith(board, "M"),
    );
    if (route) paintNearTrails(stage, route, route === replay ? position : 0);
    if (replay) paintMovingPieces(stage, replay, position);
    else paintStandingPieces(stage, board);
  },

  occupied(_, { board, replay, position = 0 }) {
    const movers = replay ? frameAt(replay, Math.round(position)).slice(0, FACING) : [];
    return (cell) =>
      movers.includes(cell) || (replay ? "EM" : "EMAB").includes(symbolAt(board, cell));
  },

  preview(stage, before, after) {
    const point = stage.centre(after[KNIGHT]);
    if (after[KNIGHT] !== before[KNIGHT])
      stage.at(ORIGIN, { alpha: 0.3 }, () => figures.knight(stage, point, HEADINGS[after[FACING]]));
    stage.stroke(circle(point, 0.46), figures.coloursOf(stage).knight.body, 0.03, [0.08]);
  },

  legend: ({ route }) =>
    route && lastTurn(route)
      ? { text: "Solid arrows: Alice's next moves. Hollow: the mirror's. Band: the knight's lane." }
      : null,
};
