"""An evening: all that one browser keeps, as one immutable value.

`evening.py` has the value. `actions.py` and `practice.py` have a function for each thing that a
person can do to it, and `apart.py` for a game played apart. docs/evening.md says what always holds.
"""
