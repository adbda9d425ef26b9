"""The game itself: its rules, dice, players and record. Nothing here knows of the web."""
