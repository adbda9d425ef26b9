"""The class game's screen."""

from typing import NamedTuple

from app.game.class_game import ClassGame, Round
from app.game.rules import Roll
from app.game.variants import WHOLE_TOTAL, RuleChoice
from app.web.text.rule_words import bust_groups
from app.web.text.words import _, listed, ngettext

SKUNK = RuleChoice("two-dice"), 5
SHOWN_ROLLS = 24
"""More would not be legible from the back. The result lists them all."""


class Screen(NamedTuple):
    number: int
    round: Round
    recent: tuple[Roll, ...]
    call: str
    """What the class is to do, or what has happened to it."""
    risk: str
    letters: str
    """SKUNK has a letter for each round."""


def screen_of(game: ClassGame) -> Screen:
    current = game.rounds[-1]
    busts = listed((group.places["faces"] for group in bust_groups(game.choice.rules)), "or")
    return Screen(
        number=len(game.rolls),
        round=current,
        recent=current.rolls[-SHOWN_ROLLS:],
        call=_call(current),
        risk=_("Rolling %(faces)s ends the round.", faces=busts),
        letters="SKUNK" if (game.choice, game.length) == SKUNK else "",
    )


def fate_of(ended: Round) -> str:
    """What became of those who were still standing."""
    if ended.bust is None:
        return _("The round was ended before a bust, so everyone sat down.")
    if ended.bust.penalty >= WHOLE_TOTAL:
        return _("Anyone still standing loses all their points, from every round.")
    if ended.bust.penalty:
        return ngettext(
            "Anyone still standing scores nothing this round, and loses %(count)s point.",
            "Anyone still standing scores nothing this round, and loses %(count)s points.",
            ended.bust.penalty,
        )
    return _("Anyone still standing scores nothing this round.")


def _call(current: Round) -> str:
    if current.bust:
        return fate_of(current)
    if current.rolls:
        return _("Sit down to keep %(total)s, or stay standing.", total=current.total)
    return _("Everybody stand up!")
