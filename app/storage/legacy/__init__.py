"""Reads the formats from before named fields, and never writes them.

They are `pig_game` 1 to 3, `pig_games` 1 and links 1 and 2. `lines` takes their text apart, and
`migration` makes an evening of what it held.
"""
