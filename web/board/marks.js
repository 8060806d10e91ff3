// Paints what concerns the user: moves on offer, faults, suggestions and the cursor.
/** @import { Painter, Scene } from "./scene.js" */
/** @import { Stage } from "./stage.js" */
import { frameAt } from "../model/reel.js";
import { chevron, circle, cross, headingOf, moved, rounded } from "./shapes.js";

/** @type {(stage: Stage, painter: Painter, scene: Scene) => void} */
function paintOptions(stage, painter, { options, replay, position = 0, hint }) {
  if (!options || !replay || position % 1) return;
  const { palette } = stage;
  const now = frameAt(replay, position);
  const legal = options.filter(({ frame }) => frame.length);
  const usual = legal.find(({ outcome }) => outcome === "open") ?? legal[0];
  if (usual) painter.preview?.(stage, now, usual.frame);
  for (const { frame, move, outcome } of legal) {
    const [from, to] = [stage.centre(now[0]), stage.centre(frame[0])];
    const advised = move === hint;
    const colour = advised ? palette.good : outcome === "lost" ? palette.bad : palette.accent;
    const disc = circle(to, advised ? 0.3 : 0.21);
    stage.fill(disc, advised ? colour : palette.halo);
    stage.stroke(disc, colour, 0.04);
    const sign = outcome === "lost" ? cross(to, 0.075) : chevron(to, headingOf(from, to), 0.095);
    stage.stroke(sign, advised ? palette.halo : colour, 0.055);
  }
}

/** @type {(stage: Stage, cell: number) => void} */
function paintFault(stage, cell) {
  const { bad, halo } = stage.palette;
  const size = stage.atLeast(1, 26);
  const centre = stage.centre(cell);
  const badge = moved(centre, { x: 1, y: -1 }, 0.36 * size);
  stage.haloed(circle(centre, 0.48 * size), bad, 0.07 * size);
  stage.fill(circle(badge, 0.2 * size), bad);
  stage.stroke(cross(badge, 0.075 * size), halo, 0.055 * size);
}

/** @type {(stage: Stage, painter: Painter, scene: Scene) => void} */
export function paintMarks(stage, painter, scene) {
  const { good, accent } = stage.palette;
  paintOptions(stage, painter, scene);
  for (const cell of scene.suggested ?? []) {
    const size = stage.atLeast(1, 20);
    if (stage.shows(cell))
      stage.haloed(circle(stage.centre(cell), 0.42 * size), good, 0.07 * size, [0.14 * size]);
  }
  if (typeof scene.fault === "number") paintFault(stage, scene.fault);
  if (typeof scene.pointed === "number") {
    stage.haloed(
      rounded(stage.box(scene.pointed, -1 / stage.scale), 0.08),
      accent,
      2 / stage.scale,
    );
  }
}
