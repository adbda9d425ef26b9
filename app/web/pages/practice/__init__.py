"""Puzzles on the real board, and playing on from a chosen position."""
