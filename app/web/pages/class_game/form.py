"""The menu of the class game."""

from dataclasses import replace
from typing import Any

from app.game.class_game import ROUNDS, ClassGame
from app.game.messages import Message
from app.game.variants import RuleChoice
from app.web.components.fields import CheckboxField, WholeNumberField
from app.web.components.links import rule_fields
from app.web.components.rules_form import RulesForm, dice_field


class ClassForm(RulesForm):
    class Meta:
        csrf = False  # The app checks every POST, and a link that fills the menu in has no token.

    rounds = WholeNumberField(Message("Rounds"), ROUNDS, default=5)
    dice = dice_field()
    guess = CheckboxField(Message("Guess first"))

    @classmethod
    def showing(cls, game: ClassGame | None) -> "ClassForm":
        if game is None:
            return cls(None)
        dice = "own" if game.own_dice else "app"
        return cls(None, data=rule_fields(game.choice), rounds=game.length, dice=dice)

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.goal.excuse()
        return not self.errors

    def game(self, seed: str) -> ClassGame:
        """A class game has no goal."""
        choice = replace(self.choice(), goal=RuleChoice().goal, ending=RuleChoice().ending)
        own_dice = self.dice.data == "own"
        return ClassGame(seed, choice, self.rounds.number, own_dice, guess_first=self.guess.data)
