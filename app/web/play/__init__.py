"""The one board, and the venues at which its game can be played.

`buttons.py` answers the board's buttons for any `Venue`, which `venue.py` describes.
"""
