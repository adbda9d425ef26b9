"""The menu that sets up a game."""
