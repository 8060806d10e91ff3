// The shapes of the data that Python sends. spec.py and results.py in py/clockmaze/core explain each field.

/** @typedef {{kind: string, rows: readonly string[]}} Board A cell is `row * width + column`. */
/** @typedef {{rows: number, columns: number}} Size */
/** @typedef {{char: string, label: string, slot: string, art: string[], footer: string, look: string}} CellSymbol */
/** @typedef {{letter: string, name: string, heading: string}} Move */
/** @typedef {{label: string, chars: string, slot: string, most: number}} Tool */
/** @typedef {readonly [cell: number, symbol: string]} Edit */

/**
 * @typedef {object} Grid
 * @property {string[][]} slots
 * @property {string[]} blank
 * @property {string} frame
 * @property {Size} smallest
 * @property {Size} largest
 * @property {Size} judge
 * @property {Size} starter
 */

/**
 * @typedef {object} Spec
 * @property {string} name
 * @property {string} title
 * @property {string} tagline
 * @property {{text: string, url: string, judge: string}} credit
 * @property {string[]} rules
 * @property {string} format
 * @property {"route" | "length" | "press"} answer
 * @property {string} turn
 * @property {Grid} grid
 * @property {CellSymbol[]} symbols
 * @property {Tool[]} tools
 * @property {string} header
 * @property {string} footer
 * @property {"steer" | "press"} play
 * @property {Move[]} moves
 * @property {boolean} hasCosts
 * @property {boolean} hasScenery
 * @property {boolean} hasMidway Whether a turn can have several frames.
 * @property {string[]} overlays
 * @property {Board} sample A small board.
 * @property {string[]} exampleTitles
 * @property {Example[] | string} examples Or the path of the file that holds them.
 * @property {Pictures | string} pictures Likewise.
 * @property {string} [paintedAs] The built-in kind whose painter a visitor's variant of it keeps.
 * @property {OwnRules} [own] For a visitor's kind.
 * @property {string} [file] What the command line would call a visitor's kind; known once it has run.
 */

/**
 * @typedef {object} Pictures
 * @property {Record<string, Record<string, Sprite>>} sprites By the shape of the cell, then by symbol.
 * @property {Example} poster The sample, solved, for the gallery.
 */
/** @typedef {Spec & Pictures} Illustrated */

/** @typedef {{title: string, boards: Board[], forgotten: number, solutions: Solution[], replay: Replay | null, window: PieceWindow | null, scenery?: number[]}} Example */
/** @typedef {{bytes: number, boards: number, link: number, safeLink: number}} Limits */
/** @typedef {{kinds: Spec[], arrival: Example, style: Style, difficulties: string[], limits: Limits}} Catalog */

/** @typedef {"solve" | "draw" | "play" | "check" | "test"} Tab */
/** @typedef {Tab | "challenge" | "embed"} View */
/** @typedef {{boards: Board[], board: number, moves: string, turn: number, view: View, layer: number, search?: SearchView | null, rules?: LinkedRules}} Link */

/** @typedef {{source: string, title: string, looks: Record<string, string>, thinWalls: boolean}} OwnRules A visitor's code, and enough to draw its boards before it has run. */
/** @typedef {OwnRules & {input: string}} LinkedRules */

/** @typedef {{cause: string, line: number, column: number, kind: string | null, fragment?: string}} Problem `fragment` is that of a link with rules, which Python does not open. */
/** @typedef {{board: Board, line: number, fault: Problem | null, expected: string | null}} Puzzle */
/** @typedef {{index: number, solution: Solution, replay: Replay | null, window: PieceWindow | null, scenery?: number[]}} Ahead */
/** @typedef {{puzzles: Puzzle[], notes: string[], link: Link | null, ahead?: Ahead}} Reading */

/**
 * @typedef {object} Solution
 * @property {string} output
 * @property {string | null} moves
 * @property {number} score
 * @property {string} summary
 * @property {number[] | null} scores
 */

/** @typedef {number[] | Int32Array} Whole */
/** @typedef {{numbers: Whole, starts: Whole, said: Whole, captions: string[]}} Reel */
/** @typedef {Reel & {outcome: "open" | "won" | "lost" | "over", score: number, leaps?: number[], legs?: number[]}} Replay `legs` has the turn on which each leg ends. */
/** @typedef {{forgotten: number, stepwise: boolean, cell: number | null}} SearchView */
/** @typedef {{values: string[], cost: number, moves: string, cell: number}} StateRow */
/** @typedef {{rows: StateRow[], total: number}} StateTable */
/** @typedef {{taken: StateRow | null, outcomes: [string, string][], queue: StateTable | null, inCell: StateTable | null}} Moment */
/** @typedef {{right: boolean, message: string, dropped: StateRow | null, kept: StateRow | null, frame: number, mayMatter: boolean}} Consequence */
/** @typedef {Reel & {fields?: string[], route?: string, turns?: number[] | null, consequence?: Consequence | null}} Search */
/** @typedef {{move: string, outcome: string, caption: string, frame: number[]}} Option */
/** @typedef {{message: string, move: string | null, lostAt: number | null}} Hint */
/** @typedef {{right: boolean, reason: string, moves: string, turn: number, cell: number}} Finding */
/** @typedef {{right: boolean, message: string, findings: Finding[]}} Verdict */
/** @typedef {{title: string, turn: number, cell: number, caption: string, replay: Replay, window: PieceWindow, scenery: number[]}} Version */
/** @typedef {{summary: string, board: Board, versions: Version[], needsCast: boolean}} Parting */
/** @typedef {{sentence: string, parting: Parting | null}} Misreading One that fits someone's answers. */
/** @typedef {{legend: string, heat: number[], shaded: number[], crossed: number[], arrows: number[]}} Overlay */
/** @typedef {{message: string, overlay: Overlay, edits: Edit[], offer: string}} Diagnosis */

/** @typedef {[light: string, dark: string]} Colour */
/** @typedef {{path: string, fill: Colour | null, stroke: Colour | null, width: number, unit: number}} Layer */
/** @typedef {{text: string, y: number, size: number, colour: Colour, halo: Colour | null}} Lettering */
/** @typedef {{look: string, rank: number, pixel: Colour, tile: Colour | null, layers: Layer[], lettering: Lettering | null, size: number, isBar: boolean}} Sprite */
/** @typedef {{colours: Record<string, Colour>, thin: number, rim: number, ribbon: {width: number, bend: number, lane: number}, legs: LegStyle}} Style */
/** @typedef {{colours: Record<string, Colour>[], ribbon: {width: number, lane: number}, apart: number}} LegStyle */
/** @typedef {{first: number, ends: number[], numbers: number[], starts: number[], lifted: number[]}} PieceWindow */
/** @typedef {{board: Board, window: PieceWindow, position: number}} Cast The pieces of a board at one moment, which lies in the window. */

export {};
