"""Whether a route is a best one and, if it is not, the turn at which it goes wrong."""

from clockmaze.core.board import Board
from clockmaze.core.errors import IllegalMoveError
from clockmaze.core.kind import kind_of
from clockmaze.core.results import Finding, Solution
from clockmaze.core.words import counted
from clockmaze.engine.play import best_finish, first_lost_turn, first_stray_turn
from clockmaze.engine.replay import cost_of, game_of, last_step, steps


def check_legal(board: Board, route: str, best: int | None = None) -> Finding | None:
    """What is wrong with a route that breaks a rule or loses. `best` is a right one's length."""
    game = game_of(board)
    step, turn = game.opening, 0
    try:
        for step in steps(game, route):
            turn += 1
            if step.outcome == "lost":
                cell = game.frame(step.state)[0]
                reason = f"the game is lost at turn {turn:,}: {step.caption}."
                return Finding(False, reason, route[:turn], turn, cell)
    except IllegalMoveError as error:
        reason = f"illegal at turn {turn + 1:,} ({route[turn]}): {error.rule}."
        if step.outcome == "won":
            extra = counted(len(route) - (turn if best is None else best), "move")
            reason = f"{extra} too long. The game is won at turn {turn:,}, but the route goes on."
        return Finding(False, reason, route[:turn], turn, error.cell)
    return None


def check_route(board: Board, route: str, solution: Solution) -> Finding:
    length, has_costs = len(route), kind_of(board).spec.has_costs
    if finding := check_legal(board, route, None if has_costs else solution.score):
        return finding

    def wrong_at(turn: int, reason: str) -> Finding:
        game = game_of(board)
        step, _ = last_step(game, route[:turn])
        return Finding(False, reason, route, turn, game.frame(step.state)[0])

    short = f"the route stops short after {counted(length, 'move')}"
    rest = best_finish(board, route, solution)
    if solution.moves is None:
        return wrong_at(length, f"{short}. This board has no solution, so the answer is -1.")
    if rest is None:
        turn = first_lost_turn(board, route, solution)
        return wrong_at(turn, f"{short}, and from turn {turn:,} on it could no longer win.")
    if rest:
        needs = f"it needs at least {len(rest):,} more"
        if has_costs:
            needs = f"its cheapest finish takes {counted(len(rest), 'more move')}"
        return wrong_at(length, f"{short}; {needs}.")
    cost = cost_of(board, route)
    if excess := cost - solution.score:
        turn = first_stray_turn(board, route, solution)
        over = (
            f"it costs {excess:,} too much" if has_costs else f"{counted(excess, 'move')} too long"
        )
        return wrong_at(
            turn,
            f"legal, but {over} ({cost:,} against {solution.score:,}). "
            f"Turn {turn:,} is the first to leave every best route.",
        )
    best = (
        f"cheapest route, at a cost of {cost:,}"
        if has_costs
        else f"shortest route, of {counted(length, 'move')}"
    )
    return Finding(True, f"a {best}.", route, length)
