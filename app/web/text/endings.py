"""How a game is ending, or has ended, in plain words."""

from collections.abc import Iterable

from app.game.rules import Position, still_to_play, total_to_beat
from app.game.setup import Setup
from app.web.text.narration import name_of
from app.web.text.words import _, listed, ngettext, sentences


def story_of(setup: Setup, position: Position) -> str:
    """Empty until somebody has reached the goal."""
    if position.is_over:
        return _why_won(setup, position)
    lead = total_to_beat(setup.rules, position)
    return _last_round(setup, position, lead) if lead else ""


def _last_round(setup: Setup, position: Position, lead: int) -> str:
    there = [seat for seat, total in enumerate(position.totals) if total >= setup.choice.goal]
    to_play = [position.active, *still_to_play(setup.rules, position)]
    reached = ngettext(
        "%(names)s has reached the goal.",
        "%(names)s have reached the goal.",
        len(there),
        names=_names(setup, there),
    )
    to_beat = _("The total to beat is %(total)s.", total=lead)
    return sentences(
        [reached, to_beat, _("Still to play: %(names)s.", names=_names(setup, to_play))]
    )


def _why_won(setup: Setup, position: Position) -> str:
    name, total = name_of(setup, position.active), position.total
    tied = [seat for seat, other in enumerate(position.totals) if other == total]
    if not setup.choice.finishes_the_round:
        return _("%(name)s was first to reach %(goal)s.", name=name, goal=setup.choice.goal)
    if len(tied) == 1:
        return _("%(name)s had the highest total after the last round.", name=name)
    return _(
        "%(names)s tied on %(total)s, and %(name)s wins for getting there first.",
        names=_names(setup, tied),
        total=total,
        name=name,
    )


def _names(setup: Setup, seats: Iterable[int]) -> str:
    return listed((name_of(setup, seat) for seat in seats), "standard")
