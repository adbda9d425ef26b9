"""The pages of a practice game. Its board is in `app.web.play`."""
