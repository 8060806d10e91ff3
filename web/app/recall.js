// Where the visitor left off, so that coming back finds things as they were.
/** @import { Board } from "../model/types.js" */
/** @import { Doc } from "./document.js" */
import { effect } from "@preact/signals-core";
import { board, boards, doc, index, playable, spec } from "./document.js";
import { ownMoves, playback, tab } from "./showing.js";

/** @type {Map<string, Doc>} The last readable text of each kind. */
export const textOfKind = new Map();
/** @type {WeakMap<Doc, number>} Which of its boards each text last showed. */
export const indexInText = new WeakMap();
/** @type {WeakMap<Board, string>} The player's moves. */
const games = new WeakMap();

effect(() => {
  if (!boards.value) return;
  textOfKind.set(spec.value.name, doc.value);
  indexInText.set(doc.value, index.value);
});

export const forgetGame = () => games.delete(board.peek());

// A game outlasts a visit to another tab, and any edit of the text that leaves the board alone.
effect(() => {
  if (tab.value !== "play" || !playable.value) return;
  if (ownMoves.value !== null) {
    games.set(board.value, ownMoves.value);
  } else if (games.has(board.value)) {
    ownMoves.value = games.get(board.value) ?? "";
    playback.seek(Number.MAX_SAFE_INTEGER);
  }
});
