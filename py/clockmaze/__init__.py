"""Clockmaze solves grid puzzles whose board changes every turn."""

__version__ = "1.0.0"
