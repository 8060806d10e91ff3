// Chambers, walls, rock and doors.
/** @import { Stage } from "../../board/stage.js" */
import { CellImage } from "../../board/cell-image.js";
import { pixelOf } from "../../board/palette.js";
import { line, moved, rounded } from "../../board/shapes.js";
import { coloursOf } from "./colours.js";

export const WALL_THICKNESS = 0.2;
const [ROCK, ARCHWAY, OPEN, CLOSED] = "# .|";
/** How much of a door's leaf still shows when it is open. */
const STUB = 0.13;
const OUTLINED_SCALE = 34;

const image = new CellImage();
/** @type {readonly string[]} */
let rowsInImage = [];

/** @param {Stage} stage */
function paintCoarse(stage) {
  const colours = coloursOf(stage);
  if (image.resetFor(stage, null)) rowsInImage = [];
  const pixels = new Uint32Array(128).fill(pixelOf(colours.floors[0]));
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
  pen.fillStyle = colours.sill;
  pen.fillRect(inside, inside, stage.width - 2 * inside, stage.height - 2 * inside);
  const veins = new Path2D();
  stage.eachVisible((cell, symbol, row, column) => {
    const inFrame = !row || !column || row === stage.rows - 1 || column === stage.columns - 1;
    const isChamber = row % 2 && column % 2;
    if (inFrame || symbol === OPEN || symbol === CLOSED) return;
    if (symbol === ROCK) pen.fillStyle = (row | column) % 2 ? colours.wall : colours.pillar;
    else pen.fillStyle = colours.floors[isChamber ? (Math.imul(cell, 2654435761) >>> 13) % 3 : 0];
    // A hair's overlap hides the seams between blocks.
    pen.fillRect(
      ...stage.box(cell, symbol === ROCK || symbol === ARCHWAY ? -0.3 / stage.scale : 0),
    );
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

/**
 * Each door is two leaves that slide into the pillars.
 * @param {Stage} stage
 * @param {(symbol: string) => number | null} shutOf from 0, open, to 1; null leaves the door out
 */
function paintLeaves(stage, shutOf) {
  if (stage.coarse) return;
  const { pen } = stage;
  const colours = coloursOf(stage);
  const outlined = stage.scale > OUTLINED_SCALE;
  Object.assign(pen, { fillStyle: colours.door, strokeStyle: colours.doorEdge, lineWidth: 0.022 });
  pen.setLineDash([]);
  const inset = 0.03;
  const [depth, span] = [WALL_THICKNESS - 2 * inset, 1 - WALL_THICKNESS];
  /** @type {(row: number, column: number, along: number, length: number) => void} */
  const leaf = (row, column, along, length) => {
    const x = stage.edge(column) + (row % 2 ? inset : along);
    const y = stage.edge(row) + (row % 2 ? along : inset);
    const [width, height] = row % 2 ? [depth, length] : [length, depth];
    pen.fillRect(x, y, width, height);
    if (outlined) pen.strokeRect(x, y, width, height);
  };
  stage.eachVisible((_, symbol, row, column) => {
    const shut = symbol === OPEN || symbol === CLOSED ? shutOf(symbol) : null;
    if (shut === null) return;
    // With no outline, leaves that meet are one bar.
    if (shut === 1 && !outlined) return leaf(row, column, 0, span);
    const length = (span / 2) * (STUB + (1 - STUB) * shut);
    leaf(row, column, 0, length);
    leaf(row, column, span - length, length);
  });
}

/** @param {Stage} stage The ends of the leaves, which show on every turn. */
export const paintStubs = (stage) => paintLeaves(stage, () => 0);

/**
 * The doors that are not wide open.
 * @param {Stage} stage
 * @param {number} flip 0 with the doors as the map has them, 1 with each reversed
 */
export const paintDoors = (stage, flip) =>
  paintLeaves(stage, (symbol) => (symbol === CLOSED ? 1 - flip : flip) || null);
