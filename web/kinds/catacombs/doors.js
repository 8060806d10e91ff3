// Doors. A closed one is a bar, and an open one leaves only its threshold.
/** @import { Stage } from "../../board/stage.js" */
/** @import { Replay } from "../../model/types.js" */
import { keep } from "../../board/layers.js";
import { stepsNear } from "../../board/near-moves.js";
import { ORIGIN } from "../../board/shapes.js";
import { fieldAt, lastTurn } from "../../model/reel.js";
import { coloursOf } from "./colours.js";
import { CLOSED, OPEN } from "./masonry.js";

/** From this many pixels a chamber, doors have rounded ends and an edge. */
const DETAILED_SCALE = 30;

/** @type {WeakMap<Replay, Uint8Array>} */
const passed = new WeakMap();

/**
 * Whether the part of the route that is on show goes through a door.
 * @type {(stage: Stage, route: Replay | null, near: number | null) => (door: number) => boolean}
 */
function passedBy({ rows, columns }, route, near) {
  if (!route) return () => false;
  if (near !== null) {
    const doors = stepsNear(route, near).map(({ from, to }) => (from + to) / 2);
    return (door) => doors.includes(door);
  }
  const doors = passed.get(route) ?? new Uint8Array(rows * columns);
  if (!passed.has(route))
    for (let turn = 0; turn < lastTurn(route); turn++)
      doors[(fieldAt(route, turn) + fieldAt(route, turn + 1)) >> 1] = 1;
  passed.set(route, doors);
  return (door) => !!doors[door];
}

/** @type {(stage: Stage, closed: string, isPassed: (door: number) => boolean) => void} */
function paintBars(stage, closed, isPassed) {
  const { pen } = stage;
  const colours = coloursOf(stage);
  const detailed = stage.scale > DETAILED_SCALE;
  Object.assign(pen, { fillStyle: colours.door, lineWidth: stage.atLeast(0.022, 0.8) });
  pen.setLineDash([]);
  stage.eachVisible((cell, symbol, row) => {
    if (symbol !== closed) return;
    const [x, y, width, height] = stage.box(cell);
    const [across, down] = row % 2 ? [0.025, 0.015] : [0.015, 0.025];
    const bar = /** @type {const} */ ([
      x + across,
      y + down,
      width - 2 * across,
      height - 2 * down,
    ]);
    const hollow = isPassed(cell);
    if (!detailed && !hollow) return pen.fillRect(...bar);
    pen.beginPath();
    pen.roundRect(...bar, 0.05);
    if (!hollow) pen.fill();
    pen.strokeStyle = hollow ? colours.door : colours.doorEdge;
    pen.stroke();
  });
}

/**
 * The doors that close fade in as those that open fade out. A closed door that the route goes
 * through is hollow, because it is open whenever the walker is there.
 * @param {Stage} stage
 * @param {number} flip 0 with the doors as the map has them, 1 with each reversed
 * @param {Replay | null} [route]
 * @param {number | null} [near] the turn, if only the moves near it are on show
 */
export function paintDoors(stage, flip, route = null, near = null) {
  if (stage.coarse) return;
  for (const [closed, shut] of /** @type {const} */ ([
    [CLOSED, 1 - flip],
    [OPEN, flip],
  ])) {
    if (!shut) continue;
    // Half way, both sets are faint, or they would read as one lattice.
    stage.at(ORIGIN, { alpha: shut ** 1.5 }, () =>
      keep(stage, `doors ${closed}`, { route, also: [near] }, (layer) =>
        paintBars(layer, closed, passedBy(layer, route, near)),
      ),
    );
  }
}

/** @type {(stage: Stage, flip: number) => void} The doors that will be closed once they stand so. */
export function paintDoorsToClose(stage, flip) {
  if (!stage.coarse) paintBars(stage, flip ? OPEN : CLOSED, () => false);
}
