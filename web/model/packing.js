// Boards and moves as compact letters and digits. docs/links.md describes the format.
/** @import { Board, Limits, Spec } from "./types.js" */
import {
  allowedIn,
  edgeCells,
  FRAME,
  heightOf,
  nearestSize,
  slotOf,
  symbolAt,
  textSize,
  widthOf,
} from "./grid.js";
import { pacer } from "./pacing.js";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** How many digits a block of 0 to 5 bytes takes. */
const BLOCK_DIGITS = [0, 2, 3, 5, 6, 7];
/** Whether a link's moves are those of its puzzle is for the rules to say. */
const PRINTABLE = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
const ascii = { encoder: new TextEncoder(), decoder: new TextDecoder() };

/** Sound data that holds more than Clockmaze accepts. Any other error means damage. */
export class PastLimit extends Error {}

/** @type {(holds: unknown) => asserts holds} */
export function ensure(holds) {
  if (!holds) throw new Error("malformed");
}

/** @type {(size: number, limits: Limits) => void} */
function ensureWithin(size, { bytes }) {
  if (size > bytes) throw new PastLimit(`it unpacks to more than the limit of ${bytes >> 20} MB`);
}

/** @type {(value: number, size: number) => Uint8Array<ArrayBuffer>} */
const bytesOf = (value, size) =>
  Uint8Array.from({ length: size }, (_, at) => Math.floor(value / 256 ** (size - 1 - at)) % 256);
/** @param {Uint8Array} bytes */
const numberIn = (bytes) => bytes.reduce((value, byte) => value * 256 + byte, 0);

/** @param {Uint8Array<ArrayBuffer>[]} parts */
async function squeeze(parts) {
  const stream = new Blob(parts).stream().pipeThrough(new CompressionStream("deflate"));
  const data = new Uint8Array(await new Response(stream).arrayBuffer());
  let digits = "";
  for (let at = 0; at < data.length; at += 5) {
    const block = data.subarray(at, at + 5);
    for (let value = numberIn(block), left = BLOCK_DIGITS[block.length]; left; left--) {
      digits += DIGITS[value % 62];
      value = Math.floor(value / 62);
    }
  }
  return digits;
}

/** @type {(digits: string, limits: Limits) => Promise<Source>} */
async function expand(digits, limits) {
  const blocks = (digits.match(/.{1,7}/g) ?? []).map((block) => {
    const size = BLOCK_DIGITS.indexOf(block.length);
    const value = [...block].reduceRight((sum, digit) => sum * 62 + DIGITS.indexOf(digit), 0);
    ensure(size > 0 && value < 256 ** size);
    return bytesOf(value, size);
  });
  const reader = new Blob(blocks)
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    ensureWithin(size, limits);
    parts.push(part.value);
  }
  return new Source(new Uint8Array(await new Blob(parts).arrayBuffer()));
}

class Source {
  /** @param {Uint8Array} rest */
  constructor(rest) {
    this.rest = rest;
  }

  /** @param {number} count */
  take(count) {
    ensure(count <= this.rest.length);
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }
}

/** @param {number} symbols */
function bitsFor(symbols) {
  const bits = [0, 1, 2, 4].find((count) => symbols <= 1 << count);
  ensure(symbols > 0 && bits !== undefined);
  return bits;
}

/** @param {Uint8Array} codes */
function packRun(codes) {
  const seen = new Uint8Array(128);
  for (let at = 0; at < codes.length; at++) seen[codes[at]] = 1;
  const alphabet = [...seen.keys()].filter((code) => seen[code]);
  const indexOf = seen.map((_, code) => alphabet.indexOf(code));
  const bits = bitsFor(alphabet.length);
  const data = new Uint8Array(Math.ceil((codes.length * bits) / 8));
  for (let at = 0, bit = 0; bits && at < codes.length; at++, bit += bits) {
    data[bit >> 3] |= indexOf[codes[at]] << (8 - bits - (bit & 7));
  }
  return [Uint8Array.of(alphabet.length, ...alphabet), data];
}

/** @type {(source: Source, length: number, allowed: string) => Uint8Array} */
function unpackRun(source, length, allowed) {
  const alphabet = source.take(source.take(1)[0]);
  ensure(alphabet.every((code) => allowed.includes(String.fromCharCode(code))));
  const bits = bitsFor(alphabet.length);
  const data = source.take(Math.ceil((length * bits) / 8));
  const codes = new Uint8Array(length).fill(alphabet[0]);
  for (let at = 0, bit = 0; bits && at < length; at++, bit += bits) {
    codes[at] = alphabet[(data[bit >> 3] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1)];
  }
  ensure(!codes.includes(0));
  return codes;
}

/**
 * For each place in the kind's tile, its slot and the cells that it repeats at.
 * @type {(spec: Spec, height: number, width: number) => {slot: string, cells: Int32Array}[]}
 */
function planes(spec, height, width) {
  const tile = spec.grid.slots.length;
  return spec.grid.slots.flatMap((slots, top) =>
    slots.map((slot, left) => {
      const cells = new Int32Array(
        Math.ceil((height - top) / tile) * Math.ceil((width - left) / tile),
      );
      for (let row = top, at = 0; row < height; row += tile) {
        for (let column = left; column < width; column += tile) cells[at++] = row * width + column;
      }
      return { slot, cells };
    }),
  );
}

/** @type {(boards: Board[], specs: Spec[]) => Promise<string>} */
export async function packBoards(boards, specs) {
  const parts = [];
  const pause = pacer();
  for (const board of boards) {
    const index = specs.findIndex(({ name }) => name === board.kind);
    const [height, width] = [heightOf(board), widthOf(board)];
    const codes = ascii.encoder.encode(board.rows.join(""));
    const runs = planes(specs[index], height, width).flatMap(({ cells }) => {
      const run = new Uint8Array(cells.length);
      for (let at = 0; at < run.length; at++) run[at] = codes[cells[at]];
      return packRun(run);
    });
    parts.push(bytesOf(index, 1), bytesOf(height, 2), bytesOf(width, 2), ...runs);
    await pause();
  }
  return squeeze(parts);
}

/** @type {(source: Source, spec: Spec, height: number, width: number) => Board} */
function unpackGrid(source, spec, height, width) {
  const codes = new Uint8Array(height * width);
  for (const { slot, cells } of planes(spec, height, width)) {
    const run = unpackRun(source, cells.length, allowedIn(spec, slot) + allowedIn(spec, FRAME));
    for (let at = 0; at < run.length; at++) codes[cells[at]] = run[at];
  }
  const symbols = ascii.decoder.decode(codes);
  const rows = Array.from({ length: height }, (_, row) =>
    symbols.slice(row * width, (row + 1) * width),
  );
  const board = { kind: spec.name, rows };
  ensure(!spec.grid.frame || frameIsSound(spec, board));
  return board;
}

/**
 * Whether each gap is one that the kind allows, and what marks gaps alone stays in them.
 * @type {(spec: Spec, board: Board) => boolean}
 */
function frameIsSound(spec, board) {
  const gaps = edgeCells(board).filter((cell) => symbolAt(board, cell) !== spec.grid.frame);
  const inner = spec.symbols.filter(({ slot }) => slot !== FRAME).map(({ char }) => char);
  const marks = [...allowedIn(spec, FRAME)].filter((char) => !inner.includes(char));
  return (
    gaps.every((cell) =>
      allowedIn(spec, slotOf(spec, board, cell)).includes(symbolAt(board, cell)),
    ) &&
    !marks.some((mark) => board.rows.slice(1, -1).some((row) => row.slice(1, -1).includes(mark)))
  );
}

/** @type {(digits: string, specs: Spec[], limits: Limits) => Promise<Board[]>} */
export async function unpackBoards(digits, specs, limits) {
  const source = await expand(digits, limits);
  const boards = [];
  const pause = pacer();
  let characters = 0;
  do {
    const spec = specs[source.take(1)[0]];
    ensure(spec);
    const size = { rows: numberIn(source.take(2)), columns: numberIn(source.take(2)) };
    const { largest } = spec.grid;
    if (size.rows > largest.rows || size.columns > largest.columns) {
      throw new PastLimit(
        `${size.rows} by ${size.columns} is past the limit of ${largest.rows} by ${largest.columns}`,
      );
    }
    if (boards.length === limits.boards)
      throw new PastLimit(`it holds more than the limit of ${limits.boards} boards`);
    const legal = nearestSize(spec, size);
    ensure(legal.rows === size.rows && legal.columns === size.columns);
    characters += textSize(spec, size);
    ensureWithin(characters, limits);
    boards.push(unpackGrid(source, spec, size.rows, size.columns));
    await pause();
  } while (source.rest.length);
  return boards;
}

/** @param {string} text */
export const packText = (text) => squeeze([ascii.encoder.encode(text)]);

/** @type {(digits: string, limits: Limits) => Promise<string>} */
export const unpackText = async (digits, limits) =>
  new TextDecoder("utf-8", { fatal: true }).decode((await expand(digits, limits)).rest);

/** @param {string} moves */
export const packMoves = (moves) =>
  squeeze([bytesOf(moves.length, 4), ...packRun(ascii.encoder.encode(moves))]);

/** @type {(digits: string, limits: Limits) => Promise<string>} */
export async function unpackMoves(digits, limits) {
  const source = await expand(digits, limits);
  const length = numberIn(source.take(4));
  ensureWithin(length, limits);
  return ascii.decoder.decode(unpackRun(source, length, PRINTABLE));
}
