"""The strategy lab's form. It travels in the URL, so any state of the lab can be shared."""

from typing import Any

from app.analysis.simulation import MAX_GAMES
from app.analysis.strategies import HOLD_TARGETS, Listed
from app.messages import Message
from app.rules import Position
from app.strategies import STRATEGIES
from app.variants import GOALS
from app.web.shared.fields import CheckboxField, MenuField, WholeNumberField, refuse
from app.web.shared.links import TURN_TOTALS
from app.web.shared.rule_words import strategy_summaries
from app.web.shared.rules_form import RulesForm
from app.web.shared.words import _

TOTALS = range(GOALS[-1])


def _strategies() -> dict[str, str]:
    return {key: entry.title for key, entry in STRATEGIES.items()}


class LabForm(RulesForm):
    class Meta:
        csrf = False  # It changes nothing, and must work with no cookie.

    score = WholeNumberField(Message("Your total"), TOTALS, default=0)
    opponent = WholeNumberField(Message("Opponent’s total"), TOTALS, default=0)
    turn = WholeNumberField(Message("Turn total"), TURN_TOTALS, default=0)
    hold_at = WholeNumberField(Message("Hold at"), HOLD_TARGETS, default=20)
    strategy1 = MenuField(Message("First strategy"), choices=_strategies, default="perfect")
    target1 = WholeNumberField(Message("First N"), HOLD_TARGETS, default=25)
    strategy2 = MenuField(Message("Second strategy"), choices=_strategies, default="hold")
    target2 = WholeNumberField(Message("Second N"), HOLD_TARGETS, default=20)
    games = WholeNumberField(Message("Games"), range(1, MAX_GAMES + 1), default=MAX_GAMES)
    seed = WholeNumberField(Message("Dice seed"), range(1_000_000), default=1)
    duel = CheckboxField(Message("Run the duel"))

    def validate(self, extra_validators: Any = None) -> bool:
        if self.goal.data in GOALS:
            self.score.allowed = self.opponent.allowed = range(self.goal.number)
        if super().validate(extra_validators):
            for field in (self.strategy1, self.strategy2):
                entry = STRATEGIES[field.data]
                if entry.only_for and entry.only_for != self.choice():
                    message = _(
                        "%(strategy)s is only for %(rules)s with a goal of %(goal)s.",
                        strategy=entry.title,
                        rules=entry.only_for.title,
                        goal=entry.only_for.goal,
                    )
                    refuse(field, message)
        return not self.errors

    @property
    def targeted(self) -> list[str]:
        """The strategies that take a target."""
        return [key for key, entry in STRATEGIES.items() if entry.targeted_title]

    @property
    def summaries(self) -> list[str]:
        return strategy_summaries(STRATEGIES)

    def position(self) -> Position:
        return Position((self.score.number, self.opponent.number), 0, self.turn.number)

    def strategies(self) -> tuple[Listed, Listed]:
        return self._strategy(self.strategy1, self.target1), self._strategy(
            self.strategy2, self.target2
        )

    def _strategy(self, menu: MenuField, target: WholeNumberField) -> Listed:
        return Listed(menu.data, target.number if menu.data in self.targeted else 0)
