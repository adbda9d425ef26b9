"""The rule fields, which the menu and the lab both start from."""

from typing import Any, NamedTuple

from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms.fields.core import UnboundField

from app.analysis.lab.turns import all_in_starter_chance
from app.game.messages import Message
from app.game.rules import FACES
from app.game.variants import CUSTOM, GOALS, PENALTY_POINTS, VARIANTS, Penalties, RuleChoice
from app.web.components.fields import CheckboxField, RadiosField, WholeNumberField
from app.web.text.rule_words import penalty_titles, preset_summaries
from app.web.text.words import _, say

_DEFAULT = RuleChoice()


class RuleHints(NamedTuple):
    variants: dict[str, str]
    with_options: list[str]
    with_bust_face: list[str]
    with_friendly: list[str]
    endings: dict[str, str]
    penalties: dict[str, str]
    doubles_starter_chance: float


def dice_field() -> RadiosField:
    return RadiosField(
        Message("Dice"),
        choices={"app": Message("Dice on the screen"), "own": Message("Real dice")},
        default="app",
        filters=[lambda key: key or "app"],
    )


class RulesForm(FlaskForm):
    rules = RadiosField(
        Message("Rules"),
        choices=lambda: {key: variant.title for key, variant in VARIANTS.items()},
        default=_DEFAULT.variant,
    )
    goal = WholeNumberField(Message("Goal"), GOALS, default=_DEFAULT.goal)
    penalties = RadiosField(
        Message("Penalties"),
        choices=penalty_titles,
        default=_DEFAULT.penalties,
        filters=[lambda key: key or _DEFAULT.penalties],
    )
    double1 = WholeNumberField(
        Message("Double 1 costs"), PENALTY_POINTS, default=_DEFAULT.custom.double1
    )
    double6 = WholeNumberField(
        Message("Double 6 costs"), PENALTY_POINTS, default=_DEFAULT.custom.double6
    )
    single1 = CheckboxField(Message("A single 1 busts too"))
    bust = WholeNumberField(Message("The face that busts"), FACES, default=_DEFAULT.bust)
    friendly = CheckboxField(Message("Friendly double"))
    ending = RadiosField(
        Message("How it ends"),
        choices={"goal": Message("First to the goal"), "round": Message("Finish the round")},
        default=_DEFAULT.ending,
        filters=[lambda key: key or _DEFAULT.ending],
    )

    def __init__(self, formdata: MultiDict[str, str] | None, **values: Any) -> None:
        """`formdata` has no default, because Flask-WTF's would also take JSON and files."""
        super().__init__(formdata, **values)  # type: ignore[no-untyped-call]

    @classmethod
    def field_names(cls) -> list[str]:
        return [name for name in dir(cls) if isinstance(getattr(cls, name), UnboundField)]

    @property
    def hints(self) -> RuleHints:
        return RuleHints(
            variants={key: say(variant.summary) for key, variant in VARIANTS.items()},
            with_options=[key for key, variant in VARIANTS.items() if variant.has_options],
            with_bust_face=[key for key, variant in VARIANTS.items() if variant.has_bust_face],
            with_friendly=[key for key, variant in VARIANTS.items() if variant.has_friendly],
            endings={
                "goal": _("A hold that reaches the goal wins at once."),
                "round": _("Everyone gets as many turns, and the highest total wins."),
            },
            penalties=preset_summaries() | {CUSTOM: _("Set both penalties yourself.")},
            # In standard Doubles it never pays to hold short of the goal, as a test checks with the
            # solver. So a formula gives this chance without a table.
            doubles_starter_chance=all_in_starter_chance(RuleChoice("doubles").rules.odds),
        )

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if not self._is_custom():
            self.double1.excuse()
            self.double6.excuse()
        if not self._has_bust_face():
            self.bust.excuse()
        return not self.errors

    def choice(self) -> RuleChoice:
        """The valid form's rules. Options that do not apply are dropped."""
        variant = VARIANTS[self.rules.data]
        custom = Penalties(self.double1.number, self.double6.number)
        return RuleChoice(
            self.rules.data,
            self.goal.number,
            self.penalties.data if variant.has_options else _DEFAULT.penalties,
            custom if self._is_custom() else _DEFAULT.custom,
            variant.has_options and self.single1.data,
            self.bust.number if variant.has_bust_face else _DEFAULT.bust,
            variant.has_friendly and self.friendly.data,
            self.ending.data,
        )

    def _has_options(self) -> bool:
        return self.rules.data in VARIANTS and VARIANTS[self.rules.data].has_options

    def _has_bust_face(self) -> bool:
        return self.rules.data in VARIANTS and VARIANTS[self.rules.data].has_bust_face

    def _is_custom(self) -> bool:
        return self._has_options() and self.penalties.data == CUSTOM
