"""The opening of a review: the result, and what the players' books say decided it.

docs/review.md states when each sentence is true.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from markupsafe import Markup

from app.analysis.review.accuracy import NEGLIGIBLE
from app.analysis.review.books import Grade, Review, Step
from app.analysis.review.skill import Skill, turns_of
from app.evening.game import Game
from app.evening.review import gain_from_changes
from app.evening.stretch import Change, events_between
from app.web.pages.review.decision import move_link, setup_at
from app.web.text import endings
from app.web.text.chances import Wording
from app.web.text.narration import marked_name, names_in, sentence_for
from app.web.text.numbers import ungrouped
from app.web.text.words import _, listed, ngettext, sentences

WORTH_TELLING = 0.05
"""A smaller change in a chance is less than one ordinary bust makes."""
EVEN_COST = Grade.MISTAKE.value
CLEAR_COST = Grade.INACCURACY.value


def result_of(game: Game, review: Review) -> str:
    if not review.steps:
        return _("Nobody has moved yet. Come back after a few turns.")
    totals = game.position.totals
    best = max(totals)
    leader = totals.index(best) if game.position.winner is None else game.position.winner
    places = {"total": best, "name": names_in(game)[leader]}
    if not game.is_over and totals.count(best) > 1:
        return _("The lead is shared, on %(total)s.", total=best)
    if not game.is_over:
        return _("%(name)s leads with %(total)s.", **places)
    if totals.count(best) > 1:
        return endings.story_of(game.setup, game.position)
    if not game.starts_at_opening or len(game.stretches) > 1:
        return _("%(name)s won with %(total)s.", **places)
    return ngettext(
        "%(name)s won with %(total)s, in %(count)s turn.",
        "%(name)s won with %(total)s, in %(count)s turns.",
        len(turns_of(review, leader)),
        **places,
    )


def story_of(game: Game, review: Review, skills: Sequence[Skill]) -> str:
    """A sentence for each line of the books that is worth telling."""
    if not review.steps:
        return ""
    names = names_in(game)
    accounts = [review.account(seat) for seat in range(len(names))]
    lines = [
        _start(game, [each.start for each in accounts]),
        *_arrivals(game),
        _changes(game, review),
        _luck(names, [each.luck for each in accounts]),
        _choices(names, [each.cost for each in accounts], skills),
    ]
    return sentences(filter(None, lines))


def key_move(game: Game, review: Review) -> Step | None:
    winner = game.position.winner
    return review.biggest_swing() if winner is None else review.decider(winner)


def turning_point_of(game: Game, review: Review, address: str) -> str:
    if (key := key_move(game, review)) is None:
        return ""
    move = move_link(address, key.number)
    if (winner := game.position.winner) is None:
        pointer = _("The biggest swing so far came on %(move)s.", move=move)
    elif max(before := review.shares[key.number - game.folded - 1]) > before[winner]:
        pointer = _("The game turned on %(move)s.", move=move)
    else:
        name = names_in(game)[winner]
        pointer = _("%(name)s pulled further ahead on %(move)s.", name=name, move=move)
    return sentences([pointer, sentence_for(setup_at(game, key), key.move)])


def _start(game: Game, chances: Sequence[float]) -> str:
    """The books open at the first move on record, so seatings before that do not count."""
    first = next(each for each in game.stretches if each.record.codes)
    totals, players = first.record.start.totals, game.in_cast(first)
    names, wording = names_in(game), Wording.throughout(game)
    favourite = chances.index(max(chances))
    places = {"name": names[favourite], "chance": wording.chance(chances[favourite])}
    is_clear = chances[favourite] >= 1 / len(totals) + WORTH_TELLING
    ahead = {player: total for player, total in zip(players, totals, strict=True) if total}
    if not game.starts_at_opening:
        partway = _(
            "Where this record starts, %(name)s had the best chance, at %(chance)s.", **places
        )
        return partway if is_clear else ""
    if len(ahead) > 1:
        return _("After the head starts, %(name)s had the best chance, at %(chance)s.", **places)
    if ahead:
        player, points = ahead.popitem()
        return _(
            "With a head start of %(points)s, %(name)s’s chance began at %(chance)s.",
            points=points,
            name=names[player],
            chance=wording.chance(chances[player]),
        )
    if is_clear and favourite == players[first.record.start.active]:
        return _("Going first, %(name)s began with the best chance, at %(chance)s.", **places)
    return ""


def _arrivals(game: Game) -> Iterator[str]:
    for before, after in pairwise(game.stretches):
        for event in events_between(before, after) if after.record.folded > game.folded else ():
            if event.change is Change.JOIN:
                yield _(
                    "%(name)s joined after move %(number)s, on a total of %(total)s.",
                    name=marked_name(event.player.called),
                    number=ungrouped(after.record.folded),
                    total=event.total,
                )


def _changes(game: Game, review: Review) -> str:
    """A latecomer's chance rises from nothing, which is no gain worth telling."""
    first = next(each for each in game.stretches if each.record.codes)
    gain, player = max((gain_from_changes(review, x), x) for x in game.in_cast(first))
    if gain < WORTH_TELLING:
        return ""
    return _("The changes of players added to %(name)s’s chance.", name=names_in(game)[player])


def _luck(names: Sequence[str], lucks: Sequence[float]) -> str:
    if max(lucks) >= WORTH_TELLING:
        return _("The dice were kindest to %(name)s.", name=names[lucks.index(max(lucks))])
    if min(lucks) <= -WORTH_TELLING:
        return _("The dice were hardest on %(name)s.", name=names[lucks.index(min(lucks))])
    return _("The luck was about even.")


def _choices(names: Sequence[str], costs: Sequence[float], skills: Sequence[Skill]) -> str:
    """Only those who had a real choice are compared, and nobody who slipped is praised."""
    tested = [seat for seat, skill in enumerate(skills) if skill.had_a_real_choice]
    if not tested:
        return _("Nobody had a real choice to make.")
    if max(costs) <= NEGLIGIBLE:
        return _("Nobody made a wrong choice.")
    ranked = sorted(tested, key=costs.__getitem__)
    least, most = costs[ranked[0]], costs[ranked[-1]]
    if len(tested) > 1 and most - least < EVEN_COST:
        everyone = listed((names[seat] for seat in tested), "standard")
        return _("The choices of %(names)s cost about the same.", names=everyone)
    best = [seat for seat in tested if costs[seat] - least < CLEAR_COST]
    if len(best) < len(tested) and all(
        _is_clean(skills[seat], costs[seat] - least) for seat in best
    ):
        return _praise(names, best)
    if most - sorted(costs)[-2] < CLEAR_COST:
        return ""
    return _("%(name)s had the most to gain from better choices.", name=names[ranked[-1]])


def _is_clean(skill: Skill, excess: float) -> bool:
    return skill.clean_turns == skill.turns and excess <= NEGLIGIBLE


def _praise(names: Sequence[str], seats: Sequence[int]) -> str:
    if len(seats) == 1:
        sentence = _("%(name)s made the best choices.", name=names[seats[0]])
    else:
        best = listed((names[seat] for seat in seats), "standard")
        sentence = _("%(names)s made the best choices.", names=best)
    for seat in seats:
        sentence = Markup('<span data-praised="%d">%s</span>') % (seat + 1, sentence)
    return sentence
