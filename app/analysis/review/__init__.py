"""Judges a game that was played: its luck, its choices, and the puzzles that it holds."""
