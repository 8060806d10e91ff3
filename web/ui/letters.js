// Lights the letter of a route that is being played, and goes to a letter when it is clicked.
// The route stays one text node, which is what lets it be a million letters long.
import { effect } from "@preact/signals-core";
import { playback } from "../app/layers.js";

// Beyond this, the browser takes too long to repaint a highlight on every turn.
const MOST_LIT = 20_000;

/** @type {(text: Node, from: number, to: number) => Range} */
function rangeOf(text, from, to) {
  const range = new Range();
  range.setStart(text, from);
  range.setEnd(text, to);
  return range;
}

/** @type {(text: Text, x: number, y: number) => number} */
function letterAt(text, x, y) {
  let [low, high] = [0, text.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const box = [...rangeOf(text, middle, middle + 1).getClientRects()].at(-1);
    if (box && (y > box.bottom || (y >= box.top && x > box.right))) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {HTMLElement} holder
 * @param {() => string | null} route the end of the holder's text, while that is the route being played
 */
export function lightLetters(holder, route) {
  holder.addEventListener("click", ({ clientX, clientY }) => {
    const text = holder.firstChild;
    const selecting = getSelection()?.isCollapsed === false;
    const letters = route();
    if (!letters || !(text instanceof Text) || selecting) return;
    const at = letterAt(text, clientX, clientY) - (text.length - letters.length);
    if (at >= 0) playback.seek(at + 1);
  });
  effect(() => {
    const [letters, text] = [route(), holder.firstChild];
    holder.classList.toggle("letters", !!letters);
    if (!letters || letters.length > MOST_LIT || !CSS.highlights) return;
    if (!text?.nodeValue?.endsWith(letters)) return;
    const first = text.nodeValue.length - letters.length;
    const turn = Math.min(playback.turn.value, letters.length);
    if (!turn) return;
    const at = first + turn - 1;
    const lit = { played: rangeOf(text, first, at), playing: rangeOf(text, at, at + 1) };
    for (const [name, range] of Object.entries(lit)) {
      CSS.highlights.set(name, (CSS.highlights.get(name) ?? new Highlight()).add(range));
    }
    const [box, frame] = [lit.playing.getBoundingClientRect(), holder.getBoundingClientRect()];
    if (box.top < frame.top || box.bottom > frame.bottom) holder.scrollTop += box.top - frame.top;
    return () => {
      for (const [name, range] of Object.entries(lit)) CSS.highlights.get(name)?.delete(range);
    };
  });
}
