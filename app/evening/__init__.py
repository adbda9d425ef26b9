"""An evening: all that one browser keeps, as one immutable value.

`evening.py` has the value. `actions.py`, `practice.py` and `apart.py` have a function for each
thing that a person can do to it. docs/evening.md states what always holds.
"""
