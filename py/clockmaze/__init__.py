"""Clockmaze solves grid puzzles whose board changes every turn.

>>> solve("#######\\n# . | #\\n#######").output
'EE'
"""

from clockmaze.errors import InputError
from clockmaze.generating import generate
from clockmaze.solving import Result, solve

__all__ = ["InputError", "Result", "generate", "solve"]
__version__ = "1.0.0"
