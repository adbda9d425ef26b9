"""Puzzles: positions on the real board, each with one best choice."""
