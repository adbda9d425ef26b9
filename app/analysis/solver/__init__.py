"""The chance of winning from every position, and the move that makes the most of it."""
