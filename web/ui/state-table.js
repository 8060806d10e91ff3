// A table of states, with a column for each field. A click on a row shows that state.
/** @import { StateRow } from "../model/types.js" */
import { spec } from "../app/document.js";
import { showState } from "../app/searching.js";
import { ownMoves } from "../app/view.js";
import { button, capitalised, element, grouped, revealBoard } from "./dom.js";

/**
 * @typedef {object} Entry
 * @property {StateRow} row
 * @property {string} [label] In place of its turn alone.
 * @property {number} [frame] Where the playhead goes when it is shown.
 */

/**
 * @param {string} title
 * @param {string[]} fields
 * @param {Entry[]} entries
 * @param {string[]} [marked] the fields to pick out
 */
export function stateTable(title, fields, entries, marked = []) {
  const measure = spec.value.hasCosts ? "Cost" : capitalised(spec.value.turn);
  /** @type {(tag: "th" | "td", text: string, at: number) => HTMLElement} */
  const cell = (tag, text, at) =>
    element(tag, { className: marked.includes(fields[at]) ? "marked" : "" }, text);
  const lines = entries.map(({ row, label, frame }) => {
    const handle = button([grouped(row.cost), label].filter(Boolean).join(", "), () => {});
    handle.setAttribute("aria-label", `Show ${label ?? "state"}: ${row.values.join(", ")}`);
    handle.setAttribute("aria-pressed", String(row.moves === ownMoves.value));
    handle.dataset.key = `${title} ${row.moves}`;
    const onclick = () => {
      showState(row, frame);
      revealBoard();
    };
    const values = row.values.map((value, at) => cell("td", value, at));
    return element("tr", { onclick }, element("td", {}, handle), ...values);
  });
  const head = [element("th", {}, measure), ...fields.map((name, at) => cell("th", name, at))];
  const table = element(
    "table",
    { translate: false },
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...lines),
  );
  table.setAttribute("aria-label", title);
  return element("div", { className: "states" }, table);
}
