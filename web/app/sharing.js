// The link to what is on show.
/** @import { Link, View } from "../model/types.js" */
import catalog from "built:catalog";
import { computed } from "@preact/signals-core";
import { fragmentOf } from "../model/link.js";
import { engine } from "./asking.js";
import { boards, index, unreadable } from "./document.js";
import { concealed, embedded, layer, layers, ownMoves, playback, tab } from "./showing.js";

/** @typedef {{address: string, warning?: string} | {address?: undefined, reason: string}} Share */

export const pageAddress = () => location.href.split("#")[0];

/** Everything but the boards that a link says. */
export const linkedView = computed(() => {
  /** @type {View} */
  const view = embedded.value ? "embed" : concealed.value ? "challenge" : tab.value;
  const ownTimeline = view === "check" || view === "test";
  const turn = ownTimeline ? 0 : Math.min(playback.turn.value, 999_999_999);
  const moves = ownMoves.value ?? "";
  return { board: index.value, moves, turn, view, layer: layers.value.indexOf(layer.value) };
});

/**
 * The link to a text other than the open one; null if it cannot have one.
 * @param {string} text
 */
export async function linkForText(text) {
  const found = await engine.call("read", { text }).catch(() => null);
  if (!found) return null;
  const list = found.puzzles.map((puzzle) => puzzle.board);
  return (
    (await share({ boards: list, board: 0, moves: "", turn: 0, view: "solve", layer: 0 }))
      .address ?? null
  );
}

/**
 * @param {Partial<Link>} [changes] how it differs from what is on show
 * @returns {Promise<Share>}
 */
export async function share(changes) {
  const list = changes?.boards ?? boards.peek();
  if (!list) {
    const why = unreadable.peek()
      ? "the text cannot be read as a puzzle"
      : "the text has not been read yet";
    return { reason: `There is no link, because ${why}.` };
  }
  const address = `${pageAddress()}#${await fragmentOf({ boards: list, ...linkedView.peek(), ...changes }, catalog)}`;
  const [length, most] = [address.length, catalog.limits.link].map((count) =>
    count.toLocaleString("en"),
  );
  if (address.length > catalog.limits.link) {
    return {
      reason: `There is no link: it would take ${length} characters, past the limit of ${most}.`,
    };
  }
  if (address.length <= catalog.limits.safeLink) return { address };
  return {
    address,
    warning: `The link has ${length} characters, and some chat programs cut long links.`,
  };
}
