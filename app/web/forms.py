"""The setup menu's form, and the rule fields that it shares with the strategy lab."""

from collections.abc import Iterator
from typing import Any

from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms import Field, HiddenField, RadioField, SelectField, StringField
from wtforms.fields.core import UnboundField

from app.game import Game
from app.names import BadNameError, clean_name, name_key, tidy_name
from app.setup import SEAT_COUNTS, First, Kind, Seat, Setup
from app.variants import CUSTOM, GOALS, PENALTY_POINTS, PRESETS, VARIANTS, Penalties, RuleChoice
from app.web.fields import CheckboxField, WholeNumberField

EMPTY = "empty"
_DEFAULT = RuleChoice()


class RulesForm(FlaskForm):
    rules = RadioField(
        "Rules",
        choices={key: variant.title for key, variant in VARIANTS.items()},
        default=_DEFAULT.variant,
    )
    goal = WholeNumberField("Goal", GOALS, default=_DEFAULT.goal)
    penalties = RadioField(
        "Penalties",
        choices={key: key.title() for key in (*PRESETS, CUSTOM)},
        default=_DEFAULT.penalties,
        filters=[lambda key: key or _DEFAULT.penalties],
    )
    double1 = WholeNumberField("Double 1 costs", PENALTY_POINTS, default=_DEFAULT.custom.double1)
    double6 = WholeNumberField("Double 6 costs", PENALTY_POINTS, default=_DEFAULT.custom.double6)
    single1 = CheckboxField("A single 1 busts too")

    def __init__(self, formdata: MultiDict[str, str] | None, **values: Any) -> None:
        """`formdata` is always named: left to itself, Flask-WTF would also take JSON and files."""
        super().__init__(formdata, **values)  # type: ignore[no-untyped-call]

    @classmethod
    def field_names(cls) -> list[str]:
        return [name for name in dir(cls) if isinstance(getattr(cls, name), UnboundField)]

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if not self._is_custom():
            # They are hidden, so nobody could correct them.
            for field in (self.double1, self.double6):
                if field.errors:
                    field.reset()
                    field.errors = []
        return not self.errors

    def choice(self) -> RuleChoice:
        """The valid form's rules. Options that do not apply are dropped."""
        if not self._has_options():
            return RuleChoice(self.rules.data, self.goal.number)
        custom = Penalties(self.double1.number, self.double6.number)
        return RuleChoice(
            self.rules.data,
            self.goal.number,
            self.penalties.data,
            custom if self._is_custom() else _DEFAULT.custom,
            self.single1.data,
        )

    def _has_options(self) -> bool:
        return self.rules.data in VARIANTS and VARIANTS[self.rules.data].has_options

    def _is_custom(self) -> bool:
        return self._has_options() and self.penalties.data == CUSTOM


def rule_fields(choice: RuleChoice) -> dict[str, Any]:
    """The fields that describe `choice`, for a form or a URL."""
    fields: dict[str, Any] = {"rules": choice.variant, "goal": choice.goal}
    if VARIANTS[choice.variant].has_options:
        fields["penalties"] = choice.penalties
        if choice.penalties == CUSTOM:
            fields |= choice.custom._asdict()
        if choice.single1:
            fields["single1"] = "y"
    return fields


def refuse(field: Field, message: str) -> None:
    field.errors = [*field.errors, message]


def _name(number: int) -> StringField:
    return StringField(f"Player {number}’s name", default=f"Player {number}")


def _seat(number: int) -> SelectField:
    computers = {kind.value: f"Computer: {kind}" for kind in Kind if kind is not Kind.HUMAN}
    return SelectField(
        f"Seat {number}",
        choices={Kind.HUMAN.value: "Human", **computers, EMPTY: "Empty"},
        default=Kind.HUMAN.value if number <= SEAT_COUNTS[0] else EMPTY,
    )


class SetupForm(RulesForm):
    name1, seat1 = _name(1), _seat(1)
    name2, seat2 = _name(2), _seat(2)
    name3, seat3 = _name(3), _seat(3)
    name4, seat4 = _name(4), _seat(4)
    name5, seat5 = _name(5), _seat(5)
    name6, seat6 = _name(6), _seat(6)
    first = RadioField(
        "Who starts",
        choices={
            First.PLAYER1.value: "Player 1",
            First.RANDOM.value: "Random",
            First.ROTATE.value: "Rotate",
        },
        default=First.PLAYER1.value,
    )
    coach = CheckboxField("Coach")
    replaces = HiddenField(default="")
    """The id of the game that was running when the menu opened, or "none"."""

    @classmethod
    def showing(cls, game: Game | None) -> "SetupForm":
        if game is None:
            return cls(formdata=None, replaces="none")
        values = rule_fields(game.setup.choice)
        for number, seat in enumerate(game.setup.seats, 1):
            values |= {f"name{number}": seat.name, f"seat{number}": seat.kind.value}
        first = game.setup.first.value
        return cls(formdata=None, data=values, first=first, coach=game.coach, replaces=game.id)

    @property
    def rows(self) -> list[tuple[Field, Field]]:
        """The name field and the seat field of each of the six seats."""
        return [(self[f"name{n}"], self[f"seat{n}"]) for n in range(1, SEAT_COUNTS[-1] + 1)]

    @property
    def uses_more_seats(self) -> bool:
        return any(seat.data != EMPTY for _, seat in self.rows[SEAT_COUNTS[0] :])

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self._check_names()
        if not any(seat.errors for _, seat in self.rows):
            kinds = [kind for _, _, kind in self._filled()]
            if len(kinds) < SEAT_COUNTS[0]:
                vacant = next(seat for _, seat in self.rows if seat.data == EMPTY)
                refuse(vacant, "A game needs at least two players.")
            elif Kind.HUMAN not in kinds:
                refuse(self.seat1, "At least one player must be human.")
        return not self.errors

    def setup(self) -> Setup:
        """The valid form's setup. Empty seats close up."""
        seats = tuple(Seat(name, kind) for _, name, kind in self._filled())
        return Setup(seats, self.choice(), First(self.first.data))

    def _filled(self) -> Iterator[tuple[Field, str, Kind]]:
        for name, seat in self.rows:
            if seat.data != EMPTY and not seat.errors:
                kind = Kind(seat.data)
                unnamed = kind is not Kind.HUMAN and not name.raw_data
                yield name, "" if unnamed else tidy_name(name.data), kind

    def _check_names(self) -> None:
        taken: dict[str, Field] = {}
        for field, name, kind in self._filled():
            if not name and kind is not Kind.HUMAN:
                continue
            try:
                first_use = taken.setdefault(name_key(clean_name(name)), field)
            except BadNameError as error:
                refuse(field, str(error))
            else:
                if first_use is not field:
                    refuse(field, f"This is the same as {first_use.label.text}. Choose another.")
