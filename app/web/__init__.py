"""Everything that a browser meets.

`pages` has a folder for each thing that a player sees, `shared` has what several of them use, and
`http` has the plumbing. `app.create_app` puts them together.
"""
