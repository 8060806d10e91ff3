/** @import { Board, Diagnosis, Hint, Moment, Option, Overlay, PieceWindow, Problem, Reading, Replay, Search, SearchView, Solution, StateRow, Verdict } from "../model/types.js" */

/**
 * Each request of py/clockmaze/page/bridge.py: its arguments, then its result.
 * @typedef {{
 *   read: [{text: string, ahead?: number}, Reading],
 *   solve: [{board: Board}, Solution],
 *   replay: [{board: Board, moves: string, kept?: number}, Replay],
 *   pieces: [{board: Board, moves: string, first?: number}, PieceWindow],
 *   scenery: [{board: Board}, number[]],
 *   options: [{board: Board, moves: string}, Option[]],
 *   hint: [{board: Board, moves: string}, Hint],
 *   check: [{boards: Board[], answer: string}, Verdict],
 *   overlay: [{board: Board, label: string}, Overlay],
 *   search: [{board: Board, forgotten: number, stepwise: boolean}, Search],
 *   states: [{board: Board, frame: number} & SearchView, Moment],
 *   state: [{board: Board, moves: string}, StateRow],
 *   counterexample: [{board: Board, forgotten: number}, Board | null],
 *   facts: [{board: Board, cell: number}, string[]],
 *   diagnose: [{board: Board}, Diagnosis],
 *   generate: [{kind: string, seed: number, size: number[], difficulty: string, unique: boolean}, Board],
 *   ties: [{board: Board}, string],
 *   [name: `stress.${string}`]: [object, unknown],
 * }} Calls
 */

/**
 * What the worker says.
 * @typedef {{type: "loading", fraction: number}
 *   | {type: "ready", lock: string | null}
 *   | {type: "began"}
 *   | {type: "progress", fraction: number}
 *   | {type: "reply", result?: unknown, error?: Problem, heap: number}
 *   | {type: "broken", message: string, obstacle?: Obstacle}} Message
 */

/** @typedef {"no-wasm" | "memory" | "compile"} Obstacle Why Python cannot start in this browser. */

/** Python refused the user's input. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.cause);
    this.problem = problem;
  }
}

/** The call was dropped, because the user moved on or cancelled it. */
export class Cancelled extends Error {}
