"""Clockmaze solves grid puzzles whose board changes every turn.

>>> solve("#######\\n# . | #\\n#######").output
'EE'
"""

from clockmaze import kinds, moved
from clockmaze.core.errors import GaveUpError, InputError, RulesError
from clockmaze.core.grid import Cell, ahead
from clockmaze.core.misreading import misreading
from clockmaze.core.rules import Rules
from clockmaze.core.stops import Illegal, Lost
from clockmaze.engine.check import Verdict
from clockmaze.engine.judge import RouteJudge
from clockmaze.library import Result, check_answer, generate, share_link, solve

__all__ = [
    "Cell",
    "GaveUpError",
    "Illegal",
    "InputError",
    "Lost",
    "Result",
    "RouteJudge",
    "Rules",
    "RulesError",
    "Verdict",
    "ahead",
    "check_answer",
    "generate",
    "kinds",
    "misreading",
    "share_link",
    "solve",
]
__version__ = "1.1.0"

moved.install()
__getattr__ = moved.attribute
