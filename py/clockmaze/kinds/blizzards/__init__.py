"""Blizzard Basin."""
