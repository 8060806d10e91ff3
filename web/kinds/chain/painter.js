// Chain Reaction: buttons tinted by their scores, turning, with sparks where legs meet.
/** @import { Painter } from "../../board/scene.js" */
/** @import { Stage } from "../../board/stage.js" */
import { fillSquare } from "../../board/default/ground.js";
import { eased } from "../../board/geometry.js";
import { keep } from "../../board/layers.js";
import { heatScale, heatStep, rangeOf } from "../../board/palette.js";
import { circle, line, moved, rounded } from "../../board/shapes.js";
import { clamp } from "../../model/grid.js";
import { fieldAt } from "../../model/reel.js";
import { anglesAt, cellsIn, EAST_CONTACT, PRESSED, SOUTH_CONTACT, SPIN, TURNED } from "./frames.js";

const [EAST, SOUTH] = [1, 2];
/** The share of a step spent turning; the legs flash for the rest. */
const TURNING_PART = 0.7;
/** Below this many pixels a button is just its two legs. */
const DETAILED_SCALE = 14;
const HUB_RADIUS = 0.14;

const LIGHT = {
  plate: "#4a4558",
  seam: "#d9d0bb",
  tile: "#fbf7ec",
  leg: "#332f45",
  active: "#0a7f86",
  spark: "#ffb300",
};
/** @type {typeof LIGHT} */
const DARK = {
  plate: "#08070c",
  seam: "#08070c",
  tile: "#262433",
  leg: "#d9d5ee",
  active: "#3fe0d0",
  spark: "#ffe27a",
};
/** @param {Stage} stage */
const coloursOf = (stage) => (stage.palette.dark ? DARK : LIGHT);

/** @param {number} quarters clockwise from up */
const pointing = (quarters) => ({
  x: Math.sin((quarters * Math.PI) / 2),
  y: -Math.cos((quarters * Math.PI) / 2),
});

/**
 * Rectangles, as hundreds of them draw several times faster than rounded lines.
 * @type {(stage: Stage, angles: Uint8Array, turning: Set<number>) => void}
 */
function paintRestingLegs(stage, angles, turning) {
  const { pen } = stage;
  const half = stage.atLeast(0.055, 0.6);
  pen.fillStyle = coloursOf(stage).leg;
  stage.eachVisible((cell, _, row, column) => {
    if (turning.has(cell)) return;
    const [x, y] = [column + 0.5, row + 0.5];
    const [up, right] = [angles[cell] === 0 || angles[cell] === 3, angles[cell] < 2];
    pen.fillRect(x - half, up ? row + 0.02 : y - half, 2 * half, 0.48 + half);
    pen.fillRect(right ? x - half : column + 0.02, y - half, 0.48 + half, 2 * half);
  });
}

/** @type {(stage: Stage, cells: number[], angles: Uint8Array, quartersToGo: number) => void} */
function paintTurningButtons(stage, cells, angles, quartersToGo) {
  const { active } = coloursOf(stage);
  const detailed = stage.scale > DETAILED_SCALE;
  for (const cell of cells.filter((each) => stage.shows(each))) {
    const [centre, angle] = [stage.centre(cell), angles[cell] - quartersToGo];
    const legs = line([
      moved(centre, pointing(angle), 0.42),
      centre,
      moved(centre, pointing(angle + 1), 0.42),
    ]);
    if (detailed) stage.stroke(legs, stage.palette.halo, 0.24);
    stage.stroke(legs, active, 0.15);
    if (detailed) stage.fill(circle(centre, 0.18), active);
  }
}

/** @type {(stage: Stage, cells: number[], side: number, flash: number) => void} */
function paintSparks(stage, cells, side, flash) {
  const { spark } = coloursOf(stage);
  for (const cell of cells.filter((each) => flash && stage.shows(each))) {
    const point = moved(stage.centre(cell), pointing(side), 0.5);
    if (stage.scale > DETAILED_SCALE) stage.fill(circle(point, 0.25 * flash), `${spark}70`);
    stage.fill(circle(point, 0.125 * flash), spark);
  }
}

/** @param {Stage} stage The seams between the buttons, and their hubs. New scores leave it be. */
function paintGrille(stage) {
  const { seam, leg } = coloursOf(stage);
  stage.eachVisible((cell) => {
    stage.pen.fillStyle = seam;
    const surround = rounded(stage.box(cell, -0.02), 0);
    stage.pen.fill(rounded(stage.box(cell, 0.02), 0.12, surround), "evenodd");
    stage.fill(circle(stage.centre(cell), HUB_RADIUS), leg);
  });
}

/** @param {number[]} scores */
const winnerOf = (scores) => scores.indexOf(rangeOf(scores)[1]);

/** @type {Painter} */
export const chain = {
  edge: (line) => line,
  pace: 4,

  ground(stage, { scores }) {
    const { pen } = stage;
    const colours = coloursOf(stage);
    const scale = heatScale(stage.palette);
    stage.fill(
      rounded([-0.08, -0.08, stage.width + 0.16, stage.height + 0.16], 0.2),
      colours.plate,
    );
    stage.eachVisible((cell, _, row, column) => {
      pen.fillStyle = scores ? scale[heatStep(scores[cell], rangeOf(scores))] : colours.tile;
      fillSquare(stage, column + 0.5, row + 0.5);
    });
  },

  pieces(stage, { board, replay = null, scores, position = 0 }) {
    const step = Math.ceil(position);
    const part = 1 - (step - position);
    const [pressed, spin] = replay
      ? [PRESSED, SPIN].map((at) => fieldAt(replay, step, at))
      : [-1, 0];
    const [angles, turned] = [anglesAt(board, replay, step), cellsIn(replay, step, TURNED)];
    const swing = eased(clamp(part / TURNING_PART, 0, 1));
    const flash = clamp((part - TURNING_PART) / (1 - TURNING_PART), 0, 1);
    if (stage.scale > DETAILED_SCALE) keep(stage, "grille", {}, paintGrille);
    paintRestingLegs(stage, angles, new Set(turned));
    paintTurningButtons(stage, turned, angles, spin * (1 - swing));
    paintSparks(stage, cellsIn(replay, step, EAST_CONTACT), EAST, flash);
    paintSparks(stage, cellsIn(replay, step, SOUTH_CONTACT), SOUTH, flash);
    const size = stage.atLeast(1, 20);
    if (pressed >= 0 && pressed !== (scores && winnerOf(scores))) {
      stage.haloed(
        circle(stage.centre(pressed), 0.42 * size),
        coloursOf(stage).active,
        0.05 * size,
        [0.12 * size],
      );
    }
    if (scores)
      stage.haloed(
        circle(stage.centre(winnerOf(scores)), 0.44 * size),
        stage.palette.accent,
        0.08 * size,
      );
  },

  legend: ({ scores }) =>
    scores
      ? {
          text: "Each button's score; the best is ringed. Click any to press it.",
          scale: rangeOf(scores),
        }
      : null,
};
