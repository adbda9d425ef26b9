"""The opening of a review: who was lucky, who played better, and the move that mattered most."""

from app.analysis.review import Grade, Review
from app.messages import Message
from app.record import Record
from app.setup import Setup
from app.web.shared.narration import name_of, sentence_for
from app.web.shared.numbers import points, ungrouped
from app.web.shared.words import _, ngettext, say

_EVEN_LUCK = 0.05
"""Less than this is smaller than one ordinary bust, and not worth calling luck."""


def story_of(record: Record, review: Review | None) -> list[str]:
    if not record.moves:
        return [_("Nobody has moved yet. Come back after a few turns.")]
    if review is None:
        return _standings(record)
    setup = record.setup
    return [_luck(setup, review), _skill(setup, review), *_turning_point(record, review)]


def _luck(setup: Setup, review: Review) -> str:
    luck = review.account(0).luck
    if abs(luck) < _EVEN_LUCK:
        return _("The luck was about even.")
    return _("%(name)s was the lucky one.", name=name_of(setup, int(luck < 0)))


def _skill(setup: Setup, review: Review) -> str:
    costs = [review.account(seat).cost for seat in (0, 1)]
    if max(costs) < 1e-9:
        return _("Neither player made a wrong choice.")
    if abs(costs[0] - costs[1]) < Grade.INACCURACY.value:
        return _("The two played equally well.")
    return _(
        "%(name)s played better, giving up %(least)s percentage points against %(most)s.",
        name=name_of(setup, costs.index(min(costs))),
        least=points(min(costs)),
        most=points(max(costs)),
    )


def _turning_point(record: Record, review: Review) -> list[str]:
    step = review.turning_point(int(review.account(1).now > 0.5))
    if step is None:
        return []
    if record.position.winner is None:
        lead = Message("The biggest swing so far is move %(number)s.")
    else:
        lead = Message("The game turned on move %(number)s.")
    return [say(lead, number=ungrouped(step.number)), sentence_for(record.setup, step.move)]


def _standings(record: Record) -> list[str]:
    totals, turns = record.position.totals, len(record.turns)
    places = {"total": max(totals), "name": name_of(record.setup, totals.index(max(totals)))}
    if totals.count(max(totals)) > 1:
        lead = ngettext(
            "The lead is shared on %(total)s, after %(count)s turn.",
            "The lead is shared on %(total)s, after %(count)s turns.",
            turns,
            **places,
        )
    elif record.position.winner is None:
        lead = ngettext(
            "%(name)s leads with %(total)s, after %(count)s turn.",
            "%(name)s leads with %(total)s, after %(count)s turns.",
            turns,
            **places,
        )
    else:
        lead = ngettext(
            "%(name)s won with %(total)s, after %(count)s turn.",
            "%(name)s won with %(total)s, after %(count)s turns.",
            turns,
            **places,
        )
    busts = sum(move.bust for move in record.moves)
    return [lead, ngettext("There was %(count)s bust.", "There were %(count)s busts.", busts)]
