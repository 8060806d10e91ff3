// The floor, and the symbols that are not pieces.
/** @import { Board, Cast } from "../../model/types.js" */
/** @import { Stage } from "../stage.js" */
/** @import { Art } from "./art.js" */
import { symbolAt, widthOf } from "../../model/grid.js";
import { CellImage } from "../cell-image.js";
import { pixelOf } from "../palette.js";
import { rounded } from "../shapes.js";

/** Stands for a symbol that is a piece, and leaves plain floor. */
const BARE = "\0";
/** From afar, goals and players are still drawn as figures if there are so few of each. */
const MOST_LANDMARKS = 20;
export const LANDMARK_PIXELS = 22;

/** @type {WeakMap<number[], {board: Board, ground: Board}>} */
const grounds = new WeakMap();

/**
 * The board without its pieces. A cell that was edited since the cast was made keeps its symbol.
 * @type {(board: Board, cast: Cast | null | undefined) => Board}
 */
export function groundOf(board, cast) {
  if (!cast) return board;
  const { lifted } = cast.window;
  const known = grounds.get(lifted);
  if (known?.board === board) return known.ground;
  const width = widthOf(board);
  /** @type {string[][]} */
  const changed = [];
  for (const cell of lifted) {
    const [row, column] = [Math.floor(cell / width), cell % width];
    changed[row] ??= board.rows[row].split("");
    if (changed[row][column] === cast.board.rows[row][column]) changed[row][column] = BARE;
  }
  const ground = { ...board, rows: board.rows.map((row, at) => changed[at]?.join("") ?? row) };
  grounds.set(lifted, { board, ground });
  return ground;
}

const image = new CellImage();
/** @type {readonly string[]} */
let rowsInImage = [];

/** @type {(stage: Stage, art: Art) => void} */
function paintCoarse(stage, art) {
  if (image.resetFor(stage, art)) rowsInImage = [];
  const pixels = new Uint32Array(1 << 16).fill(pixelOf(art.colour(stage, "floor")));
  for (const [char, { pixel }] of Object.entries(art.spec.sprites.square))
    if (char) pixels[char.charCodeAt(0)] = pixelOf(art.colour(stage, pixel));
  stage.board.rows.forEach((symbols, row) => {
    if (symbols === rowsInImage[row]) return;
    for (let column = 0; column < symbols.length; column++)
      image.set(row * stage.columns + column, pixels[symbols.charCodeAt(column)]);
  });
  rowsInImage = stage.board.rows;
  image.draw(stage);
}

/**
 * Fills a square of 1, on whole pixels so that no seams show.
 * @type {(stage: Stage, x: number, y: number, grown?: number) => void}
 */
export function fillSquare({ pen, scale, ratio, origin }, x, y, grown = 0) {
  const pixels = scale * ratio;
  /** @type {(at: number, offset: number) => number} */
  const snapped = (at, offset) => (Math.round(at * pixels + offset) - offset) / pixels;
  const half = 0.5 + grown;
  const [left, top] = [snapped(x - half, origin.x), snapped(y - half, origin.y)];
  pen.fillRect(left, top, snapped(x + half, origin.x) - left, snapped(y + half, origin.y) - top);
}

/** @type {(stage: Stage, art: Art) => void} What lies under overlays. */
export function paintFloor(stage, art) {
  if (stage.coarse) return paintCoarse(stage, art);
  const { pen, width, height, rows, columns } = stage;
  const { rim, thin } = art.style;
  const [floor, chequer] = ["floor", "chequer"].map((name) => art.colour(stage, name));
  const inset = art.thin ? thin / 2 : 0;
  if (!art.thin) {
    const plate = rounded([-rim, -rim, width + 2 * rim, height + 2 * rim], 2 * rim);
    stage.fill(plate, art.colour(stage, "wall"));
  }
  pen.fillStyle = floor;
  pen.fillRect(inset, inset, width - 2 * inset, height - 2 * inset);
  const { frame } = art.spec.grid;
  // A gap in the frame is cut through the rim too.
  if (frame && !art.thin)
    stage.eachVisible((_, symbol, row, column) => {
      const down = 1.3 * rim * (+(row === rows - 1) - +!row);
      const right = 1.3 * rim * (+(column === columns - 1) - +!column);
      if ((down || right) && symbol !== frame)
        fillSquare(stage, column + 0.5 + right, row + 0.5 + down);
    });
  const shift = +art.thin;
  stage.eachVisible((_, symbol, row, column) => {
    if (art.shapeAt(row, column) !== "square") return;
    const tile = art.spriteAt(symbol, row, column)?.tile;
    if (!tile && ((row >> shift) + (column >> shift)) % 2 === 0) return;
    pen.fillStyle = tile ? art.colour(stage, tile) : chequer;
    const onEdge = !row || !column || row === rows - 1 || column === columns - 1;
    // Where a wall meets the rim, a hair of floor would show between them.
    const grown = onEdge && symbol === frame ? 0.5 / stage.scale / stage.ratio : 0;
    fillSquare(stage, stage.middle(column), stage.middle(row), grown);
  });
}

/**
 * One cell's figure.
 * @type {(stage: Stage, art: Art, symbol: string, row: number, column: number) => void}
 */
export function paintSymbol(stage, art, symbol, row, column) {
  const sprite = art.spriteAt(symbol, row, column);
  const point = { x: stage.middle(column), y: stage.middle(row) };
  if (sprite) art.draw(stage, sprite, point, 1, row % 2 > column % 2);
}

/**
 * What lies over overlays: walls, then all else.
 * @type {(stage: Stage, art: Art, numbered: boolean) => void} `numbered` if an overlay writes on the floor
 */
export function paintSymbols(stage, art, numbered) {
  if (stage.coarse) return;
  for (const walls of [true, false])
    stage.eachVisible((_, symbol, row, column) => {
      const look = art.spriteAt(symbol, row, column)?.look;
      if ((look === "wall") === walls && !(numbered && look === "floor"))
        paintSymbol(stage, art, symbol, row, column);
    });
}

/** @type {WeakMap<Board, number[]>} */
const landmarks = new WeakMap();

/** @type {(board: Board, char: string) => number[]} None if there are too many. */
function fewCellsWith(board, char) {
  const cells = [];
  for (const [row, symbols] of board.rows.entries())
    for (let at = symbols.indexOf(char); at >= 0; at = symbols.indexOf(char, at + 1))
      if (cells.push(row * symbols.length + at) > MOST_LANDMARKS) return [];
  return cells;
}

/** @type {(stage: Stage, art: Art, ground: Board) => void} Goals and players, large enough to find. */
export function paintLandmarks(stage, art, ground) {
  const sprites = art.spec.sprites.square;
  const cells =
    landmarks.get(ground) ??
    Object.keys(sprites)
      .filter((char) => char && ["goal", "player"].includes(sprites[char].look))
      .flatMap((char) => fewCellsWith(ground, char));
  landmarks.set(ground, cells);
  const size = stage.atLeast(1, LANDMARK_PIXELS);
  for (const cell of cells)
    art.draw(stage, sprites[symbolAt(ground, cell)], stage.centre(cell), size);
}
