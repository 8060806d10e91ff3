// Drawing, resizing and generating boards.
/** @import { Board, Size } from "../model/types.js" */
/** @import { Stroke } from "../model/stroke.js" */
import { computed, signal } from "@preact/signals-core";
import { Refusal } from "../engine/calls.js";
import { boardOfSize, edited, heightOf, nearestSize, widthOf } from "../model/grid.js";
import { beginStroke } from "../model/stroke.js";
import { editBoard, mishap, replaceBoard } from "./actions.js";
import { engine, noteFailure } from "./asking.js";
import { board, doc, history, spec } from "./document.js";
import { diagnosis } from "./showing.js";

/** Each kind remembers its own tool. */
const toolIndices = signal(/** @type {Record<string, number>} */ ({}));
export const tool = computed(() => spec.value.tools[toolIndices.value[spec.value.name] ?? 0]);
export const size = computed(() => ({
  rows: heightOf(board.value),
  columns: widthOf(board.value),
}));

/** @param {number} at */
export function chooseTool(at) {
  if (spec.peek().tools[at]) toolIndices.value = { ...toolIndices.peek(), [spec.peek().name]: at };
}

/** @type {Stroke | null} */
let stroke = null;

/** @param {number} cell */
export function startStroke(cell) {
  stroke = beginStroke(spec.peek(), board.peek(), tool.peek(), cell);
  editBoard(stroke.board, stroke);
}

/** @param {number[]} cells */
export function extendStroke(cells) {
  if (!stroke) return;
  const before = stroke.board;
  for (const cell of cells) stroke.moveTo(cell);
  if (stroke.board !== before) editBoard(stroke.board, stroke);
}

/** @param {boolean} keep */
export function endStroke(keep) {
  if (stroke && !keep) history.abandon(stroke);
  stroke = null;
}

/**
 * What each resized board was cut from, so that growing it again brings everything back.
 * @type {WeakMap<Board, Board>}
 */
const uncropped = new WeakMap();

/** @param {Size} wanted */
export function resize(wanted) {
  const source = uncropped.get(board.peek()) ?? board.peek();
  const resized = boardOfSize(spec.peek(), nearestSize(spec.peek(), wanted), source);
  uncropped.set(resized, source);
  editBoard(resized);
}

export const startBlank = () => replaceBoard(boardOfSize(spec.peek(), size.peek()));

export const repair = () => editBoard(edited(board.peek(), diagnosis.peek()?.edits ?? []));

/**
 * @param {Size} wanted
 * @param {number} seed
 * @param {string} difficulty
 * @returns {Promise<boolean>} whether a board was made
 */
export async function generate(wanted, seed, difficulty) {
  const { rows, columns } = nearestSize(spec.peek(), wanted);
  // Whatever the user opens or draws meanwhile must not be replaced by a late result.
  const interest = new AbortController();
  const asked = doc.peek();
  const stopWatching = doc.subscribe((now) => now !== asked && interest.abort());
  try {
    const request = { kind: spec.peek().name, seed, size: [rows, columns], difficulty };
    replaceBoard(await engine.call("generate", request, { signal: interest.signal }));
    return true;
  } catch (error) {
    if (error instanceof Refusal) mishap.value = `Nothing was generated: ${error.message}.`;
    else noteFailure(error);
    return false;
  } finally {
    stopWatching();
  }
}
