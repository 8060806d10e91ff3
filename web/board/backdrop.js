// What no turn changes, kept as a picture. A pan or an edit paints only the part that is new.
/** @import { Board } from "../model/types.js" */
/** @import { Camera, Extent, Patch, Point } from "./camera.js" */
/** @import { Pass } from "./paint.js" */
/** @import { Painter, Scene } from "./scene.js" */
/** @import { Shot } from "./stage.js" */
import { changedBlock } from "../model/grid.js";
import { sameFrames } from "../model/reel.js";
import { freshPen, paintBackdrop } from "./paint.js";
import { Stage } from "./stage.js";

/** How far past its own cell a symbol may be painted, in board units. */
const OVERHANG = 0.5;

/**
 * The strips of a picture that moving it leaves bare.
 * @type {(shift: Point, size: Extent) => Patch[]}
 */
const uncovered = ({ x, y }, { width, height }) =>
  [
    { x: x > 0 ? 0 : width + x, y: 0, width: Math.abs(x), height },
    { x: 0, y: y > 0 ? 0 : height + y, width, height: Math.abs(y) },
  ].filter((strip) => strip.width && strip.height);

export class Backdrop {
  #canvas = document.createElement("canvas");
  /** @type {CanvasRenderingContext2D | null} */
  #pen = null;
  /** @type {unknown[]} */
  #shows = [];
  /** @type {Board} */
  #board = { kind: "", rows: [] };
  /** @type {Scene["route"]} */
  #route = null;
  /** @type {Camera} */
  #camera = { scale: 0, x: 0, y: 0 };

  /** @type {Pass} The camera must lie on whole pixels. */
  draw = (pen, painter, whole, shot) => {
    const scene = painter.cached?.(whole) ?? whole;
    const { camera, view, palette } = shot;
    const { board, route, scores, overlay } = scene;
    // Most edits leave the route as it was, though it arrives anew.
    const sameRoute =
      route === this.#route || (route && this.#route && sameFrames(route, this.#route));
    // Panning towards an edge can bring so few cells into view that they become shapes.
    const stage = new Stage(pen, board, painter, shot);
    const layout = [painter, stage.rows, stage.columns, stage.coarse, camera.scale, view];
    const shows = [...layout, palette, scores, overlay];
    if (this.#pen && sameRoute && shows.every((part, at) => part === this.#shows[at])) {
      for (const patch of [...this.#pan(this.#pen, shot), ...this.#edited(stage, shot)])
        this.#repaint(this.#pen, painter, scene, { ...shot, patch });
    } else {
      this.#pen = freshPen(this.#canvas, shot);
      paintBackdrop(this.#pen, painter, scene, shot);
    }
    this.#shows = shows;
    this.#board = board;
    this.#route = route;
    this.#camera = camera;
    pen.resetTransform();
    pen.drawImage(this.#canvas, 0, 0);
  };

  /** @type {(pen: CanvasRenderingContext2D, shot: Shot) => Patch[]} */
  #pan(pen, { camera, ratio }) {
    const { x, y } = this.#camera;
    const shift = { x: Math.round((camera.x - x) * ratio), y: Math.round((camera.y - y) * ratio) };
    if (!shift.x && !shift.y) return [];
    pen.save();
    pen.resetTransform();
    pen.globalCompositeOperation = "copy";
    pen.drawImage(this.#canvas, shift.x, shift.y);
    pen.restore();
    return uncovered(shift, this.#canvas);
  }

  /** @type {(stage: Stage, shot: Shot) => Patch[]} */
  #edited(stage, { camera: { scale, x, y }, ratio }) {
    const block = changedBlock(this.#board, stage.board);
    if (!block) return [];
    /** @type {(line: number, beyond: number, origin: number) => number} */
    const pixel = (line, beyond, origin) =>
      Math.round(((stage.edge(line) + beyond) * scale + origin + Math.sign(beyond)) * ratio);
    const [left, top] = [pixel(block.left, -OVERHANG, x), pixel(block.top, -OVERHANG, y)];
    const width = pixel(block.right + 1, OVERHANG, x) - left;
    return [{ x: left, y: top, width, height: pixel(block.bottom + 1, OVERHANG, y) - top }];
  }

  /** @type {(pen: CanvasRenderingContext2D, painter: Painter, scene: Scene, shot: Shot & {patch: Patch}) => void} */
  #repaint(pen, painter, scene, shot) {
    const { x, y, width, height } = shot.patch;
    pen.save();
    pen.resetTransform();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    pen.clearRect(x, y, width, height);
    paintBackdrop(pen, painter, scene, shot);
    pen.restore();
  }
}
