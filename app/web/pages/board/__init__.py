"""The first page: the running game's board, or the menu if there is no game."""
