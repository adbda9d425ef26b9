"""Reads the faces of real dice from a roll's form."""

from itertools import takewhile

from flask import request

from app.game.rules import Roll
from app.web.text import typed

DIE_FIELDS = "die1", "die2"


def faces_entered() -> Roll:
    """Anything that is no number counts as a 0, which no die shows."""
    entries = (typed.tidy(request.form.get(name, "")) for name in DIE_FIELDS)
    return tuple(typed.whole_number(entry) or 0 for entry in takewhile(bool, entries))
