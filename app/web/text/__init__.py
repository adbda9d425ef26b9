"""Words and numbers, as a player reads and types them in each language."""
