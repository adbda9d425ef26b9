"""The menu's form."""

from collections.abc import Iterator
from typing import Any

from wtforms import Field, HiddenField, StringField

from app.game import Game
from app.messages import Message
from app.names import BadNameError, clean_name, name_key, tidy_name
from app.setup import SEAT_COUNTS, First, Kind, Seat, Setup
from app.strategies import COMPUTERS
from app.web.pages.menu.view import default_name
from app.web.shared.fields import CheckboxField, MenuField, RadiosField, refuse
from app.web.shared.links import rule_fields
from app.web.shared.rules_form import RulesForm
from app.web.shared.words import _, say

EMPTY = "empty"


def _name(number: int) -> StringField:
    label = Message("Player %(number)s’s name", number=number)
    return StringField(label, default=lambda: default_name(number))


def _seat(number: int) -> MenuField:
    computers = {key: computer.label for key, computer in COMPUTERS.items()}
    return MenuField(
        Message("Seat %(number)s", number=number),
        choices={Kind.HUMAN.value: Message("Human"), **computers, EMPTY: Message("Empty")},
        default=Kind.HUMAN.value if number <= SEAT_COUNTS[0] else EMPTY,
    )


class SetupForm(RulesForm):
    name1, seat1 = _name(1), _seat(1)
    name2, seat2 = _name(2), _seat(2)
    name3, seat3 = _name(3), _seat(3)
    name4, seat4 = _name(4), _seat(4)
    name5, seat5 = _name(5), _seat(5)
    name6, seat6 = _name(6), _seat(6)
    first = RadiosField(
        Message("Who starts"),
        choices={
            First.PLAYER1.value: Message("Player %(number)s", number=1),
            First.RANDOM.value: Message("Random"),
            First.ROTATE.value: Message("Rotate"),
        },
        default=First.PLAYER1.value,
    )
    coach = CheckboxField(Message("Coach"))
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
                refuse(vacant, _("A game needs at least two players."))
            elif Kind.HUMAN not in kinds:
                refuse(self.seat1, _("At least one player must be human."))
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
                refuse(field, say(error.args[0]))
            else:
                if first_use is not field:
                    message = _(
                        "This is the same as Player %(number)s’s name. Choose another.",
                        number=first_use.name.removeprefix("name"),
                    )
                    refuse(field, message)
