"""Make it even: the head starts for unequal players, in words."""

from app.analysis.lab.evenest import Estimate
from app.analysis.lab.handicap import Handicap
from app.analysis.lab.strategies import Strategy
from app.evening.player import Player
from app.game.messages import Message
from app.game.setup import Setup
from app.game.strategies import STRATEGIES
from app.web.text.narration import name_of
from app.web.text.numbers import percent
from app.web.text.words import _, ngettext, sentences

BEGINNER_TARGET = 6
EVEN_ENOUGH = 0.04
"""If a seat is further than this from an equal share, the menu says that it is not even."""
SKILLS = {
    "beginner": Message("Beginner"),
    "steady": Message("Steady"),
    "perfect": Message("Perfect"),
}
USUAL_SKILL = "steady"


def skill_of(player: Player) -> str:
    return player.skill if player.skill in SKILLS else USUAL_SKILL


def strategy_of(player: Player) -> Strategy:
    skill = skill_of(player) if player.is_human else player.kind
    return Strategy(skill) if skill in STRATEGIES else Strategy("hold", BEGINNER_TARGET)


def explanation(setup: Setup, handicap: Handicap) -> str:
    points = max(handicap.head_starts)
    names = {"one": name_of(setup, 0), "other": name_of(setup, 1)}
    chances = _(
        "%(one)s should win %(first)s of games, and %(other)s %(second)s.",
        first=percent(handicap.chance),
        second=percent(1 - handicap.chance),
        **names,
    )
    if not points:
        return sentences([_("No head start would make this more even."), chances])
    seat = handicap.head_starts.index(points)
    given = ngettext(
        "%(name)s gets a head start of %(count)s point.",
        "%(name)s gets a head start of %(count)s points.",
        points,
        name=name_of(setup, seat),
    )
    level = 1 - handicap.level_chance if seat else handicap.level_chance
    without = _(
        "Without it, %(name)s would win %(share)s.", name=name_of(setup, seat), share=percent(level)
    )
    is_even = abs(handicap.chance - 0.5) <= EVEN_ENOUGH
    return sentences([given, chances, without, *([] if is_even else [_not_even()])])


def _not_even() -> str:
    return _(
        "This is still not even, and a head start is at most half of the goal. "
        "Try a higher goal, or take turns to start."
    )


def estimate_in_words(setup: Setup, estimate: Estimate) -> str:
    lines = [_("This is an estimate, from thousands of simulated games.")]
    lines += (
        _(
            "%(name)s starts on %(points)s, and should win about %(share)s of games.",
            name=name_of(setup, seat),
            points=points,
            share=percent(share, 0),
        )
        for seat, (points, share) in enumerate(zip(*estimate, strict=True))
    )
    if any(abs(share - 1 / len(setup.seats)) > EVEN_ENOUGH for share in estimate.shares):
        lines.append(_not_even())
    return sentences(lines)
