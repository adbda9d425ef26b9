"""The menu's form."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict
from wtforms import HiddenField, StringField

from app.evening import menu
from app.evening.game import Game
from app.evening.player import DEFAULT_NUMBERS, Player
from app.game.messages import Message
from app.game.names import BadNameError, clean_name, name_key, tidy_name
from app.game.setup import HUMAN, SEAT_COUNTS, First
from app.game.strategies import COMPUTERS
from app.game.variants import GOALS
from app.web.components.fields import (
    CheckboxField,
    MenuField,
    RadiosField,
    WholeNumberField,
    refuse,
)
from app.web.components.links import fixed_fields, rule_fields, setup_fields
from app.web.components.rules_form import RulesForm, dice_field
from app.web.pages.menu import summary
from app.web.pages.menu.even import SKILLS, USUAL_SKILL, skill_of
from app.web.pages.menu.summary import Part
from app.web.text.words import _, say

EMPTY = "empty"
QUICK_GOAL = GOALS[0]
UNSHARED = "reset", "replaces", "linked", "shown"
_PERSONAL = "name", "new", "plays"
"""Fields whose names start like this say who the players are, so a link leaves them out."""


def _name(number: int) -> StringField:
    label = Message("Player %(number)s’s name", number=number)
    return StringField(label, default="")


def _start(number: int) -> WholeNumberField:
    return WholeNumberField(_start_label(number), range(GOALS[-1]), default=0)


def _start_label(number: int) -> Message:
    return Message("Player %(number)s starts on", number=number)


def _new() -> HiddenField:
    """The script sets it once the row's player is removed, so that the next one is a newcomer."""
    return HiddenField(default="")


def _skill(number: int) -> MenuField:
    return MenuField(_skill_label(number), choices=SKILLS, default=USUAL_SKILL)


def _skill_label(number: int) -> Message:
    return Message("Player %(number)s’s skill", number=number)


def _seat(number: int) -> MenuField:
    computers = {key: computer.label for key, computer in COMPUTERS.items()}
    return MenuField(
        Message("Seat %(number)s", number=number),
        choices={HUMAN: Message("Person"), **computers, EMPTY: Message("Nobody")},
        default=HUMAN if number <= SEAT_COUNTS[0] else EMPTY,
    )


class Row(NamedTuple):
    """The fields of one seat."""

    number: int
    name: StringField
    seat: MenuField
    start: WholeNumberField
    new: HiddenField
    plays: MenuField

    @property
    def is_filled(self) -> bool:
        return self.seat.data != EMPTY and not self.seat.errors

    @property
    def is_human(self) -> bool:
        return bool(self.seat.data == HUMAN)

    @property
    def choice(self) -> menu.Row:
        """A default name means the same in the reader's language as in English."""
        name = tidy_name(self.name.data or "")
        name = next((each for each in DEFAULT_NUMBERS if say(each) == name), name)
        start = self.start.number if not self.start.errors else 0
        return menu.Row(self.number, name, self.seat.data, start, self.new.data == "y")


class SetupForm(RulesForm):
    name1, seat1, start1, new1, plays1 = _name(1), _seat(1), _start(1), _new(), _skill(1)
    name2, seat2, start2, new2, plays2 = _name(2), _seat(2), _start(2), _new(), _skill(2)
    name3, seat3, start3, new3, plays3 = _name(3), _seat(3), _start(3), _new(), _skill(3)
    name4, seat4, start4, new4, plays4 = _name(4), _seat(4), _start(4), _new(), _skill(4)
    name5, seat5, start5, new5, plays5 = _name(5), _seat(5), _start(5), _new(), _skill(5)
    name6, seat6, start6, new6, plays6 = _name(6), _seat(6), _start(6), _new(), _skill(6)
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
    dice = dice_field()
    apart = CheckboxField(Message("Someone on another phone"))
    reset = CheckboxField(Message("Set everyone’s wins to 0"))
    linked = HiddenField(default="")
    shown = HiddenField(default="")
    """Each row's head start and skill as the menu opened. Left so, they follow their player."""
    replaces = HiddenField(default="")
    """The seed of the game that was running when the menu opened, or "none"."""

    @classmethod
    def showing(cls, game: Game | None) -> "SetupForm":
        if game is None:
            return cls(formdata=None, replaces="none")
        values = setup_fields(game) | _names(game.players) | _skills(game.players)
        form = cls(formdata=None, data=values, replaces=game.seed)
        form.shown.data = " ".join(f"{row.start.data}:{row.plays.data}" for row in form.rows)
        return form

    @classmethod
    def from_link(cls, fields: MultiDict[str, str], game: Game | None) -> "SetupForm":
        """What the link leaves out is the default, but people who are seated keep their names."""
        names = _names(game.players) | _skills(game.players) if game else {}
        for number, seat in enumerate(game.setup.seats if game else (), 1):
            if not seat.is_human or fields.get(f"seat{number}", HUMAN) != HUMAN:
                del names[f"name{number}"], names[f"plays{number}"]
        values = {
            **names,
            **fields.to_dict(),
            "linked": "y",
            "replaces": game.seed if game else "none",
        }
        return cls(MultiDict(values), meta={"csrf": False})

    @property
    def rows(self) -> list[Row]:
        return [
            Row(number, *(getattr(self, f"{part}{number}") for part in Row._fields[1:]))
            for number in range(1, SEAT_COUNTS[-1] + 1)
        ]

    @property
    def filled(self) -> list[Row]:
        return [row for row in self.rows if row.is_filled]

    @property
    def is_a_pair(self) -> bool:
        """Whether the second seat alone decides between playing together and the computer."""
        return [row.number for row in self.filled] == [1, 2] and self.rows[0].is_human

    @property
    def rules_summary(self) -> list[Part]:
        return summary.rules_summary(self.data)

    @property
    def start_summary(self) -> list[Part]:
        has_starts = any(row.start.data for row in self.filled)
        return summary.start_summary(self.data | {"starts": has_starts})

    @property
    def has_rule_errors(self) -> bool:
        return any(name in RulesForm.field_names() and name != "goal" for name in self.errors)

    @property
    def has_start_errors(self) -> bool:
        return any(str(name).startswith(("first", "start", "plays", "res")) for name in self.errors)

    @property
    def help_fields(self) -> dict[str, Any]:
        """For How to play, which otherwise describes the running game."""
        return {} if self.rules.raw_data is None else self.link_fields

    @property
    def link_fields(self) -> dict[str, Any]:
        """The settings that differ from the defaults. No name is among them."""
        names = (name for name in self.field_names() if name not in UNSHARED)
        fields = (self[name] for name in names if not name.startswith(_PERSONAL))
        changed = (field for field in fields if field.data and field.data != field.default)
        values = {field.name: "y" if field.data is True else field.data for field in changed}
        zeros = (self.double1, self.double6)
        return {"rules": self.rules.data} | values | {f.name: 0 for f in zeros if f.data == 0}

    def validate(self, extra_validators: Any = None, seated: Sequence[Player] = ()) -> bool:
        for row in self.rows if self.goal.data in GOALS else ():
            row.start.allowed = range(self.goal.number)
        super().validate(extra_validators)
        self._check_names(seated)
        for row in self.rows:
            if not row.is_filled:
                row.start.excuse()
            elif row.start.errors and row.start.number in GOALS:
                refuse(row.start, _("Lower it, raise the goal, or press Make it even."))
        if not any(row.seat.errors for row in self.rows):
            if len(self.filled) < SEAT_COUNTS[0]:
                vacant = next(row.seat for row in self.rows if not row.is_filled)
                refuse(vacant, _("A game needs at least two players."))
            elif not any(row.is_human for row in self.filled):
                refuse(self.seat1, _("At least one player must be human."))
            elif self.apart.data and sum(row.is_human for row in self.filled) < SEAT_COUNTS[0]:
                refuse(self.apart, _("Playing apart needs at least two people."))
        return not self.errors

    def validate_against(self, game: Game) -> bool:
        """Whether the valid form could be saved into `game`."""
        chosen = rule_fields(self.choice()) | {"dice": self.dice.data}
        chosen |= {"apart": "y"} if self.apart.data else {}
        playing = fixed_fields(game.setup)
        changed = [name for name in chosen | playing if chosen.get(name) != playing.get(name)]
        message = _(
            "Changing this needs a new game. Press Complete to start one, "
            "or change it back and press Save."
        )
        own = {"goal", "ending", "dice", "apart"}
        for name in {each if each in own else "rules" for each in changed}:
            refuse(self[name], message)
        return not changed

    def choices(self) -> menu.Choices:
        """What the valid form asks for. Empty seats close up."""
        rows, first = tuple(map(self._choice_in, self.filled)), First(self.first.data)
        switches = self.coach.data, self.reset.data, self.dice.data == "own"
        return menu.Choices(rows, self.choice(), first, *switches)

    def settle(self, players: Sequence[Player], head_starts: Sequence[int]) -> None:
        """Fills in what these players bring with them. From now on, the rows mean what they say."""
        for row, player, points in zip(self.filled, players, head_starts, strict=True):
            row.start.data, row.plays.data = points, skill_of(player)
        self.shown.data = ""

    def _choice_in(self, row: Row) -> menu.Row:
        choice, shown = row.choice, dict(enumerate((self.shown.data or "").split(), 1))
        start, _colon, skill = shown.get(row.number, "").partition(":")
        start = "0" if shown and choice.added else start
        plays = self._skill_field(row)
        is_chosen = plays.raw_data and plays.data != skill
        return choice._replace(
            start_was_typed=str(choice.start) != start,
            skill=plays.data.removeprefix(USUAL_SKILL) if is_chosen else None,
        )

    def _skill_field(self, row: Row) -> MenuField:
        """A form with only `plays1` and `plays2` gives them to the filled rows in order."""
        has_all = any(each.plays.raw_data for each in self.rows[2:])
        return row.plays if has_all else self.rows[self.filled.index(row)].plays

    def label_rows(self, default_names: Sequence[str]) -> None:
        """Once Player 1 has left, the first row is Player 2, and its label must say so."""
        for row, name in zip(self.rows, default_names, strict=True):
            row.start.label.text = _start_label(DEFAULT_NUMBERS[name])
            row.plays.label.text = _skill_label(DEFAULT_NUMBERS[name])

    def stands_for(self, game: Game | None) -> bool:
        """Whether the rows are the seats of `game`. Those of a menu from a link are nobody's."""
        return game is not None and self.replaces.data in {"", game.seed} and not self.linked.data

    def _check_names(self, seated: Sequence[Player]) -> None:
        """An empty name clashes with nothing, as it becomes a default that nobody else has."""
        taken: dict[str, Row] = {}
        for row in self.filled:
            name = menu.own_name(row.choice, seated)
            if not (name or (row.is_human and row.name.data)):
                continue
            try:
                first_use = taken.setdefault(name_key(clean_name(name)), row)
            except BadNameError as error:
                refuse(row.name, say(error.args[0]))
            else:
                if first_use is not row:
                    message = _(
                        "This is the same as Player %(number)s’s name. Choose another.",
                        number=first_use.number,
                    )
                    refuse(row.name, message)


def _skills(players: Sequence[Player]) -> dict[str, str]:
    return {f"plays{number}": skill_of(player) for number, player in enumerate(players, 1)}


def _names(players: Sequence[Player]) -> dict[str, str]:
    return {f"name{number}": player.name for number, player in enumerate(players, 1)}
