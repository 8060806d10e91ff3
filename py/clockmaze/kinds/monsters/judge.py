"""The judge of Monsters, which takes any safe path and not only a shortest."""

import re

from clockmaze.core.board import Board
from clockmaze.core.results import Finding, Route, Solution
from clockmaze.core.stops import Lost, Stop
from clockmaze.core.words import brief, counted
from clockmaze.engine.check import LOWER_CASE
from clockmaze.engine.judge import NUMBER, Judge
from clockmaze.kinds.monsters.rules import rules_on

FORM = "An answer is NO; or YES, the number of steps, and the path in the letters U, L, D and R."


class EscapeJudge(Judge):
    """What the two judges share: their words, and how a path is walked."""

    NO_WIN = "No safe path reaches the edge."
    WON_AT_START = "The walker starts on the edge, and so is safe at once."

    def check_path(self, board: Board, path: str) -> Finding:
        """Whether a path is safe and ends on the edge. It may touch the edge on its way."""
        rules = rules_on(self.kind, board)
        walk, step, number = rules.start(), rules.step, rules.maze.number
        for turn, move in enumerate(path, 1):
            after = step(walk, move)
            if not isinstance(after, Stop):
                walk = after
                continue
            at = f"step {turn:,} ({move})"
            if isinstance(after, Lost):
                place = after.state[0]
                reason = f"caught at {at}, in {rules.maze.name(place)}: {after.why}."
                return Finding(False, reason, path[:turn], turn, number(place))
            cell = rules.grid.number(after.cell) if after.cell else number(walk[0])
            return Finding(
                False, f"illegal at {at}: {after.why}.", path[: turn - 1], turn - 1, cell
            )
        place, turn = walk[0], len(path)
        if rules.won(walk):
            return Finding(True, f"a safe path of {counted(turn, 'step')}.", path, turn)
        reason = f"the path ends in {rules.maze.name(place)}, which is not on the edge."
        return Finding(False, reason, path, turn, number(place))

    def check_shortest(self, board: Board, path: str, solution: Solution) -> Finding:
        """For a judge that wants a number, a path is evidence, and must be a shortest one."""
        finding = self.check_path(board, path)
        if finding.right and len(path) > solution.score:
            reason = f"safe, but {counted(len(path) - solution.score, 'step')} too long."
            return finding._replace(right=False, reason=reason)
        return _noted(finding, f"The judge wants only the number, {solution.output}.")

    def cut_off(self, board: Board) -> str:
        return self.kind.explain.diagnose(board).message


class PathJudge(EscapeJudge):
    prints = "route"
    ALSO_RIGHT = "Any other safe path to the edge, with no more steps than cells, is right too."

    def summary(self, route: Route) -> str:
        if not route.moves:
            return super().summary(route)
        return f"The fastest escape takes {counted(route.cost, 'step')}. Any safe path is right."

    def output(self, board: Board, route: Route) -> str:
        return "NO" if route.moves is None else f"YES\n{route.cost}\n{''.join(route.moves)}"

    def recognise(self, text: str) -> str | None:
        if match := re.fullmatch(r"YES\s(?:0|([1-9][0-9]{0,8})\s([ULDR]+))", text):
            return f"YES\n{match[1] or 0}\n{match[2] or ''}"
        return text if text == "NO" else None

    def accepts(self, board: Board, printed: str, solution: Solution) -> bool:
        """The judge reads words, so it does not mind how they are spaced."""
        words = printed.split()
        if solution.moves is None:
            return words == ["NO"]
        path = "".join(words[2:])
        is_in_form = words[:2] == ["YES", str(len(path))] and len(words) <= 3
        return (
            is_in_form and not path.strip(self.spec.letters) and self.check_path(board, path).right
        )

    def check_path(self, board: Board, path: str) -> Finding:
        finding, most = super().check_path(board, path), board.height * board.width
        if finding.right and len(path) > most:
            reason = (
                f"safe, but {len(path):,} steps are too many: the most is one a cell, {most:,}."
            )
            return finding._replace(right=False, reason=reason)
        return finding

    def check(self, board: Board, answer: str, solution: Solution) -> Finding:
        if path := self.route_in(answer):
            finding = self._check_against(board, path, solution)
            return _noted(finding, "The judge wants YES and the number of steps before it.")
        finding = self._check_words(board, answer.upper().split(), solution)
        return finding if answer == answer.upper() else _noted(finding, LOWER_CASE)

    def _check_words(self, board: Board, words: list[str], solution: Solution) -> Finding:
        best = "".join(solution.moves or "")
        if words == ["NO"]:
            if solution.moves is None:
                return Finding(True, "no safe path reaches the edge.")
            way = f"{brief(best)} is a safe path" if best else "The walker starts on the edge"
            return Finding(False, f"the answer is YES. {way}.", best, len(best))
        if words[:1] != ["YES"]:
            return Finding(False, f"{brief(' '.join(words))!r} is not an answer. {FORM}")
        is_counted = len(words) > 1 and NUMBER.fullmatch(words[1])
        letters = "".join(words[2 if is_counted else 1 :])
        if stray := letters.lstrip(self.spec.letters):
            at = len(letters) - len(stray) + 1
            return Finding(False, f"{stray[0]!r}, at step {at:,}, is not a move. {FORM}")
        if not letters and solution.moves is None:
            return Finding(False, f"the answer is NO. {self.cut_off(board)}")
        if not is_counted:
            return Finding(False, f"the number of steps is missing. {FORM}")
        finding = self._check_against(board, letters, solution)
        if int(words[1]) != len(letters) and (finding.right or not letters):
            reason = f"the count is {words[1]}, but the path has {counted(len(letters), 'step')}."
            return finding._replace(right=False, reason=reason)
        return finding

    def _check_against(self, board: Board, path: str, solution: Solution) -> Finding:
        finding = self.check_path(board, path)
        if solution.moves is None:
            return finding._replace(reason=f"{finding.reason} No path is safe: the answer is NO.")
        if len(path) > solution.score:
            return _noted(finding, f"The shortest has {solution.score:,}, but any will do.")
        return finding


def _noted(finding: Finding, note: str) -> Finding:
    """A right answer with one more sentence. A wrong one has enough to read."""
    return finding._replace(reason=f"{finding.reason} {note}") if finding.right else finding
