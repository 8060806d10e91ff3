"""Breadth-first search over whole sets of pairs, one wave a turn."""

from collections.abc import Iterator, Sequence

from clockmaze.kinds.alice.pairs import Pairs, Start

# For each set of collected memories (bit i for memory i), the pairs first reached with it.
Frontier = dict[int, int]


def waves(pairs: Pairs, start: Start, memories: Sequence[int]) -> Iterator[Frontier]:
    """The frontier after turn 0, 1, 2 and so on, until nothing new is reached.

    It includes pairs on both exits, which go no further. Pass no memories to ignore them.
    """
    frontier = {0: pairs.pair(start.alice, start.mirror, 0)}
    seen = {(0, 0): frontier[0]}
    turn = 0
    while frontier:
        yield frontier
        turn += 1
        ending, safe = pairs.on_exits(turn - 1), pairs.safe(turn) | pairs.on_exits(turn)
        pickups = [(1 << index, pairs.alice_at(cell, turn)) for index, cell in enumerate(memories)]
        reached: Frontier = {}
        for held, before in frontier.items():
            after = pairs.advance(before & ~ending, turn) & safe
            for memory, there in pickups:
                if not held & memory and (picked := after & there):
                    after ^= picked
                    reached[held | memory] = reached.get(held | memory, 0) | picked
            reached[held] = reached.get(held, 0) | after
        frontier = {}
        for held, after in reached.items():
            key = (turn % pairs.period, held)
            if new := after & ~seen.get(key, 0):
                frontier[held] = new
                seen[key] = seen.get(key, 0) | new
