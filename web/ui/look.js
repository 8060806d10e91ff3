// The theme, the painter in use, and small pictures painted with them.
/** @import { Scene } from "../board/scene.js" */
/** @import { Spec } from "../model/types.js" */
import catalog from "built:catalog";
import { computed } from "@preact/signals-core";
import { spec, specNamed } from "../app/document.js";
import { Geometry } from "../board/geometry.js";
import { freshPen, paintScene } from "../board/paint.js";
import { paletteFor } from "../board/palette.js";
import { painterFor } from "../kinds/index.js";
import { boardOfSize, edited, slotOf } from "../model/grid.js";
import { lastTurn } from "../model/reel.js";
import { lastTurnIn } from "../model/windows.js";
import { element, media } from "./dom.js";

const dark = media("(prefers-color-scheme: dark)");
export const reducedMotion = media("(prefers-reduced-motion: reduce)");
export const palette = computed(() => paletteFor(dark.value));
export const painter = computed(() => painterFor(spec.value, catalog.style));

/**
 * A square close-up of a scene.
 * @param {Scene} scene
 * @param {(geometry: Geometry) => {x: number, y: number}} middle
 * @param {number} span how many board units across
 */
function closeUp(scene, middle, span) {
  const side = 48;
  const kind = painterFor(specNamed(scene.board.kind), catalog.style);
  const { x, y } = middle(new Geometry(scene.board, kind.edge));
  const scale = side / span;
  const camera = { scale, x: side / 2 - x * scale, y: side / 2 - y * scale };
  const shot = {
    camera,
    view: { width: side, height: side },
    ratio: Math.max(2, devicePixelRatio),
    palette: palette.value,
  };
  const canvas = element("canvas", { ariaHidden: "true" });
  paintScene(freshPen(canvas, shot), kind, scene, shot);
  return canvas;
}

/**
 * A kind's first example, part way through its solution.
 * @param {Spec} kind
 */
export function thumbnail(kind) {
  const [{ boards, solutions, replay, window, scenery }] = kind.examples;
  const half = replay ? Math.floor(lastTurn(replay) / 2) : 0;
  const position = window ? Math.min(half, lastTurnIn(window)) : half;
  const cast = window && { board: boards[0], window, position };
  const watched = Math.max(0, replay?.numbers[replay.starts[position]] ?? 0);
  const span = 3.2;
  /** @type {(at: number, side: number) => number} */
  const inside = (at, side) => Math.max(span / 2, Math.min(side - span / 2, at));
  /** @param {Geometry} geometry */
  const middle = (geometry) => {
    const { x, y } = geometry.centre(watched);
    return { x: inside(x, geometry.width), y: inside(y, geometry.height) };
  };
  return closeUp(
    {
      board: boards[0],
      cast,
      scenery,
      replay,
      route: replay,
      scores: solutions[0].scores,
      position,
    },
    middle,
    span,
  );
}

/**
 * One symbol as the board shows it.
 * @type {(kind: Spec, slot: string, char: string) => HTMLCanvasElement}
 */
export function swatch(kind, slot, char) {
  const { rows, columns } = kind.grid.starter;
  const blank = boardOfSize(kind, kind.grid.starter);
  const middle = (rows >> 1) * columns + (columns >> 1);
  const cell =
    [middle, middle + columns, middle + columns + 1, 1].find(
      (each) => slotOf(kind, blank, each) === slot,
    ) ?? middle;
  const canvas = closeUp(
    { board: edited(blank, [[cell, char]]) },
    (geometry) => geometry.centre(cell),
    1.04,
  );
  canvas.className = "swatch";
  return canvas;
}
