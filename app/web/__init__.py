"""Everything that a browser meets.

`pages` has a folder for each thing that a player sees, and `play` has the one board. They are built
from `components` and `text`, and `http` has the plumbing. `app.create_app` puts them together.
"""
