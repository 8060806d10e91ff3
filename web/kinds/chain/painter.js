// Chain Reaction. A frame is the pressed cell, the total, the spin, then for each button that
// turned `cell << 6 | angle << 4 | touching legs`. Legs count clockwise from up.
/** @import { Painter } from "../../board/scene.js" */
/** @import { Stage } from "../../board/stage.js" */
/** @import { Board, Replay } from "../../model/types.js" */
import { eased } from "../../board/geometry.js";
import { heatScale, heatStep, rangeOf } from "../../board/palette.js";
import { circle, line, moved, rounded } from "../../board/shapes.js";
import { clamp } from "../../model/grid.js";
import { fieldAt, frameAt } from "../../model/reel.js";

const BUTTONS = "LF7J";
const [PRESSED, SPIN, TURNS] = [0, 2, 3];
/** The share of a step spent turning; the legs flash for the rest. */
const TURNING_PART = 0.7;
/** Below this many pixels a button is just its two legs. */
const DETAILED_SCALE = 14;

const LIGHT = {
  plate: "#4a4558",
  tile: "#fbf7ec",
  leg: "#332f45",
  active: "#0a7f86",
  spark: "#ffb300",
};
/** @type {typeof LIGHT} */
const DARK = {
  plate: "#08070c",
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

/** The angles at one turn of one replay, moved along as the playhead moves. */
let wound = { of: /** @type {unknown[]} */ ([]), turn: 0, angles: new Uint8Array(0) };

/** @type {(board: Board, replay: Replay | null, turn: number) => Uint8Array} */
function anglesAt(board, replay, turn) {
  if (wound.of[0] !== board || wound.of[1] !== replay) {
    wound = {
      of: [board, replay],
      turn: 0,
      angles: Uint8Array.from(board.rows.join(""), (symbol) => BUTTONS.indexOf(symbol)),
    };
  }
  while (replay && wound.turn !== turn) {
    const forward = turn > wound.turn;
    const step = forward ? ++wound.turn : wound.turn--;
    const undo = forward ? 0 : fieldAt(replay, step, SPIN);
    for (let at = replay.starts[step] + TURNS; at < replay.starts[step + 1]; at++) {
      wound.angles[replay.numbers[at] >> 6] = ((replay.numbers[at] >> 4) - undo) & 3;
    }
  }
  return wound.angles;
}

/**
 * Rectangles, as hundreds of them draw several times faster than rounded lines.
 * @type {(stage: Stage, angles: Uint8Array, turning: Set<number>) => void}
 */
function paintRestingButtons(stage, angles, turning) {
  const { pen } = stage;
  const half = stage.atLeast(0.055, 0.6);
  const detailed = stage.scale > DETAILED_SCALE;
  pen.fillStyle = coloursOf(stage).leg;
  stage.eachVisible((cell, _, row, column) => {
    if (turning.has(cell)) return;
    const [x, y] = [column + 0.5, row + 0.5];
    const [up, right] = [angles[cell] === 0 || angles[cell] === 3, angles[cell] < 2];
    pen.fillRect(x - half, up ? row + 0.02 : y - half, 2 * half, 0.48 + half);
    pen.fillRect(right ? x - half : column + 0.02, y - half, 0.48 + half, 2 * half);
    if (!detailed) return;
    pen.beginPath();
    pen.arc(x, y, 0.14, 0, 2 * Math.PI);
    pen.fill();
  });
}

/** @type {(stage: Stage, turns: number[], spin: number, part: number) => void} */
function paintTurningButtons(stage, turns, spin, part) {
  const colours = coloursOf(stage);
  const swing = eased(clamp(part / TURNING_PART, 0, 1));
  const flash = clamp((part - TURNING_PART) / (1 - TURNING_PART), 0, 1);
  const detailed = stage.scale > DETAILED_SCALE;
  const sparks = [];
  for (const turn of turns.filter((each) => stage.shows(each >> 6))) {
    const centre = stage.centre(turn >> 6);
    const angle = ((turn >> 4) & 3) - spin * (1 - swing);
    const legs = line([
      moved(centre, pointing(angle), 0.42),
      centre,
      moved(centre, pointing(angle + 1), 0.42),
    ]);
    if (detailed) stage.stroke(legs, stage.palette.halo, 0.24);
    stage.stroke(legs, colours.active, 0.15);
    if (detailed) stage.fill(circle(centre, 0.18), colours.active);
    for (let leg = 0; leg < 4 && flash; leg++)
      if (turn & (1 << leg)) sparks.push(moved(centre, pointing(leg), 0.5));
  }
  for (const spark of sparks) {
    if (detailed) stage.fill(circle(spark, 0.25 * flash), `${colours.spark}70`);
    stage.fill(circle(spark, 0.125 * flash), colours.spark);
  }
}

/** @param {number[]} scores */
const winnerOf = (scores) => scores.indexOf(rangeOf(scores)[1]);

/** @type {Painter} */
export const chain = {
  edge: (line) => line,
  pace: 4,

  ground(stage, { scores }) {
    const colours = coloursOf(stage);
    const scale = heatScale(stage.palette);
    const detailed = stage.scale > DETAILED_SCALE;
    stage.fill(
      rounded([-0.08, -0.08, stage.width + 0.16, stage.height + 0.16], 0.2),
      colours.plate,
    );
    stage.eachVisible((cell) => {
      const colour = scores ? scale[heatStep(scores[cell], rangeOf(scores))] : colours.tile;
      stage.pen.fillStyle = colour;
      if (detailed) stage.fill(rounded(stage.box(cell, 0.02), 0.12), colour);
      else stage.pen.fillRect(...stage.box(cell, -0.03));
    });
  },

  pieces(stage, { board, replay = null, scores, position = 0 }) {
    const turn = Math.ceil(position);
    const frame = replay ? frameAt(replay, turn) : [-1];
    const turns = frame.slice(TURNS);
    paintRestingButtons(
      stage,
      anglesAt(board, replay, replay ? turn : 0),
      new Set(turns.map((each) => each >> 6)),
    );
    paintTurningButtons(stage, turns, frame[SPIN], 1 - (turn - position));
    const size = stage.atLeast(1, 20);
    if (frame[PRESSED] >= 0 && frame[PRESSED] !== (scores && winnerOf(scores))) {
      stage.haloed(
        circle(stage.centre(frame[PRESSED]), 0.42 * size),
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
