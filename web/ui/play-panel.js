/** @import { Move } from "../model/types.js" */
import { computed, effect } from "@preact/signals-core";
import { engine } from "../app/asking.js";
import { playable, solution, spec } from "../app/document.js";
import { ending, offPar, won } from "../app/game.js";
import { playback } from "../app/layers.js";
import {
  askForHint,
  hint,
  moveTowards,
  options,
  restartFrom,
  steer,
  unconfirmed,
  undoMove,
} from "../app/playing.js";
import { resumeGame, savedMoves } from "../app/recall.js";
import { moves, replay } from "../app/replay.js";
import { pressed, takenOverAt } from "../app/view.js";
import { DIRECTIONS } from "../model/grid.js";
import {
  bind,
  bindLine,
  bindText,
  button,
  byId,
  capitalised,
  grouped,
  icon,
  media,
  onClick,
} from "./dom.js";
import { copyChallenge } from "./header.js";

const touching = media("(pointer: coarse)");
const stuck = computed(
  () => !!options.value?.length && options.value.every(({ outcome }) => outcome === "illegal"),
);

function standing() {
  if (!playable.value) return "";
  const best =
    solution.value?.moves === null ? "none" : solution.value ? grouped(solution.value.score) : "…";
  if (pressed.value)
    return `Score ${ending.value ? grouped(ending.value.score) : moves.value ? "…" : 0} · Par ${best}`;
  if (spec.value.hasCosts) {
    const atEnd = playback.turn.value === playback.length.value;
    return `Cost ${atEnd && replay.value ? grouped(replay.value.score) : "…"} · Par ${best}`;
  }
  return `Moves ${grouped(playback.length.value === null ? 0 : playback.turn.value)} · Par ${best}`;
}

function howToPlay() {
  if (pressed.value)
    return playback.playing.value ? "The reaction is playing." : "Press any button on the board.";
  if (touching.value) return "Swipe or tap the board, or use the arrows.";
  return `Move with the arrow keys or WASD, or click the board.${moveTowards(null) ? " P pauses." : ""}`;
}

function advice() {
  if (hint.value && !won.value) return hint.value.message;
  if (!playable.value && !unconfirmed.value) return "Play starts once the board is complete.";
  if (unconfirmed.value && engine.status.value === "loading")
    return "Python is loading. Moves that you make now will be played when it is ready.";
  if (stuck.value)
    return playback.turn.value
      ? "There is no legal move. Undo, or restart."
      : "There is no legal move from the start.";
  if (takenOverAt.value)
    return `You take over from the solution at turn ${grouped(takenOverAt.value)}. Restart to play it all.`;
  if (!ending.value) return howToPlay();
  if (ending.value.outcome === "lost") return "Lost. Undo the move, or restart.";
  const gap = offPar.value;
  if (gap === null) return "Working out par…";
  if (pressed.value)
    return gap
      ? `That is ${grouped(gap)} short of the best. Try another button.`
      : "You found the best score!";
  return gap
    ? `You won, ${grouped(gap)} over par. Can you do it ${spec.value.hasCosts ? "for less" : "in fewer"}?`
    : `You won at par: no route is ${spec.value.hasCosts ? "cheaper" : "shorter"}!`;
}

/**
 * Arrows stand as on a keyboard, with a pause beside them. Other moves fill the places left.
 * @param {Move} move
 */
function padKey({ letter, name, heading }) {
  const quarters = /** @type {string[]} */ (DIRECTIONS).indexOf(heading);
  const picture = icon(heading ? "arrow" : "pause");
  picture.style.rotate = `${-90 * Math.max(0, quarters)}deg`;
  const key = button(heading || name === "pause" ? picture : letter, () => steer(letter), "icon");
  key.style.gridArea = heading || (name === "pause" ? "pause" : "");
  key.setAttribute("aria-label", capitalised(name));
  return key;
}

function mountPad() {
  const keys = computed(() => spec.value.moves.map(padKey));
  effect(() => byId("pad").replaceChildren(...keys.value));
  effect(() => {
    keys.value.forEach((key, at) => {
      const option = options.value?.[at];
      key.title = option?.caption ?? "";
      key.classList.toggle("primary", hint.value?.move === spec.value.moves[at].letter);
      // Not `disabled`: trying an illegal move is how a player learns the rule.
      if (options.value) key.setAttribute("aria-disabled", String(!option?.frame.length));
    });
  });
  bind("pad", () => ({ hidden: pressed.value }));
}

export function mountPlayPanel() {
  mountPad();
  bindText("standing", standing);
  bind("advice", () => {
    const beaten = ending.value?.outcome === "lost" || stuck.value;
    const tone = won.value ? "good" : beaten ? "bad" : "muted";
    return { textContent: advice(), className: hint.value && !won.value ? "" : tone };
  });
  const lostAt = computed(() => hint.value?.lostAt ?? 0);
  bindLine("rewind", () => lostAt.value > 0 && `Go back to turn ${grouped(lostAt.value - 1)}`);
  onClick("rewind", () => restartFrom(lostAt.value - 1));
  bindLine("resume", () => takenOverAt.value > 0 && savedMoves.value && "Back to your own game");
  onClick("resume", resumeGame);
  bind("skip", () => ({ hidden: !playback.playing.value }));
  onClick("skip", () => playback.finish());
  onClick("hint", askForHint);
  onClick("undo-move", undoMove);
  onClick("restart", () => restartFrom(0));
  onClick("copy-challenge", copyChallenge);
  bind("hint", () => ({ disabled: !playable.value }));
}
