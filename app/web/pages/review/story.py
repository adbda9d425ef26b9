"""The opening of a review: who was lucky, who chose best, and the move that mattered most."""

from collections.abc import Sequence

from app._evening.game import Game
from app.analysis.review import Review, Step
from app.analysis.skill import Skill, turns_of
from app.web.pages.review.decision import move_link, setup_at
from app.web.shared.narration import names_in, sentence_for
from app.web.shared.words import _, listed, ngettext

EVEN_LUCK = 0.05
"""Less than this is smaller than one ordinary bust, and not worth calling luck."""
EVEN_ACCURACY = 3
"""One close call can make a smaller gap than this."""


def story_of(game: Game, review: Review, skills: Sequence[Skill], address: str) -> list[str]:
    if not review.steps:
        return [_("Nobody has moved yet. Come back after a few turns.")]
    names, key = names_in(game), key_move(game, review)
    lines = [_standing(game, review), _luck(names, review), *_skill(names, skills)]
    if key is None:
        return lines
    move = move_link(address, key.number)
    if not game.is_over:
        lines.append(_("The biggest swing so far came on %(move)s.", move=move))
    else:
        lines.append(_("The game turned on %(move)s.", move=move))
    return [*lines, sentence_for(setup_at(game, key), key.move)]


def key_move(game: Game, review: Review) -> Step | None:
    winner = game.position.winner
    return review.biggest_swing() if winner is None else review.decider(winner)


def _standing(game: Game, review: Review) -> str:
    totals = game.position.totals
    best = max(totals)
    leader = totals.index(best)
    places = {"total": best, "name": names_in(game)[leader]}
    if not game.is_over and totals.count(best) > 1:
        return _("The lead is shared, on %(total)s.", total=best)
    if not game.is_over:
        return _("%(name)s leads with %(total)s.", **places)
    if not game.starts_at_opening:
        return _("%(name)s won with %(total)s.", **places)
    return ngettext(
        "%(name)s won with %(total)s, in %(count)s turn.",
        "%(name)s won with %(total)s, in %(count)s turns.",
        len(turns_of(review, leader)),
        **places,
    )


def _luck(names: Sequence[str], review: Review) -> str:
    lucks = [review.account(seat).luck for seat in range(len(names))]
    if max(lucks) >= EVEN_LUCK:
        return _("The dice were kindest to %(name)s.", name=names[lucks.index(max(lucks))])
    if min(lucks) <= -EVEN_LUCK:
        return _("The dice were hardest on %(name)s.", name=names[lucks.index(min(lucks))])
    return _("The luck was about even.")


def _skill(names: Sequence[str], skills: Sequence[Skill]) -> list[str]:
    """Only those who had a choice to make are compared."""
    judged = {seat: each.points for seat, each in enumerate(skills) if each.points is not None}
    if len(judged) < 2:
        return []
    if min(judged.values()) == 100:
        return [_("Nobody made a wrong choice.")]
    top = max(judged.values())
    best = [names[seat] for seat, each in judged.items() if top - each < EVEN_ACCURACY]
    if len(best) == 1:
        return [_("%(name)s made the best choices.", name=best[0])]
    if len(best) == len(judged):
        return [_("%(names)s chose about equally well.", names=listed(best, "standard"))]
    return [_("%(names)s made the best choices.", names=listed(best, "standard"))]
