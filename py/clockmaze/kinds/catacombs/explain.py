"""Overlays, facts and diagnoses, all read off two searches: from the start, and from the exit."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache

from clockmaze.core.board import COMPASS, DIRECTIONS, Board
from clockmaze.core.results import Diagnosis, Overlay, Solution, Wave
from clockmaze.core.words import counted, listed
from clockmaze.engine.explainer import Explainer
from clockmaze.kinds.catacombs.doors import UNREACHED, Doors
from clockmaze.kinds.catacombs.flips import fewest_flips
from clockmaze.kinds.catacombs.rules import ARCHWAY, FLIP, OPEN, ROCK, exit_of, start_of

MOST_FLIPS_NAMED = 4


class Survey:
    """One board's distances, each worked out when first asked for."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.symbols = board.symbols()
        self.start, self.exit = start_of(board), exit_of(board)
        self.doors = Doors(board)

    @cached_property
    def from_start(self) -> Sequence[int]:
        # The walk ends at the exit, so what lies only beyond it is out of reach.
        doors = Doors(self.board)
        doors.ways_out[self.exit] = 0
        return doors.moves_from(self.start)

    @cached_property
    def to_exit(self) -> Sequence[int]:
        return self.doors.moves_to(self.exit)

    def reached(self) -> list[int]:
        return [cell for cell, depth in enumerate(self.from_start) if depth != UNREACHED]

    def is_on_shortest(self, *chambers: int) -> bool:
        """Whether some shortest route passes these neighbouring chambers, one after the other."""
        before, after = self.from_start[chambers[0]], self.to_exit[chambers[-1]]
        length = before + len(chambers) - 1 + after
        return UNREACHED not in (before, after) and length == self.to_exit[self.start]

    def way(self, source: int, target: int) -> int:
        """The index in DIRECTIONS of the move between two chambers."""
        return self.doors.strides.index(target - source)

    def arrow(self, source: int, target: int) -> int:
        return (source + target) // 2 * 4 + self.way(source, target)


survey_of = lru_cache(maxsize=1)(Survey)


class MapExplainer(Explainer):
    def overlays(self) -> Mapping[str, Callable[[Board, Solution], Overlay]]:
        return {
            "Distance from the start": distances,
            "Trap chambers": traps,
            "Door directions": door_directions,
            "All shortest routes": shortest_routes,
        }

    def search(self, board: Board, solution: Solution) -> Iterator[Wave]:
        survey = survey_of(board)
        frontier, depth, total = {survey.start: -1}, 0, 1
        caption = "The search begins in the top left chamber"
        while survey.exit not in frontier:
            earlier, depth = frontier, depth + 1
            frontier = {
                other: -1
                for cell in earlier
                for other in survey.doors.after(cell)
                if survey.from_start[other] == depth
            }
            if not frontier:
                yield Wave(earlier, f"{caption}; nothing new lies beyond, so there is no route")
                return
            yield Wave(earlier, caption)
            total += len(frontier)
            caption = f"Move {depth:,}: {counted(len(frontier), 'new chamber')}, {total:,} in all"
        yield Wave(frontier, f"{caption}; the exit is reached")

    def facts(self, board: Board, solution: Solution, cell: int) -> Sequence[str]:
        survey = survey_of(board)
        if survey.symbols[cell] == ROCK:
            return []
        row, column = divmod(cell, board.width)
        if row % 2 and column % 2:
            return chamber_facts(survey, cell)
        reach = 1 if row % 2 else board.width
        return door_facts(survey, cell - reach, cell + reach)

    def diagnose(self, board: Board) -> Diagnosis:
        survey = survey_of(board)
        reached = survey.reached()
        if len(reached) == 1:
            trouble = "The walker is shut in at the start."
        else:
            trouble = f"The walker can reach {len(reached):,} chambers, but not the exit."
        legend = "The walker can reach only the shaded chambers."
        doors = fewest_flips(survey.doors, survey.start, survey.exit)
        if doors is None:
            message = f"{trouble} Walls or rock seal it off, so flipping doors cannot help."
            return Diagnosis(message, Overlay(legend, shaded=reached))

        number = counted(len(doors), "door")
        places = [board.name(door) for door in doors[:MOST_FLIPS_NAMED]]
        where = f", at {listed(places)}," if len(places) == len(doors) else ""
        fewest = ", and fewer would not" if len(doors) > 1 else ""
        why = why_close(board, [door for door in doors if survey.symbols[door] == OPEN])
        return Diagnosis(
            f"{trouble} Flipping {number}{where} would open a route{fewest}.{why}",
            Overlay(f"{legend} Rings mark the doors to flip.", shaded=reached),
            edits=[(door, survey.symbols[door].translate(FLIP)) for door in doors],
            offer=f"Flip {number}",
        )


def why_close(board: Board, doors: Sequence[int]) -> str:
    """A repair that closes an open door looks like a mistake, unless it is explained."""
    if not doors:
        return ""
    which = board.name(doors[0]) if len(doors) == 1 else "an open door"
    return (
        f" Closing {which} helps because the walker gets there after an odd number of moves, "
        "when every door is the reverse of the map."
    )


def distances(board: Board, _solution: Solution) -> Overlay:
    survey, width = survey_of(board), board.width
    crossed = [
        cell
        for row in range(1, board.height, 2)
        for cell in range(row * width + 1, (row + 1) * width, 2)
        if survey.from_start[cell] == UNREACHED and survey.symbols[cell] != ROCK
    ]
    # From afar, a cross is painted as a dot.
    rest = "Red crosses or dots mark those out of reach." if crossed else "All can be reached."
    legend = f"The fewest moves to each chamber. {rest}"
    return Overlay(legend, heat=survey.from_start, crossed=crossed)


def traps(board: Board, _solution: Solution) -> Overlay:
    survey = survey_of(board)
    cells = [cell for cell in survey.reached() if survey.to_exit[cell] == UNREACHED]
    if not cells:
        return Overlay("No traps: wherever the walker goes, the exit stays in reach.")
    legend = f"{counted(len(cells), 'trap')}: once there, the walker can never reach the exit."
    return Overlay(legend, shaded=cells)


def door_directions(board: Board, _solution: Solution) -> Overlay:
    survey, width = survey_of(board), board.width
    arrows = [
        survey.arrow(cell, other)
        for row in range(1, board.height, 2)
        for cell in range(row * width + 1, (row + 1) * width, 2)
        for other in survey.doors.after(cell)
    ]
    legend = (
        "Each door can be passed one way only, because the walker always finds a chamber's "
        "doors in the same state."
    )
    return Overlay(legend, arrows=arrows)


def shortest_routes(board: Board, solution: Solution) -> Overlay:
    if solution.moves is None:
        return Overlay("No route reaches the exit.")
    survey = survey_of(board)
    cells = [cell for cell in survey.reached() if survey.is_on_shortest(cell)]
    arrows = [
        survey.arrow(cell, other)
        for cell in cells
        for other in survey.doors.after(cell)
        if survey.is_on_shortest(cell, other)
    ]
    legend = f"Follow the arrows any way you like: it takes {counted(solution.score, 'move')}."
    return Overlay(legend, shaded=cells, arrows=arrows)


def chamber_facts(survey: Survey, cell: int) -> list[str]:
    before, after = survey.from_start[cell], survey.to_exit[cell]
    if before == UNREACHED:
        found = ["cannot be reached from the start"]
    else:
        found = [f"{counted(before, 'move')} from the start" if before else "the start"]
    if cell == survey.exit:
        return ["the exit", *found]
    if after != UNREACHED:
        found.append(f"{counted(after, 'move')} to the exit")
    else:
        found.append(f"{'' if before == UNREACHED else 'a trap: '}no route to the exit")
    if survey.is_on_shortest(cell):
        found.append("on a shortest route")
    ways = [COMPASS[DIRECTIONS[survey.way(cell, other)]] for other in survey.doors.after(cell)]
    return [*found, f"leads {listed(ways)}" if ways else "leads nowhere"]


def door_facts(survey: Survey, one: int, other: int) -> list[str]:
    moves = [
        move for move in ((one, other), (other, one)) if move[1] in survey.doors.after(move[0])
    ]
    if not moves:
        return ["blocked by rock"]
    if survey.symbols[(one + other) // 2] == ARCHWAY:
        found = ["can be passed both ways"]
    else:
        found = [f"can only be passed going {COMPASS[DIRECTIONS[survey.way(*moves[0])]]}"]
    if any(survey.is_on_shortest(*move) for move in moves):
        found.append("on a shortest route")
    return found
