"""Chances of winning in words. An estimate is called one, and has no decimals."""

from typing import NamedTuple

from app.analysis.review.books import Grade
from app.analysis.solver.table import Chances
from app.evening.game import Game
from app.game.rules import Action
from app.game.setup import Setup
from app.web.text import numbers
from app.web.text.words import _


class Wording(NamedTuple):
    is_exact: bool

    @classmethod
    def of(cls, setup: Setup) -> "Wording":
        return cls(setup.is_solvable)

    @classmethod
    def throughout(cls, game: Game) -> "Wording":
        """A seating that nobody played in counts only if it is the last."""
        played = [each.record.setup for each in game.stretches if each.record.codes]
        return cls(all(setup.is_solvable for setup in (*played, game.setup)))

    def chance(self, value: float) -> str:
        return numbers.percent(value, int(self.is_exact))

    def points(self, change: float) -> str:
        return numbers.points(change, int(self.is_exact))

    def signed(self, change: float) -> str:
        return numbers.signed_points(change, int(self.is_exact))

    def comparison(self, chances: Chances) -> str:
        """A sentence that sets rolling beside holding."""
        roll, hold = map(self.chance, chances)
        if roll == hold and abs(chances.roll - chances.hold) >= Grade.INACCURACY.value:
            if chances.best is Action.ROLL:
                return _("By our estimate, rolling is a little better than holding.")
            return _("By our estimate, holding is a little better than rolling.")
        if self.is_exact:
            return _(
                "From there, rolling wins %(roll)s of games and holding wins %(hold)s.",
                roll=roll,
                hold=hold,
            )
        return _(
            "By our estimate, rolling wins %(roll)s of games from there and holding wins %(hold)s.",
            roll=roll,
            hold=hold,
        )
