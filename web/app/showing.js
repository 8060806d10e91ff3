// What is shown of the board: the tab, the moves being played, the overlay and the playhead.
/** @import { Send } from "./asking.js" */
/** @import { Tab } from "../model/types.js" */
import { computed, signal } from "@preact/signals-core";
import { Playback } from "../model/playback.js";
import { lastTurn, spliced } from "../model/reel.js";
import { ask, engine } from "./asking.js";
import {
  ahead,
  allSolved,
  board,
  boards,
  doc,
  index,
  playable,
  reading,
  solution,
  spec,
} from "./document.js";

const LONG_ROUTE = 1000;

export const SOLUTION = "Solution";
export const SEARCH = "Search";

export const tab = signal(/** @type {Tab} */ ("solve"));
/** A challenge: nothing gives the solution away until it is asked for. */
export const concealed = signal(false);
/** Whether the visitor is trying to find the solution themselves. */
export const guessing = computed(() => concealed.value || tab.value === "play");
export const embedded = signal(false);
export const pressed = computed(() => spec.value.play === "press");

/** The player's route, or the button that was clicked; null leaves the choice to the tab. */
export const ownMoves = signal(/** @type {string | null} */ (null));
/** The turn of the solution at which the player took over; 0 for a game of their own. */
export const takenOverAt = signal(0);
/** The cell under the mouse or the keyboard's cursor. */
export const pointedCell = signal(/** @type {number | null} */ (null));
/** The keyboard's cursor, while the board has the keyboard. */
export const cursor = signal(/** @type {number | null} */ (null));

// Checking

export const answerToCheck = signal("");
/** The output of a program that failed on the open text. */
export const failure = signal(/** @type {{text: string, output: string} | null} */ (null));

/** @param {string | null | undefined} answer */
const checking = (answer) =>
  allSolved.value && boards.value && answer?.trim() ? { boards: boards.value, answer } : null;

export const verdict = ask("check", () => {
  if (tab.value === "check") return checking(answerToCheck.value);
  return tab.value === "test" && failure.value?.text === doc.value.text
    ? checking(failure.value.output)
    : null;
}).result;
export const finding = computed(() => verdict.value?.findings[index.value] ?? null);

const given = computed(() => {
  const puzzles = reading.value?.puzzles.filter(({ expected }) => expected !== null);
  if (!puzzles?.length) return null;
  return {
    boards: puzzles.map((puzzle) => puzzle.board),
    answer: puzzles.map(({ expected }) => expected).join("\n"),
  };
});
/** The verdict on the answers that came with the paste. */
export const agreement = ask("check", () => (allSolved.value ? given.value : null)).result;

// Replaying

export const moves = computed(() => {
  if (!playable.value) return null;
  if (tab.value === "play") return ownMoves.value ?? "";
  if (ownMoves.value !== null) return ownMoves.value;
  if (finding.value && (finding.value.moves || finding.value.cell >= 0)) return finding.value.moves;
  if (concealed.value) return "";
  return solution.value ? (solution.value.moves ?? "") : null;
});

const shipped = computed(() => {
  const known = ahead.value;
  if (known?.index !== index.value) return null;
  return (known.solution.moves ?? "") === moves.value ? known.replay : null;
});

/** The routes asked for in Play. Only such a replay may stand in there: others give the game away. */
const played = new WeakSet();

/**
 * A long route that starts as the last one did asks only for the rest of its frames.
 * @type {Send<"replay">}
 */
async function fetchReplay(request, options, earlier) {
  if (tab.peek() === "play") played.add(request);
  const { to: last, result: head } = earlier ?? {};
  let kept = 0;
  if (last?.board === request.board && request.moves.length >= LONG_ROUTE) {
    while (kept < request.moves.length && request.moves[kept] === last.moves[kept]) kept++;
  }
  const tail = await engine.call("replay", { ...request, kept: head ? kept : 0 }, options);
  return head && kept ? spliced(head, kept, tail) : tail;
}

const replayed = ask(
  "replay",
  () => (moves.value === null || shipped.value ? null : { board: board.value, moves: moves.value }),
  { send: fetchReplay },
);
/** Why the moves, which came in a link, cannot be played. */
export const badMoves = replayed.problem;

/** A route in Play changes only at its end, so its last replay can stand in for a moment. */
const standIn = computed(() => {
  const { to, result } = replayed.latest.value ?? {};
  const suits = tab.value === "play" && !pressed.value && to?.board === board.value;
  return suits && played.has(to) ? result : null;
});
export const replay = computed(
  () => shipped.value ?? replayed.result.value ?? standIn.value ?? null,
);

// Explaining

export const chosenLayer = signal(SOLUTION);
/** Links name a layer by its place here. */
export const layers = computed(() => [SOLUTION, SEARCH, ...spec.value.overlays]);
export const layer = computed(() => {
  const offered = layers.value.includes(chosenLayer.value);
  return tab.value === "solve" && offered ? chosenLayer.value : SOLUTION;
});

export const search = ask("search", () =>
  layer.value === SEARCH && solution.value ? { board: board.value } : null,
).result;

export const overlay = ask("overlay", () => {
  const wanted = solution.value && spec.value.overlays.includes(layer.value);
  return wanted ? { board: board.value, label: layer.value } : null;
}).result;

export const diagnosis = ask("diagnose", () =>
  solution.value?.moves === null && !guessing.value ? { board: board.value } : null,
).result;

export const facts = ask(
  "facts",
  () => {
    const cell = pointedCell.value;
    const explaining = (tab.value === "solve" || tab.value === "check") && !concealed.value;
    const wanted = cell !== null && solution.value && explaining;
    return wanted ? { board: board.value, cell } : null;
  },
  { patient: true },
).result;

/** What the playback bar plays. */
export const reel = computed(() => (layer.value === SEARCH ? search.value : replay.value));
export const playback = new Playback(computed(() => (reel.value ? lastTurn(reel.value) : null)));
