// The painter of any kind that has none of its own. It knows only looks and pieces.
/** @import { Board, Replay, Illustrated, Style } from "../../model/types.js" */
/** @import { Painter, Scene } from "../scene.js" */
/** @import { Stage } from "../stage.js" */
import { clamp, symbolAt } from "../../model/grid.js";
import { fieldAt, lastTurn } from "../../model/reel.js";
import { markSize, paintFault } from "../marks.js";
import { circle, ORIGIN, rounded } from "../shapes.js";
import { Art } from "./art.js";
import {
  groundOf,
  LANDMARK_PIXELS,
  paintFloor,
  paintLandmarks,
  paintSymbol,
  paintSymbols,
} from "./ground.js";
import { paintRouteIn } from "./legs.js";
import { cellsOfPieces, leadOf, paintPieces } from "./pieces.js";
import { cellsUnder } from "./route.js";
import { tangles } from "./trace.js";

/** Turns a second, and the same for a kind whose turns have several frames. */
const [PACE, SLOW_PACE] = [3, 1.6];
/** The end of a game shows over this much of its last turn. */
const ENDING_PART = 0.2;

/**
 * The ground's figures that the ribbon has covered go back on top of it.
 * @type {(stage: Stage, art: Art, route: Replay, ground: Board) => void}
 */
function uncover(stage, art, route, ground) {
  const covered = cellsUnder(stage, route);
  stage.eachVisible((cell, _, row, column) => {
    if (covered[cell]) paintSymbol(stage, art, ground.rows[row][column], row, column);
  });
}

/**
 * A loss reddens the board and crosses the player's cell. A win rings it.
 * @type {(stage: Stage, replay: Replay, position: number) => void}
 */
export function paintEnding(stage, replay, position) {
  const last = lastTurn(replay);
  const alpha = clamp(1 - (last - position) / ENDING_PART, 0, 1);
  if (!alpha) return;
  const cell = fieldAt(replay, last);
  const { bad, good } = stage.palette;
  stage.at(ORIGIN, { alpha }, () => {
    if (replay.outcome === "lost") {
      stage.fill(rounded([0, 0, stage.width, stage.height], 0.1), `${bad}1c`);
      if (cell >= 0) paintFault(stage, cell);
    } else if (replay.outcome === "won" && cell >= 0) {
      const size = stage.atLeast(markSize(stage, cell), LANDMARK_PIXELS);
      stage.haloed(circle(stage.centre(cell), 0.42 * size), good, 0.07 * size);
    }
  });
}

/** @type {(stage: Stage, art: Art, scene: Scene) => void} */
function paintMoving(stage, art, scene) {
  const { board, cast, replay, route, near, position = 0 } = scene;
  const ground = groundOf(board, cast);
  // The route keeps in step with the pieces, which may be waiting for their window.
  const now = replay ? Math.min(cast?.position ?? position, lastTurn(replay)) : 0;
  const underPlayer = () => {
    if (route && art.spec.play === "steer") {
      const player = cast ? leadOf(stage, art, cast) : null;
      paintRouteIn(stage, art, scene, now, player);
      if (!stage.coarse && !near) uncover(stage, art, route, ground);
    }
    if (stage.coarse) paintLandmarks(stage, art, ground);
  };
  if (cast) paintPieces(stage, art, cast, underPlayer);
  else underPlayer();
  if (replay) paintEnding(stage, replay, now);
}

/** @type {(stage: Stage, art: Art, scene: Scene) => (cell: number) => boolean} */
function figuresIn(stage, art, { board, cast }) {
  const ground = groundOf(board, cast);
  const standing = cast && cellsOfPieces(stage, art, cast);
  return (cell) => {
    const look = art.spec.sprites.square[symbolAt(ground, cell)]?.look ?? "floor";
    return look !== "floor" || !!standing?.has(cell);
  };
}

/**
 * A kind's own painter can spread this one, and replace or wrap any of its layers.
 * @type {(spec: Illustrated, style: Style) => Painter & {art: Art}}
 */
export function defaultPainter(spec, style) {
  const art = new Art(spec, style);
  return {
    art,
    edge: art.edge,
    tangles: tangles(spec.poster.replay),
    pace: spec.hasMidway ? SLOW_PACE : PACE,
    usesCast: true,
    cached: ({ board, cast, overlay }) => ({ board: groundOf(board, cast), overlay }),
    ground: (stage) => paintFloor(stage, art),
    still: (stage, { overlay }) => paintSymbols(stage, art, !!overlay?.heat.length),
    pieces: (stage, scene) => paintMoving(stage, art, scene),
    occupied: (stage, scene) => figuresIn(stage, art, scene),
  };
}
