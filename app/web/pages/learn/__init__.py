"""Three rules to win by, and how a player is getting on with them."""
