"""Lessons that use the game and the lab."""
