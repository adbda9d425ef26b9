"""The strategy lab's form. It travels in the URL, so any state of the lab can be shared."""

from typing import Any

from wtforms import SelectField

from app.analysis.simulation import MAX_GAMES
from app.analysis.strategies import (
    HOLD_TARGETS,
    KEEP_PACE_RULES,
    HoldAt,
    KeepPace,
    Perfect,
    Steady,
    Strategy,
)
from app.rules import Position
from app.variants import GOALS, RuleChoice
from app.web.fields import CheckboxField, WholeNumberField
from app.web.forms import RulesForm, refuse, rule_fields

TOTALS = range(GOALS[-1])
TURN_TOTALS = range(1000)
_STRATEGIES = {
    "perfect": Perfect.title,
    "steady": Steady.title,
    "hold": "Hold at N",
    "pace": KeepPace.title,
}


class LabForm(RulesForm):
    class Meta:
        csrf = False  # It changes nothing, and must work with no cookie.

    score = WholeNumberField("Your total", TOTALS, default=0)
    opponent = WholeNumberField("Opponent’s total", TOTALS, default=0)
    turn = WholeNumberField("Turn total", TURN_TOTALS, default=0)
    hold_at = WholeNumberField("Hold at", HOLD_TARGETS, default=20)
    strategy1 = SelectField("First strategy", choices=_STRATEGIES, default="perfect")
    target1 = WholeNumberField("First N", HOLD_TARGETS, default=25)
    strategy2 = SelectField("Second strategy", choices=_STRATEGIES, default="hold")
    target2 = WholeNumberField("Second N", HOLD_TARGETS, default=20)
    games = WholeNumberField("Games", range(1, MAX_GAMES + 1), default=MAX_GAMES)
    seed = WholeNumberField("Dice seed", range(1_000_000), default=1)
    duel = CheckboxField("Run the duel")

    def validate(self, extra_validators: Any = None) -> bool:
        if self.goal.data in GOALS:
            self.score.allowed = self.opponent.allowed = range(self.goal.number)
        if super().validate(extra_validators) and self.choice() != KEEP_PACE_RULES:
            for field in (self.strategy1, self.strategy2):
                if field.data == "pace":
                    refuse(field, "Keep pace is only for Classic with a goal of 100.")
        return not self.errors

    def position(self) -> Position:
        return Position((self.score.number, self.opponent.number), 0, self.turn.number)

    def strategies(self) -> tuple[Strategy, Strategy]:
        def pick(key: str, target: int) -> Strategy:
            named: dict[str, Strategy] = {
                "perfect": Perfect(),
                "steady": Steady(),
                "hold": HoldAt(target),
                "pace": KeepPace(),
            }
            return named[key]

        return (
            pick(self.strategy1.data, self.target1.number),
            pick(self.strategy2.data, self.target2.number),
        )


def position_fields(choice: RuleChoice, position: Position) -> dict[str, Any]:
    """The fields that open the lab on `position`, from the active seat's side."""
    return rule_fields(choice) | {
        "score": position.total,
        "opponent": position.rival_total,
        "turn": min(position.turn_total, TURN_TOTALS[-1]),
    }
