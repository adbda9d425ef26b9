"""A practice game, on a board of its own that never touches the running game."""
