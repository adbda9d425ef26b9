"""The server behind `pig-game`: Waitress, with deadlines, several processes and a graceful stop."""
