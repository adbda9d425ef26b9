"""The teacher's side of a class that has joined in."""
