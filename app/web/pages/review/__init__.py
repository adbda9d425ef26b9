"""Looking back at a game: its review, its replay, its history and its spreadsheet."""
