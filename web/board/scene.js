// What there is to paint, and what a kind's painter provides.
/** @import { Board, Cast, Move, Option, Overlay, Reel, Replay } from "../model/types.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Replay | null} [replay] Moves the pieces. Without it they stand as the board has them.
 * @property {number} [position] The turn, with a fraction while pieces move.
 * @property {(position: number) => number} [worldTurn] While `position` follows a search: the turn of the replay to show.
 * @property {Cast | null} [cast] The pieces, for a painter that `usesCast`. It may lag the board and the position.
 * @property {number[] | null} [scenery] What the rules' `painter_scenery` gives. It may lag the board by a moment.
 * @property {Replay | null} [route] Drawn over the board. It may lag the board by a moment.
 * @property {boolean} [near] Whether only the route's moves near the position are drawn. By default, if the painter `tangles`.
 * @property {number[] | null} [scores]
 * @property {Overlay | null} [overlay]
 * @property {Reel | null} [search] Its frames are pairs: a cell, then its number or -1.
 * @property {Option[] | null} [options] The player's next moves.
 * @property {Move[]} [moves] What the options' letters mean.
 * @property {string | null} [hint] The move to recommend.
 * @property {number[]} [suggested] Cells to ring as an offer.
 * @property {number | null} [fault] The cell to mark as wrong.
 * @property {number | null} [pointed]
 */

/**
 * Painters work in board units, in which a chamber, square or button is about 1 across. After an
 * edit a cached layer is painted again only near it, so there a symbol must keep to its cell.
 * `pieces` can cache layers of its own, such as the route, with `keep` in layers.js.
 * @typedef {object} Painter
 * @property {(line: number) => number} edge Where a row or column begins.
 * @property {number} pace Turns a second, at normal speed.
 * @property {boolean} [tangles] Whether routes cross themselves, so that a whole one is hard to read.
 * @property {boolean} [usesCast] Whether it draws from the rules' pieces, which are then fetched.
 * @property {(scene: Scene) => Scene} [cached] The board, scores and overlay that the ground needs, so that no other change repaints it.
 * @property {(stage: Stage, scene: Scene) => void} ground What no turn and no route changes, beneath overlays. Cached.
 * @property {(stage: Stage, scene: Scene) => void} [still] The same, above overlays. Cached.
 * @property {(stage: Stage, search: Reel, scene: Scene) => void} [search] The search's frontier alone, for a kind in which its trail means nothing.
 * @property {(stage: Stage, scene: Scene) => void} pieces What moves.
 * @property {(stage: Stage, scene: Scene) => (cell: number) => boolean} [occupied] Whether a cell holds a figure, which an overlay's number then keeps clear of.
 * @property {(stage: Stage, before: number[], after: number[]) => void} [preview] What the board itself will do next.
 * @property {(scene: Scene) => {text: string, scale?: [number, number]} | null} [legend]
 */

export {};
