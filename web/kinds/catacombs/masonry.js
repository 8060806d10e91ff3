// Chambers, walls, rock and the thresholds of doors.
/** @import { Stage } from "../../board/stage.js" */
import { CellImage } from "../../board/cell-image.js";
import { pixelOf } from "../../board/palette.js";
import { line, moved, rounded } from "../../board/shapes.js";
import { coloursOf } from "./colours.js";

export const WALL_THICKNESS = 0.2;
const [ROCK, ARCHWAY] = "# ";
export const [OPEN, CLOSED] = ".|";

const image = new CellImage();
/** @type {readonly string[]} */
let rowsInImage = [];

/** @param {Stage} stage */
function paintCoarse(stage) {
  const colours = coloursOf(stage);
  if (image.resetFor(stage, null)) rowsInImage = [];
  const pixels = new Uint32Array(128).fill(pixelOf(colours.floor));
  pixels[ROCK.charCodeAt(0)] = pixelOf(colours.wall);
  pixels[CLOSED.charCodeAt(0)] = pixelOf(colours.door);
  stage.board.rows.forEach((symbols, row) => {
    if (symbols === rowsInImage[row]) return;
    for (let column = 0; column < symbols.length; column++) {
      image.set(row * stage.columns + column, pixels[symbols.charCodeAt(column)]);
    }
  });
  rowsInImage = stage.board.rows;
  image.draw(stage);
}

/** @param {Stage} stage */
export function paintStonework(stage) {
  if (stage.coarse) return paintCoarse(stage);
  const { pen } = stage;
  const colours = coloursOf(stage);
  const inside = stage.edge(1);
  stage.fill(rounded([-0.05, -0.05, stage.width + 0.1, stage.height + 0.1], 0.16), colours.wall);
  pen.fillStyle = colours.floor;
  pen.fillRect(inside, inside, stage.width - 2 * inside, stage.height - 2 * inside);
  const veins = new Path2D();
  stage.eachVisible((cell, symbol, row, column) => {
    const inFrame = !row || !column || row === stage.rows - 1 || column === stage.columns - 1;
    const isChamber = row % 2 && column % 2;
    if (inFrame || symbol === ARCHWAY) return;
    pen.fillStyle = symbol === ROCK ? colours.wall : colours.sill;
    // A hair's overlap hides the seams between blocks.
    pen.fillRect(...stage.box(cell, symbol === ROCK ? -0.3 / stage.scale : 0.05));
    if (!(isChamber && symbol === ROCK)) return;
    for (const [offset, reach] of [
      [-0.17, 0.11],
      [0, 0.26],
      [0.17, 0.11],
    ]) {
      const middle = moved(stage.centre(cell), { x: 1, y: 1 }, offset);
      line(
        [-reach, reach].map((distance) => moved(middle, { x: 1, y: -1 }, distance)),
        veins,
      );
    }
  });
  stage.stroke(veins, colours.rockVein, 0.045);
}
