"""Three lessons that use the game and the lab."""
