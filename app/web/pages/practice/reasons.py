"""Why a choice is the better one, in a sentence that is true of its position."""

from app.analysis.skill import is_chased
from app.rules import Action, Position, Rules, hold_wins
from app.web.shared.words import _


def reason_for(best: Action, rules: Rules, position: Position) -> str:
    turn, rival = position.turn_total, position.rival_total
    reach, pays = position.total + turn, turn < rules.odds.break_even
    places = {"turn": turn, "reach": reach, "rival": rival}
    if hold_wins(rules, position):
        return _("Holding wins the game at once.")
    if best is Action.HOLD:
        if not pays:
            return _("With %(turn)s at stake, one more roll gains nothing on average.", **places)
        return _("Being safe on %(reach)s is worth more here than one more roll.", **places)
    if not turn:
        return _("A pass gives the whole turn away.")
    if is_chased(position, rules.odds):
        return _(
            "A rival on %(rival)s could win soon, so stopping on %(reach)s is not enough.", **places
        )
    if pays:
        return _("With only %(turn)s at stake, one more roll adds points on average.", **places)
    if reach < rival:
        return _("Holding would still leave you behind, on %(reach)s against %(rival)s.", **places)
    return _("At these totals, one more roll is still worth risking %(turn)s for.", **places)
