// What no turn changes, kept as a picture from one frame to the next.
/** @import { Pass } from "./paint.js" */
/** @import { Camera } from "./camera.js" */
import { freshPen, paintBackdrop } from "./paint.js";
import { Stage } from "./stage.js";

/** How far past the view the picture reaches once panning starts, in CSS pixels. */
const PANNING_MARGIN = 128;

export class Backdrop {
  #canvas = document.createElement("canvas");
  /** @type {unknown[]} */
  #shows = [];
  /** @type {Camera} */
  #camera = { scale: 0, x: 0, y: 0 };
  #margin = 0;

  /** @type {Pass} */
  draw = (pen, painter, scene, shot) => {
    const { camera, view, ratio, palette } = shot;
    const { board, route, scores, overlay } = scene;
    // Panning towards an edge can bring so few cells into view that they become shapes.
    const { coarse } = new Stage(pen, board, painter, shot);
    const shows = [board, route, scores, overlay, camera.scale, view, palette, coarse];
    const same = shows.every((part, at) => part === this.#shows[at]);
    const panned = Math.max(
      Math.abs(camera.x - this.#camera.x),
      Math.abs(camera.y - this.#camera.y),
    );
    if (!same || panned > this.#margin) {
      this.#shows = shows;
      this.#camera = camera;
      this.#margin = same ? PANNING_MARGIN : 0;
      const wider = { ...shot, margin: this.#margin };
      const size = { width: view.width + 2 * this.#margin, height: view.height + 2 * this.#margin };
      paintBackdrop(freshPen(this.#canvas, { view: size, ratio }), painter, scene, wider);
    }
    // Whole pixels keep it sharp.
    const [x, y] = [camera.x - this.#camera.x, camera.y - this.#camera.y].map((shift) =>
      Math.round((shift - this.#margin) * ratio),
    );
    pen.resetTransform();
    pen.drawImage(this.#canvas, x, y);
  };
}
