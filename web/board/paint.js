// Paints a scene, in layers: the same for the page's canvas, the gallery and exports.
/** @import { Painter, Scene } from "./scene.js" */
/** @import { Shot } from "./stage.js" */
import { keep } from "./layers.js";
import { paintMarks } from "./marks.js";
import {
  paintOverlayMarks,
  paintOverlayTints,
  paintSearch,
  paintSearchCounts,
} from "./overlays.js";
import { paintRulers } from "./rulers.js";
import { Stage } from "./stage.js";

export { freshPen } from "./stage.js";

/** @type {(stage: Stage, painter: Painter, scene: Scene) => void} What no turn and no route changes. */
function paintGround(stage, painter, scene) {
  const { scores, overlay } = scene;
  keep(stage, "ground", { also: [scores, !overlay] }, (layer) => {
    painter.ground(layer, scene);
    if (!overlay) painter.still?.(layer, scene);
  });
  if (!overlay) return;
  keep(stage, "overlay", { also: [overlay] }, (layer) => {
    paintOverlayTints(layer, overlay);
    painter.still?.(layer, scene);
  });
}

/** @type {(stage: Stage, painter: Painter, scene: Scene) => void} */
function paintForeground(stage, painter, scene) {
  if (scene.search && painter.search) painter.search(stage, scene.search, scene);
  else if (scene.search) paintSearch(stage, scene.search, Math.ceil(scene.position ?? 0));
  const position = scene.worldTurn?.(scene.position ?? 0) ?? scene.position;
  painter.pieces(stage, { ...scene, position, near: scene.near ?? painter.tangles });
  if (scene.search) paintSearchCounts(stage, scene.search, Math.ceil(scene.position ?? 0));
  if (scene.overlay && !stage.coarse)
    paintOverlayMarks(stage, scene.overlay, painter.occupied?.(stage, scene));
  paintMarks(stage, painter, scene);
}

/** @type {(pen: CanvasRenderingContext2D, painter: Painter, scene: Scene, shot: Shot) => void} */
export function paintScene(pen, painter, scene, shot) {
  const { board, scores, overlay } = painter.cached?.(scene) ?? scene;
  paintGround(new Stage(pen, board, painter, shot), painter, { board, scores, overlay });
  const stage = new Stage(pen, scene.board, painter, shot);
  paintForeground(stage, painter, scene);
  if (shot.ruled) paintRulers(stage, scene.pointed);
}
