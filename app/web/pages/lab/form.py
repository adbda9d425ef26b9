"""The strategy lab's form. It travels in the URL, so any state of the lab can be shared."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from wtforms import HiddenField, StringField, TextAreaField

from app.analysis.lab.simulation import MAX_GAMES
from app.analysis.lab.strategies import HOLD_TARGETS, ROLL_TARGETS, Limit, Strategy
from app.game.messages import Message
from app.game.names import BadNameError, clean_name, name_key, tidy_name
from app.game.rules import Position
from app.game.strategies import STRATEGIES
from app.game.variants import GOALS
from app.web.components.fields import (
    CheckboxField,
    MenuField,
    RadiosField,
    WholeNumberField,
    refuse,
)
from app.web.components.links import TURN_TOTALS
from app.web.components.rules_form import RulesForm
from app.web.pages.lab.entries import entries_in, read_entries, write_entries
from app.web.pages.lab.experiment import THROWS
from app.web.pages.lab.tournament import Entrant
from app.web.text.rule_words import strategy_summaries
from app.web.text.words import _, say

TOTALS = range(GOALS[-1])
ENTRANTS = range(1, 9)
NOBODY = "none"


def _strategies() -> dict[str, str]:
    return {key: entry.title for key, entry in STRATEGIES.items()}


def _entrant(number: int, key: str = NOBODY, target: int = 20) -> tuple[Any, Any, Any]:
    return (
        StringField(Message("Name %(number)s", number=number), default=""),
        MenuField(
            Message("Strategy %(number)s", number=number),
            choices=lambda: {NOBODY: Message("None")} | _strategies(),
            default=key,
        ),
        WholeNumberField(Message("N %(number)s", number=number), HOLD_TARGETS, default=target),
    )


class Pick(NamedTuple):
    """The fields that choose one strategy."""

    menu: MenuField
    target: WholeNumberField
    name: StringField | None = None

    @property
    def takes_target(self) -> bool:
        return self.menu.data in STRATEGIES and STRATEGIES[self.menu.data].takes_target

    @property
    def strategy(self) -> Strategy:
        return Strategy(self.menu.data, self.target.number if self.takes_target else 0)


class LabForm(RulesForm):
    class Meta:
        csrf = False  # The lab's form changes nothing, and must work with no cookie.

    guess = CheckboxField(Message("Guess first"))
    score = WholeNumberField(Message("Your total"), TOTALS, default=0)
    opponent = WholeNumberField(Message("Opponent’s total"), TOTALS, default=0)
    turn = WholeNumberField(Message("Turn total"), TURN_TOTALS, default=0)
    starter = RadiosField(
        Message("Who started the game"),
        choices={"me": Message("You"), "rival": Message("Rival")},
        default="me",
    )
    by = RadiosField(
        Message("When to stop"),
        choices={"points": Message("Hold at N"), "rolls": Message("Roll N times")},
        default="points",
    )
    hold_at = WholeNumberField(Message("Hold at"), HOLD_TARGETS, default=20)
    rolls = WholeNumberField(Message("Number of rolls"), ROLL_TARGETS, default=3)
    throws = WholeNumberField(
        Message("Turns to throw"), range(1, THROWS[-1] + 1), default=THROWS[0]
    )
    strategy1 = MenuField(Message("First strategy"), choices=_strategies, default="perfect")
    target1 = WholeNumberField(Message("First N"), HOLD_TARGETS, default=25)
    strategy2 = MenuField(Message("Second strategy"), choices=_strategies, default="hold")
    target2 = WholeNumberField(Message("Second N"), HOLD_TARGETS, default=20)
    games = WholeNumberField(Message("Games"), range(1, MAX_GAMES + 1), default=MAX_GAMES)
    seed = WholeNumberField(Message("Dice seed"), range(1_000_000), default=1)
    duel = CheckboxField(Message("Run the duel"))
    entries = TextAreaField(Message("Entries"), default="")
    packed = HiddenField(default="")
    """The entries as an address holds them."""
    name1, plan1, n1 = _entrant(1, "hold", 10)
    name2, plan2, n2 = _entrant(2, "hold", 20)
    name3, plan3, n3 = _entrant(3, "rolls", 3)
    name4, plan4, n4 = _entrant(4)
    name5, plan5, n5 = _entrant(5)
    name6, plan6, n6 = _entrant(6)
    name7, plan7, n7 = _entrant(7)
    name8, plan8, n8 = _entrant(8)

    def validate(self, extra_validators: Any = None) -> bool:
        if self.goal.data in GOALS:
            self.score.allowed = self.opponent.allowed = range(self.goal.number)
        if self.ending.data == "round" and self.starter.data == "rival":
            self.opponent.allowed = TURN_TOTALS  # The starter may have passed the goal.
        if self.rolls.raw_data and not self.by.raw_data:
            self.by.data = "rolls"  # A link that gives `rolls` means it instead of `hold_at`.
        for pick in (*self.duellists, *self.rows):
            if pick.menu.data == "rolls":
                pick.target.allowed = ROLL_TARGETS
        super().validate(extra_validators)
        (self.hold_at if self.by.data == "rolls" else self.rolls).excuse()
        for pick in (*self.duellists, *self.rows):
            self._check(pick)
        self._check_entrants()
        return not self.errors

    def are_sound(self, names: Iterable[str] = ()) -> bool:
        """Whether the rules and these fields are right, whatever is wrong with the others."""
        return not any(self[name].errors for name in (*RulesForm.field_names(), *names))

    @property
    def targeted(self) -> list[str]:
        """The strategies that take a target."""
        return [key for key, entry in STRATEGIES.items() if entry.takes_target]

    @property
    def summaries(self) -> list[str]:
        return strategy_summaries(STRATEGIES)

    @property
    def duellists(self) -> tuple[Pick, Pick]:
        return Pick(self.strategy1, self.target1), Pick(self.strategy2, self.target2)

    @property
    def rows(self) -> list[Pick]:
        """The eight entries that an address can give field by field."""
        return [
            Pick(*(getattr(self, f"{part}{number}") for part in ("plan", "n", "name")))
            for number in ENTRANTS
        ]

    def position(self) -> Position:
        return Position((self.score.number, self.opponent.number), 0, self.turn.number)

    def limit(self) -> Limit:
        by_rolls = self.by.data == "rolls"
        return Limit((self.rolls if by_rolls else self.hold_at).number, by_rolls)

    def strategies(self) -> tuple[Strategy, Strategy]:
        return self.duellists[0].strategy, self.duellists[1].strategy

    @property
    def has_bad_rows(self) -> bool:
        return any(field and field.errors for row in self.rows for field in row)

    def entrants(self) -> list[Entrant]:
        if self.entries.raw_data or self.packed.data:
            return read_entries(self.entries.data or "").entrants
        entered = (each for each in self.rows if each.menu.data != NOBODY)
        return [Entrant(_name_in(each), each.strategy) for each in entered]

    def _check(self, pick: Pick) -> None:
        if not pick.takes_target:
            pick.target.excuse()

    def _check_entrants(self) -> None:
        if self.packed.data and not self.entries.raw_data:
            self.entries.data = entries_in(self.packed.data)
        if self.entries.data is None:
            refuse(self.entries, _("This address was cut short, so its entries cannot be read."))
        elif self.entries.raw_data or self.packed.data:
            self._check_lines()
        else:
            self._check_rows()
            self.entries.data = "" if self.has_bad_rows else write_entries(self.entrants())

    def _check_lines(self) -> None:
        entrants, problems = read_entries(self.entries.data or "")
        for problem in problems:
            refuse(self.entries, problem)
        if len(entrants) < 2 and not problems:
            refuse(self.entries, _("A tournament needs at least two strategies."))

    def _check_rows(self) -> None:
        taken = set()
        for pick in self.rows:
            if pick.name is None or not (name := _name_in(pick)):
                continue
            if pick.menu.data == NOBODY:
                refuse(pick.menu, _("Choose a strategy for this name, or clear the name."))
            try:
                if name_key(clean_name(name)) in taken:
                    refuse(pick.name, _("This name is taken. Choose another."))
            except BadNameError as error:
                refuse(pick.name, say(error.args[0]))
            taken.add(name_key(name))
        if len(self.entrants()) < 2:
            vacant = next(each.menu for each in self.rows if each.menu.data == NOBODY)
            refuse(vacant, _("A tournament needs at least two strategies."))


def _name_in(pick: Pick) -> str:
    return tidy_name(pick.name.data or "") if pick.name else ""
