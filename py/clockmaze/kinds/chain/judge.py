"""The judge wants the best button's row and column, then its score."""

import re

from clockmaze.core.board import Board
from clockmaze.core.results import Finding, Route, Solution
from clockmaze.core.words import counted
from clockmaze.engine.judge import NUMBER, Judge
from clockmaze.engine.replay import game_of, last_step
from clockmaze.kinds.chain.rules import UNBEATABLE

ANSWER = re.compile(r"([0-9]{1,3}),? ([0-9]{1,3})(?:,? then|,)?\s([0-9]{1,12})(?: on a .*)?")


class PressJudge(Judge):
    prints = "press"

    def output(self, board: Board, route: Route) -> str:
        return f"{''.join(route.moves or ())}\n{UNBEATABLE - route.cost}"

    def recognise(self, text: str) -> str | None:
        match = ANSWER.fullmatch(text)
        return "{} {}\n{}".format(*match.groups()) if match else None

    def solution(self, board: Board, route: Route) -> Solution:
        best, ties = UNBEATABLE - route.cost, route.ties or 1
        place = "".join(route.moves or ()).replace(" ", ", ")
        rank = (
            "No other press makes as many" if ties == 1 else f"It is the first of {ties:,} that tie"
        )
        summary = f"Pressing ({place}) makes {counted(best, 'turn')}. {rank}."
        statistics = {"turns": best, "best presses": ties}
        return Solution(self.output(board, route), route.moves, best, summary, statistics)

    def check(self, board: Board, answer: str, solution: Solution) -> Finding:
        words = answer.split()
        if len(words) != 3 or not all(map(NUMBER.fullmatch, words)):
            return Finding(False, "an answer is three numbers: the row and column, then the score.")
        row, column, claimed = map(int, words)
        game = game_of(board)
        winner = game.frame(last_step(game, solution.moves or ())[0].state)[0]
        best = f"The best is {board.name(winner)}, which scores {solution.score}."
        if (column, row) == divmod(winner, board.width) and row != column:
            best += " Are the row and the column swapped?"
        elif (row - 1, column - 1) == divmod(winner, board.width):
            best += " Rows and columns count from 0."
        if not (0 <= row < board.height and 0 <= column < board.width):
            return Finding(False, f"there is no button at ({row}, {column}). {best}")

        cell = row * board.width + column
        score = game.score(game.step(game.opening.state, f"{row} {column}").state, 0)
        reason = f"{board.name(cell)} scores {score}"
        if claimed != score:
            reason += f", not {claimed}"
        if cell == winner:
            reason += ". It is the best button."
        elif score == solution.score:
            reason += f". It ties with {board.name(winner)}, which comes first in reading order."
        else:
            reason += f". {best}"
        right = cell == winner and claimed == solution.score
        return Finding(right, reason, f"{row} {column}", 0, -1 if right else cell)
