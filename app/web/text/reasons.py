"""Why a choice is the better one. docs/review.md states when each sentence is true."""

from app.analysis.solver.estimate import sprint_chances
from app.analysis.solver.table import Chances
from app.game.rules import Action, Odds, Position, Rules, hold_loses, hold_wins
from app.web.text.words import _

COULD_WIN_SOON = 0.2
"""The least chance of reaching the goal in one turn at which a rival is a threat."""


def reason_for(chances: Chances, rules: Rules, position: Position) -> str:
    odds, turn, rival = rules.odds, position.turn_total, position.rival_total
    reach, pays = position.total + turn, _points_from_a_roll(odds, position) > 0
    places = {"turn": turn, "reach": reach, "rival": rival}
    if hold_wins(rules, position):
        return _("Holding wins the game at once.")
    if hold_loses(rules, position):
        return _("This is your last turn, and %(reach)s does not beat %(rival)s.", **places)
    if chances.best is Action.HOLD:
        if not pays:
            return _("With %(turn)s at stake, one more roll gains nothing on average.", **places)
        return _("Stopping on %(reach)s is worth more here than one more roll.", **places)
    if not turn:
        return _("A pass gives the whole turn away.")
    if reach >= rules.goal:
        return _("A rival still has a last turn, so it pays to get further ahead.")
    if sprint_chances(odds)[rival] >= COULD_WIN_SOON and chances.hold < 0.5:
        return _(
            "A rival on %(rival)s could win soon, so stopping on %(reach)s is not enough.", **places
        )
    if pays:
        return _("With %(turn)s at stake, one more roll adds points on average.", **places)
    if reach < rival:
        return _("Holding would still leave you behind, on %(reach)s against %(rival)s.", **places)
    return _("At these totals, one more roll is still worth risking %(turn)s for.", **places)


def _points_from_a_roll(odds: Odds, position: Position) -> int:
    """What all the possible rolls add or take, with their penalties, summed."""
    gained = sum(ways * points for points, ways in odds.gains)
    penalties = sum(ways * min(penalty, position.total) for penalty, ways in odds.busts)
    return gained - penalties - odds.bust_rolls * position.turn_total
