"""An evening: all that one browser keeps, as one immutable value.

`evening.py` has the value, and `actions.py` and `practice.py` have a function for each thing that a
person can do to it. docs/evening.md states what always holds. The package is private, so that it
can grow without adding to the names that every release must keep.
"""
