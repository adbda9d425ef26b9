"""The game in play: the scene, its buttons and the coach."""
