// Catacombs. A frame is the walker's cell, then 1 if every door is the reverse of the map.
/** @import { Painter } from "../../board/scene.js" */
/** @import { Stage } from "../../board/stage.js" */
import { between, eased } from "../../board/geometry.js";
import { paintNearMoves } from "../../board/near-moves.js";
import { circle, ORIGIN } from "../../board/shapes.js";
import { clamp } from "../../model/grid.js";
import { fieldAt, framesAround } from "../../model/reel.js";
import { coloursOf } from "./colours.js";
import { paintDoors, paintDoorsToClose } from "./doors.js";
import { paintStonework, WALL_THICKNESS } from "./masonry.js";
import { paintRouteAhead, paintRouteWalked } from "./route.js";

const FLAG_POLE = new Path2D("M-.15 .25V-.25");
const FLAG = new Path2D("M-.15-.25L.24-.11L-.15 .04Z");
const CLOCK_HAND = new Path2D("M0 0V-.16");
/** How far through a move the walker has cleared the doorway, and the doors may move. */
const DOORS_MOVE_AT = 0.62;

/** @param {Stage} stage */
function paintEnds(stage) {
  const { good, halo } = stage.palette;
  const size = stage.atLeast(1, 20);
  stage.stroke(
    circle(stage.centre(stage.columns + 1), 0.25 * size),
    coloursOf(stage).routeMark,
    0.05 * size,
  );
  stage.at(stage.centre((stage.rows - 1) * stage.columns - 2), { size }, () => {
    stage.fill(circle(ORIGIN, 0.37), good);
    stage.at(ORIGIN, { size: 0.8 }, () => {
      stage.stroke(FLAG_POLE, halo, 0.07);
      stage.fill(FLAG, halo);
    });
  });
}

/** @type {Painter} */
export const catacombs = {
  edge: (line) => (line >> 1) + (line & 1) * WALL_THICKNESS,
  pace: 4,
  ground: paintStonework,

  pieces(stage, { replay, route, near, position = 0 }) {
    const start = [stage.columns + 1, 0];
    const { before, after, part } = replay
      ? framesAround(replay, position)
      : { before: start, after: start, part: 1 };
    const walker = between(stage.centre(before[0]), stage.centre(after[0]), part);
    const slide = eased(clamp((part - DOORS_MOVE_AT) / (1 - DOORS_MOVE_AT), 0, 1));
    const colours = coloursOf(stage);
    const now = route === replay ? position : 0;
    const flip = before[1] + (after[1] - before[1]) * slide;
    paintDoors(stage, flip, route, near ? Math.floor(now) : null);
    if (route && near) paintNearMoves(stage, route, now, { colour: colours.route });
    else if (route) {
      paintRouteAhead(stage, route);
      paintRouteWalked(stage, route, now, walker);
    }
    paintEnds(stage);
    // The walker is a little clock, whose hand goes half way round on each move.
    stage.at(walker, { size: stage.atLeast(1, 22), angle: replay ? position * Math.PI : 0 }, () => {
      stage.fill(circle(ORIGIN, 0.4), `${colours.walker}55`);
      stage.fill(circle(ORIGIN, 0.27), colours.walker);
      stage.stroke(circle(ORIGIN, 0.27), colours.walkerEdge, 0.055);
      stage.stroke(CLOCK_HAND, colours.walkerEdge, 0.06);
      stage.fill(circle(ORIGIN, 0.05), colours.walkerEdge);
    });
  },

  // The doors that are about to close show as ghosts.
  preview(stage, _before, after) {
    stage.at(ORIGIN, { alpha: 0.16 }, () => paintDoorsToClose(stage, after[1]));
  },

  occupied:
    ({ rows, columns }, { replay, position = 0 }) =>
    (cell) =>
      cell === (rows - 1) * columns - 2 ||
      cell === (replay ? fieldAt(replay, Math.round(position)) : columns + 1),

  legend: ({ options }) => ({
    text: `Brown bars are closed doors. Hollow ones are open as the walker passes.${options ? " Faint ones close next." : ""}`,
  }),
};
