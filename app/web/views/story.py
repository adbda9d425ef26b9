"""The opening of a review: who was lucky, who played better, and the move that mattered most."""

from app.analysis.review import Grade, Review
from app.record import Record
from app.web.views import narration
from app.web.views.numbers import counted, points

_EVEN_LUCK = 0.05
"""Less than this is smaller than one ordinary bust, and not worth calling luck."""


def story_of(record: Record, review: Review | None) -> list[str]:
    if not record.moves:
        return ["Nobody has moved yet. Come back after a few turns."]
    names = narration.spoken_names(record.setup)
    if review is None:
        return [_standings(record, names)]
    sentences = [f"{_luck(review, names)}, and {_skill(review, names)}."]
    winner = record.position.winner
    ahead = int(review.account(1).now > 0.5)
    if step := review.turning_point(ahead):
        lead = "The biggest swing so far is" if winner is None else "The game turned on"
        name = names[step.move.seat]
        cause = "busts and " if step.move.bust else ""
        effect = narration.effect_of(step.move)
        sentences.append(f"{lead} move {step.number}, where {name} {cause}{effect}.")
    return sentences


def _luck(review: Review, names: tuple[str, ...]) -> str:
    luck = review.account(0).luck
    if abs(luck) < _EVEN_LUCK:
        return "The luck was about even"
    return f"{names[luck < 0]} was the lucky one"


def _skill(review: Review, names: tuple[str, ...]) -> str:
    costs = [review.account(seat).cost for seat in (0, 1)]
    if max(costs) < 1e-9:
        return "neither player made a wrong choice"
    if abs(costs[0] - costs[1]) < Grade.INACCURACY.value:
        return "the two played equally well"
    return (
        f"{names[costs[1] < costs[0]]} played better, giving up "
        f"{points(min(costs))} percentage points against {points(max(costs))}"
    )


def _standings(record: Record, names: tuple[str, ...]) -> str:
    position = record.position
    best = max(position.totals)
    leaders = [name for name, total in zip(names, position.totals, strict=True) if total == best]
    busts = sum(move.bust for move in record.moves)
    length = f"{counted(len(record.turns), 'turn')} and {counted(busts, 'bust')}"
    if len(leaders) > 1:
        return f"The lead is shared on {best}, after {length}."
    verb = "leads" if position.winner is None else "won"
    return f"{leaders[0]} {verb} with {best}, after {length}."
