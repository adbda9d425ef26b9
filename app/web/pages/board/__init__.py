"""The game in play: the table, its buttons and the coach."""
