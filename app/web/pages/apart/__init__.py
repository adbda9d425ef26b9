"""The pages of a game played apart. Its board is in `app.web.play`."""
