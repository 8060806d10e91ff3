// A small cache of windows of pieces, which are fetched round the playhead and ahead of need.
/** @import { Board, Cast, PieceWindow } from "./types.js" */
import { clamp } from "./grid.js";

const MOST_WINDOWS = 8;

/**
 * `last` is the route's last turn. The turns of a press are parts of one move.
 * @typedef {{board: Board, moves: string, last: number, pressed: boolean}} Route
 */
/** @typedef {(route: Route, first: number) => Promise<PieceWindow>} Fetch */
/** @typedef {{route: Route, window: PieceWindow}} Entry */

/** @type {(window: PieceWindow) => number} */
export const lastTurnIn = ({ first, ends }) => first + ends.length - 1;

/**
 * The last turn of an entry that is also a turn of `route`; less than its first if none is.
 * @type {(entry: Entry, route: Route) => number}
 */
function reachOf({ route: own, window }, route) {
  const last = lastTurnIn(window);
  if (own.board !== route.board) return -1;
  if (own.moves === route.moves) return last;
  let shared = 0;
  while (!route.pressed && shared < last && own.moves[shared] === route.moves[shared]) shared++;
  return shared;
}

/** @type {(entry: Entry, route: Route, position: number) => Cast} */
const castOf = (entry, route, position) => ({
  board: route.board,
  window: entry.window,
  position: clamp(position, entry.window.first, reachOf(entry, route)),
});

export class Windows {
  /** @type {Entry[]} The one that was used last is at the end. */
  #entries = [];
  /** @type {Entry | null} It came too late for the playhead, but is nearer than what is on show. */
  #late = null;
  /** @type {Cast | null} */
  #shown = null;
  #fetching = false;
  /** @type {{route: Route, position: number} | null} */
  #playhead = null;
  #fetch;
  #arrived;

  /**
   * @param {Fetch} fetch
   * @param {() => void} arrived called when a window comes
   */
  constructor(fetch, arrived) {
    this.#fetch = fetch;
    this.#arrived = arrived;
  }

  /** @type {(route: Route, window: PieceWindow) => Entry} */
  add = (route, window) => {
    const entry = { route, window };
    const others = this.#entries.filter(
      (each) => each.route.board === route.board && each.window !== window,
    );
    this.#entries = [...others.slice(1 - MOST_WINDOWS), entry];
    return entry;
  };

  /** @type {(route: Route, from: number, to: number) => Entry | undefined} */
  #holding = (route, from, to) =>
    this.#entries.findLast((entry) => entry.window.first <= from && to <= reachOf(entry, route));

  /**
   * What to show at a moment. Until its window comes, the pieces stay where they were.
   * @type {(route: Route, position: number) => Cast | null}
   */
  at = (route, position) => {
    const late = this.#late;
    const entry =
      this.#holding(route, Math.floor(position), Math.ceil(position)) ??
      (late && reachOf(late, route) >= late.window.first ? late : null);
    this.#late = null;
    if (entry) {
      this.#entries = [...this.#entries.filter((each) => each !== entry), entry];
      this.#shown = castOf(entry, route, position);
    }
    return this.#shown;
  };

  /**
   * The turn from which a window is wanted, if one is: the playhead's own, else the next.
   * @type {(route: Route, position: number) => number | null}
   */
  #wanted = (route, position) => {
    const turn = Math.floor(position);
    const entry = this.#holding(route, turn, Math.ceil(position));
    if (entry) {
      const end = reachOf(entry, route);
      return end < route.last && !this.#holding(route, end, end + 1) ? end : null;
    }
    // Someone who steps back off the start of a window will probably go on stepping back.
    const next = this.#holding(route, turn + 1, turn + 1)?.window;
    const back = Math.max(0, turn + 1 - Math.max(1, (next?.ends.length ?? 0) - 1));
    return this.#holding(route, back, back + 1) ? turn : back;
  };

  /**
   * Fetches, one at a time, until the playhead's window and the next are both here.
   * @param {Route} route
   * @param {number} position
   */
  async follow(route, position) {
    this.#playhead = { route, position: Math.min(position, route.last) };
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      while (this.#playhead) {
        const wanted = this.#playhead.route;
        const first = this.#wanted(wanted, this.#playhead.position);
        if (first === null) break;
        this.#late = this.add(wanted, await this.#fetch(wanted, first));
        this.#arrived();
      }
    } finally {
      this.#fetching = false;
    }
  }

  /** Stops fetching, once any window that is on its way has come. */
  rest() {
    this.#playhead = null;
  }

  /**
   * Exactly that moment, for a picture.
   * @type {(route: Route, position: number) => Promise<Cast>}
   */
  exactly = async (route, position) => {
    const turn = Math.floor(position);
    const entry =
      this.#holding(route, turn, Math.ceil(position)) ??
      this.add(route, await this.#fetch(route, turn));
    return castOf(entry, route, position);
  };
}
