// The pawns' trails: solid for Alice, dashed for the mirror.
/** @import { Point } from "../../board/camera.js" */
/** @import { Stage } from "../../board/stage.js" */
/** @import { Replay } from "../../model/types.js" */
import { between } from "../../board/geometry.js";
import { paintNearMoves } from "../../board/near-moves.js";
import { chevron, headingOf, moved, ORIGIN, ribbon } from "../../board/shapes.js";
import { fieldAt, lastTurn } from "../../model/reel.js";
import { coloursOf } from "./figures.js";

/** Each pawn's field in a frame, and the distances from a square's middle that its trail may take. */
const PAWNS = /** @type {const} */ ([
  { who: "mirror", field: 1, lanes: [0.2, 0.38, 0.29], dashes: [0.09, 0.1] },
  { who: "alice", field: 0, lanes: [0.08, 0.29, 0.38], dashes: [] },
]);

/** @typedef {{from: Point, to: Point, heading: Point}} Leg */

/**
 * A pawn's steps. Each keeps to its own right, and further out on a repeat, so revisits stay apart.
 * @type {(stage: Stage, route: Replay, pawn: (typeof PAWNS)[number]) => Leg[]}
 */
function legsOf(stage, route, { field, lanes }) {
  /** @type {Leg[]} */
  const legs = [];
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (let turn = 1; turn <= lastTurn(route); turn++) {
    const cells = [fieldAt(route, turn - 1, field), fieldAt(route, turn, field)];
    if (cells[0] === cells[1]) continue;
    const used = uses.get(cells.join()) ?? 0;
    uses.set(cells.join(), used + 1);
    const centres = cells.map((cell) => stage.centre(cell));
    const heading = headingOf(centres[0], centres[1]);
    const [from, to] = centres.map((centre) =>
      moved(centre, { x: -heading.y, y: heading.x }, lanes[used % lanes.length]),
    );
    const last = legs.at(-1);
    if (last && last.heading.x * heading.x + last.heading.y * heading.y === 0) {
      last.to = heading.x ? { x: last.to.x, y: from.y } : { x: from.x, y: last.to.y };
      Object.assign(from, last.to);
    }
    legs.push({ from, to, heading });
  }
  return legs;
}

/** @type {(stage: Stage, route: Replay) => void} The whole route, faintly. */
export function paintTrails(stage, route) {
  for (const pawn of PAWNS) {
    /** @type {Point[]} */
    const points = [];
    const marks = new Path2D();
    for (const { from, to, heading } of legsOf(stage, route, pawn)) {
      if (points.at(-1)?.x !== from.x || points.at(-1)?.y !== from.y) points.push(from);
      points.push(to);
      chevron(between(from, to, 0.5), heading, 0.05, marks);
    }
    const { trail } = coloursOf(stage)[pawn.who];
    stage.at(ORIGIN, { alpha: 0.55 }, () => {
      stage.stroke(ribbon(points, 0.16), trail, stage.atLeast(0.03, 1.2), [...pawn.dashes]);
      stage.stroke(marks, trail, 0.03);
    });
  }
}

/** @type {(stage: Stage, route: Replay, position: number) => void} */
export function paintNearTrails(stage, route, position) {
  for (const { who, field } of PAWNS) {
    const colour = coloursOf(stage)[who].trail;
    paintNearMoves(stage, route, position, { colour, field, hollow: who === "mirror" });
  }
}
