"""Each person's wins and losses against each computer."""

from collections.abc import Callable, Mapping
from statistics import fmean
from typing import NamedTuple

from app.evening.evening import Evening
from app.evening.player import Player, computer
from app.evening.rivalry import WON, Opening, Rivalries, Rivalry
from app.game.strategies import COMPUTERS
from app.web.components.links import rule_fields, setup_fields
from app.web.text.narration import marked_name
from app.web.text.numbers import decimal, percent
from app.web.text.words import _, ngettext

RUN_TO_MOVE_UP = 3
"""After this many wins in a row, the next level is suggested."""
NEARLY_SURE = 0.9
"""Above this chance, as with a large head start, it would be odd to say "even perfect play"."""

Chance = Callable[[str, Opening], float | None]
"""Gives perfect play's chance against a level, or None if the server is too busy to say."""


class Challenge(NamedTuple):
    name: str
    menu_fields: Mapping[str, object]


class Score(NamedTuple):
    rivalry: Rivalry
    title: str
    run: str
    par: str
    challenge: Challenge | None


def scores_of(evening: Evening, chance: Chance) -> list[Score]:
    people = evening.players()
    return [
        Score(
            rivalry=each,
            title=_(
                "%(name)s against %(computer)s",
                name=marked_name(people[each.person].called),
                computer=marked_name(computer(each.level).called),
            ),
            run=_run(each.run),
            par=_par(each, chance),
            challenge=_challenge(evening, each, evening.rivalries[:index]),
        )
        for index, each in enumerate(evening.rivalries)
    ]


def _run(run: str) -> str:
    if run.endswith(WON):
        return ngettext("Won the last game.", "Won the last %(count)s games.", len(run))
    return ngettext("Lost the last game.", "Lost the last %(count)s games.", len(run))


def _par(rivalry: Rivalry, chance: Chance) -> str:
    known = {each: chance(rivalry.level, each) for each in rivalry.openings}
    chances = [each for each in known.values() if each is not None]
    if not chances or len(chances) < len(known):
        return ""
    games, share = rivalry.won + rivalry.lost, fmean(chances, list(rivalry.openings.values()))
    if games == 1:
        return _("Even perfect play loses %(share)s of games like it.", share=percent(1 - share, 0))
    wins = decimal(games * share)
    if share > NEARLY_SURE:
        return ngettext(
            "Perfect play would expect to win about %(wins)s of %(count)s game like this.",
            "Perfect play would expect to win about %(wins)s of %(count)s games like these.",
            games,
            wins=wins,
        )
    return ngettext(
        "Even perfect play would expect to win about %(wins)s of %(count)s game like this.",
        "Even perfect play would expect to win about %(wins)s of %(count)s games like these.",
        games,
        wins=wins,
    )


def _challenge(evening: Evening, rivalry: Rivalry, since: Rivalries) -> Challenge | None:
    """The same game against the next level, unless the person has `since` moved up already."""
    person, levels = evening.players()[rivalry.person], list(COMPUTERS)
    harder = levels[levels.index(rivalry.level) + 1 :]
    has_moved_up = any(each.person == person.id and each.level in harder for each in since)
    if has_moved_up or not (harder and rivalry.run.endswith(WON * RUN_TO_MOVE_UP)):
        return None
    fields = _last_fields(evening, rivalry, person)
    seat = "seat1" if fields.get("seat1") == rivalry.level else "seat2"
    return Challenge(marked_name(COMPUTERS[harder[0]].name), fields | {seat: harder[0]})


def _last_fields(evening: Evening, rivalry: Rivalry, person: Player) -> dict[str, object]:
    """The menu of their last game. Once that has left the list, only its opening is known."""
    pair = {person.id, computer(rivalry.level).id}
    if game := next((each for each in evening.games() if {*each.ids} == pair), None):
        return {f"name{game.ids.index(person.id) + 1}": person.called} | setup_fields(game)
    fields: dict[str, object] = {"name1": person.called, "seat2": rivalry.level}
    for last in [*rivalry.openings][-1:]:
        fields |= rule_fields(last.choice) | {"start1": last.totals[0], "start2": last.totals[1]}
    return fields
