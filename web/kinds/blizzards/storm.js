// The blizzards. Each is see-through and wears its arrow in front, so that a stack shows them all.
/** @import { Board, Colour, Sprite } from "../../model/types.js" */
/** @import { Art } from "../../board/default/art.js" */
/** @import { Stage } from "../../board/stage.js" */
import { CellImage } from "../../board/cell-image.js";
import { eased } from "../../board/geometry.js";
import { pixelOf } from "../../board/palette.js";
import { ORIGIN } from "../../board/shapes.js";
import { eachBlizzard, stacksAt, WINDS } from "./drift.js";

/** @type {Colour} */
const SNOW = ["#4a8fdc", "#7fb4f5"];
/** @type {Colour} */
const INK = ["#1d4a86", "#dcecff"];
/** How much one blizzard hides of what is under it. */
const OPACITY = 0.3;
const BODY = "M-26-44H26Q44-44 44-26V26Q44 44 26 44H-26Q-44 44-44 26V-26Q-44-44-26-44Z";
/** In pixels a square: from where arrows are drawn, and from where a stack is counted. */
const [ARROW_SCALE, COUNT_SCALE] = [11, 30];

/** @type {(colour: string, layers: number) => string} */
const heaped = (colour, layers) =>
  colour +
  Math.round(255 * (1 - (1 - OPACITY) ** layers))
    .toString(16)
    .padStart(2, "0");

/** @type {(wind: (typeof WINDS)[number]) => Sprite} */
function spriteOf({ x, y }) {
  /** @type {(ahead: number, aside: number) => string} */
  const point = (ahead, aside) => `${ahead * x + aside * y} ${ahead * y + aside * x}`;
  const arrow = `M${point(19, -13)}L${point(32, 0)} ${point(19, 13)}`;
  /** @type {Colour} */
  const fill = [heaped(SNOW[0], 1), heaped(SNOW[1], 1)];
  const layers = [
    { path: BODY, fill, stroke: null, width: 0, unit: 0.01 },
    { path: arrow, fill: null, stroke: INK, width: 7, unit: 0.01 },
  ];
  return {
    look: "",
    rank: 0,
    pixel: SNOW,
    tile: null,
    layers,
    lettering: null,
    size: 1,
    isBar: false,
  };
}

const SPRITES = WINDS.map(spriteOf);

const image = new CellImage();
/** @type {Uint8Array | null} */
let inImage = null;

/** @type {(stage: Stage, art: Art, counts: Uint8Array) => void} */
function paintFromAfar(stage, art, counts) {
  if (image.resetFor(stage, art) || inImage !== counts) {
    const pixels = [0, 1, 2, 3, 4].map((count) => pixelOf(heaped(art.colour(stage, SNOW), count)));
    for (let cell = 0; cell < counts.length; cell++) image.set(cell, pixels[counts[cell]]);
    inImage = counts;
  }
  image.draw(stage);
}

/** @type {(stage: Stage, art: Art, board: Board, position: number) => void} */
export function paintStorm(stage, art, board, position) {
  if (stage.coarse) return paintFromAfar(stage, art, stacksAt(board, Math.round(position)));
  const { pen } = stage;
  const [minute, part] = [Math.floor(position), eased(position % 1)];
  const hasArrows = stage.scale >= ARROW_SCALE;
  pen.save();
  pen.fillStyle = heaped(art.colour(stage, SNOW), 1);
  // One that wraps slides under one wall as it slides out from the other.
  pen.beginPath();
  pen.rect(1, 1, stage.columns - 2, stage.rows - 2);
  pen.clip();
  WINDS.forEach((wind, at) => {
    eachBlizzard(board, wind, minute, stage, (row, column) => {
      const [x, y] = [column + wind.x * part, row + wind.y * part];
      // A real input has three thousand in view, too many for a sprite each.
      if (hasArrows) art.draw(stage, SPRITES[at], { x: x + 0.5, y: y + 0.5 });
      else pen.fillRect(x + 0.06, y + 0.06, 0.88, 0.88);
    });
  });
  pen.restore();
  // The counts show as the blizzards come to rest.
  const alpha = 1 - 8 * Math.min(part, 1 - part);
  if (stage.scale < COUNT_SCALE || alpha <= 0) return;
  const counts = stacksAt(board, Math.round(position));
  stage.at(ORIGIN, { alpha }, () =>
    stage.eachVisible((cell) => {
      if (counts[cell] > 1)
        stage.label(String(counts[cell]), stage.centre(cell), 0.27, art.colour(stage, INK));
    }),
  );
}
