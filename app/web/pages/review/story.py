"""The opening of a review: the result, and what the players' books say decided it.

docs/review.md states when each sentence is true.
"""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from app.analysis.review.accuracy import NEGLIGIBLE
from app.analysis.review.books import Grade, Review, Step
from app.analysis.review.skill import Skill, turns_of
from app.evening.game import Game
from app.evening.review import gain_from_changes
from app.web.pages.review.decision import move_link, setup_at
from app.web.text.chances import Wording
from app.web.text.narration import names_in, sentence_for
from app.web.text.words import _, listed, ngettext, sentences

WORTH_TELLING = 0.05
"""A smaller change in a chance is less than one ordinary bust makes."""
EVEN_ACCURACY = 3
"""One close call can make a smaller gap than this."""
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
        _changes(names, [gain_from_changes(review, seat) for seat in range(len(names))]),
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


def _changes(names: Sequence[str], gains: Sequence[float]) -> str:
    if max(map(abs, gains)) < WORTH_TELLING:
        return ""
    name = names[gains.index(max(gains))]
    return _("The changes of players added most to %(name)s’s chance.", name=name)


def _luck(names: Sequence[str], lucks: Sequence[float]) -> str:
    if max(lucks) >= WORTH_TELLING:
        return _("The dice were kindest to %(name)s.", name=names[lucks.index(max(lucks))])
    if min(lucks) <= -WORTH_TELLING:
        return _("The dice were hardest on %(name)s.", name=names[lucks.index(min(lucks))])
    return _("The luck was about even.")


def _choices(names: Sequence[str], costs: Sequence[float], skills: Sequence[Skill]) -> str:
    """Accuracy and cost can disagree, and then nobody is praised."""
    points = {seat: each.points for seat, each in enumerate(skills) if each.points is not None}
    if points and min(points.values()) == 100:
        return _("Nobody made a wrong choice.")
    if len(points) > 1 and (comparison := _comparison(names, costs, points)):
        return comparison
    *_others, second, most = sorted(costs)
    if most - second < CLEAR_COST:
        return ""
    return _("%(name)s had the most to gain from better choices.", name=names[costs.index(most)])


def _comparison(names: Sequence[str], costs: Sequence[float], points: Mapping[int, int]) -> str:
    """`points` has the accuracy of each seat that has had a choice to make."""
    top, least = max(points.values()), min(costs)
    if top - min(points.values()) < EVEN_ACCURACY and max(costs) - least < EVEN_COST:
        everyone = listed((names[seat] for seat in points), "standard")
        return _("%(names)s chose about equally well.", names=everyone)
    cheapest = [seat for seat in points if costs[seat] - least < CLEAR_COST]
    if not cheapest or any(costs[seat] - least > NEGLIGIBLE for seat in cheapest):
        return ""
    if all(points[seat] == top for seat in cheapest):
        return _praise(names, cheapest) if len(cheapest) < len(points) else ""
    most_accurate = [seat for seat in points if points[seat] == top]
    if len(cheapest) > 1 or len(most_accurate) > 1:
        return ""
    return _(
        "%(name)s had the higher accuracy, but %(other)s’s slips cost less.",
        name=names[most_accurate[0]],
        other=names[cheapest[0]],
    )


def _praise(names: Sequence[str], seats: Sequence[int]) -> str:
    if len(seats) == 1:
        sentence = _("%(name)s made the best choices.", name=names[seats[0]])
    else:
        best = listed((names[seat] for seat in seats), "standard")
        sentence = _("%(names)s made the best choices.", names=best)
    for seat in seats:
        sentence = Markup('<span data-praised="%d">%s</span>') % (seat + 1, sentence)
    return sentence
