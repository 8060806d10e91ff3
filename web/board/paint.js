// Paints a scene, in layers: the same for the page's canvas, the gallery and exports.
/** @import { Painter, Scene } from "./scene.js" */
/** @import { Shot } from "./stage.js" */
import { paintMarks } from "./marks.js";
import {
  paintOverlayMarks,
  paintOverlayTints,
  paintSearch,
  paintSearchCounts,
} from "./overlays.js";
import { Stage } from "./stage.js";

/** @typedef {(pen: CanvasRenderingContext2D, painter: Painter, scene: Scene, shot: Shot) => void} Pass */

/** @type {Pass} What no turn changes. */
export function paintBackdrop(pen, painter, scene, shot) {
  const stage = new Stage(pen, scene.board, painter, shot);
  painter.ground(stage, scene);
  if (scene.overlay) paintOverlayTints(stage, scene.overlay);
  painter.still?.(stage, scene);
}

/** @type {Pass} */
export function paintForeground(pen, painter, scene, shot) {
  const stage = new Stage(pen, scene.board, painter, shot);
  if (scene.search && painter.search) painter.search(stage, scene.search, scene);
  else if (scene.search) paintSearch(stage, scene.search, Math.ceil(scene.position ?? 0));
  const position = scene.worldTurn?.(scene.position ?? 0) ?? scene.position;
  painter.pieces(stage, { ...scene, position });
  if (scene.search) paintSearchCounts(stage, scene.search, Math.ceil(scene.position ?? 0));
  if (scene.overlay && !stage.coarse)
    paintOverlayMarks(stage, scene.overlay, painter.occupied?.(stage, scene));
  paintMarks(stage, painter, scene);
}

/** @type {Pass} */
export function paintScene(pen, painter, scene, shot) {
  paintBackdrop(pen, painter, painter.cached?.(scene) ?? scene, shot);
  paintForeground(pen, painter, scene, shot);
}

/**
 * Gives a canvas the size of a shot, and clears it.
 * @param {HTMLCanvasElement} canvas
 * @param {Pick<Shot, "view" | "ratio">} shot
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function freshPen(canvas, { view, ratio }, settings) {
  const [width, height] = [view.width, view.height].map((side) =>
    Math.max(1, Math.round(side * ratio)),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  return pen;
}
