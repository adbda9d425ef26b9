"""The game that a whole class plays at once."""
