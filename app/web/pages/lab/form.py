"""The strategy lab's form. It travels in the URL, so any state of the lab can be shared."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from wtforms import HiddenField, StringField, TextAreaField

from app.analysis.lab.simulation import MAX_GAMES
from app.analysis.lab.strategies import HOLD_TARGETS, ROLL_TARGETS, Limit, Strategy
from app.game.messages import Message
from app.game.names import BadNameError, clean_name, name_key, tidy_name
from app.game.rules import Position
from app.game.strategies import STRATEGIES
from app.game.variants import GOALS
from app.storage import entries as stored
from app.storage.fields import FormatError
from app.web.components.fields import (
    CheckboxField,
    MenuField,
    RadiosField,
    WholeNumberField,
    refuse,
)
from app.web.components.links import TURN_TOTALS
from app.web.components.rules_form import RulesForm
from app.web.pages.lab import entries as lists
from app.web.pages.lab.experiment import THROWS
from app.web.pages.lab.strategy_words import UnreadableError, formula_in
from app.web.text.rule_words import strategy_summaries
from app.web.text.words import _, say

TOTALS = range(GOALS[-1])
ENTRANTS = range(1, 9)
SEEDS = range(1_000_000)
NOBODY = "none"
_A_FORMULA = "21 + (rival - me) / 8"


def _strategies() -> dict[str, str]:
    return {key: entry.title for key, entry in STRATEGIES.items()}


def _plans() -> dict[str, str]:
    listed = {key: title for key, title in _strategies().items() if key != "formula"}
    return {NOBODY: Message("None")} | listed


def _entrant(number: int, key: str = NOBODY, target: int = 20) -> tuple[Any, Any, Any]:
    return (
        StringField(Message("Name %(number)s", number=number), default=""),
        MenuField(Message("Strategy %(number)s", number=number), choices=_plans, default=key),
        WholeNumberField(Message("N %(number)s", number=number), HOLD_TARGETS, default=target),
    )


class Pick(NamedTuple):
    """The fields that choose one strategy."""

    menu: MenuField
    target: WholeNumberField
    name: StringField | None = None
    formula: StringField | None = None

    @property
    def takes_target(self) -> bool:
        return self.menu.data in STRATEGIES and STRATEGIES[self.menu.data].takes_target

    @property
    def strategy(self) -> Strategy:
        if self.formula and self.menu.data == "formula":
            return formula_in(self.formula.data or "", None)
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
    formula1 = StringField(Message("First formula"), default=_A_FORMULA)
    strategy2 = MenuField(Message("Second strategy"), choices=_strategies, default="hold")
    target2 = WholeNumberField(Message("Second N"), HOLD_TARGETS, default=20)
    formula2 = StringField(Message("Second formula"), default=_A_FORMULA)
    games = WholeNumberField(Message("Games"), range(1, MAX_GAMES + 1), default=MAX_GAMES)
    seed = WholeNumberField(Message("Dice seed"), SEEDS, default=1)
    duel = CheckboxField(Message("Run the duel"))
    entries = TextAreaField(Message("Entries"), default="")
    packed = HiddenField(default="")
    """The entries as an address holds them."""
    column = StringField(Message("Which column holds the strategies?"), default="")
    name1, plan1, n1 = _entrant(1, "hold", 10)
    name2, plan2, n2 = _entrant(2, "hold", 20)
    name3, plan3, n3 = _entrant(3, "rolls", 3)
    name4, plan4, n4 = _entrant(4)
    name5, plan5, n5 = _entrant(5)
    name6, plan6, n6 = _entrant(6)
    name7, plan7, n7 = _entrant(7)
    name8, plan8, n8 = _entrant(8)

    reading = lists.Reading([], [], [])
    """The tournament's list, once the form has been checked."""
    columns: Mapping[str, str] = {}
    """Those to choose from, if the list leaves a doubt."""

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
        return (
            Pick(self.strategy1, self.target1, formula=self.formula1),
            Pick(self.strategy2, self.target2, formula=self.formula2),
        )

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

    def _check(self, pick: Pick) -> None:
        if not pick.takes_target:
            pick.target.excuse()
        if pick.formula and pick.menu.data == "formula":
            try:
                formula_in(pick.formula.data or "", self.goal.number_or_default)
            except UnreadableError as error:
                refuse(pick.formula, error.args[0])

    def _check_entrants(self) -> None:
        try:
            self.reading = lists.judged(self._lines(), self.goal.number_or_default)
            if (count := len(self.reading.entrants)) > lists.MOST:
                raise lists.too_many(count)
            if len(stored.pack(self.reading.lines)) > stored.MAX_LENGTH:
                refuse(self.entries, _("This list is too long for a link. Leave some lines out."))
            elif count < 2 and not self.has_bad_rows:
                refuse(self.entries, _("A tournament needs at least two strategies."))
        except FormatError:
            refuse(self.entries, _("This address was cut short, so its entries cannot be read."))
        except UnreadableError as error:
            refuse(self.entries, error.args[0])
        except lists.WhichColumnError as error:
            self.columns = error.labels
            refuse(self.column, _("More than one column could. Choose the right one."))
        if not self.entries.raw_data:
            self.entries.data = lists.write_entries(self.reading.lines)

    def _lines(self) -> list[stored.Line]:
        if self.entries.raw_data:
            return lists.lines_in(self.entries.data or "", self.column.data or "")
        if self.packed.data:
            if len(lines := stored.unpack(self.packed.data)) > lists.MOST_LINES:
                raise lists.too_many(len(lines))
            return lines
        self._check_rows()
        entered = (x for x in self.rows if x.menu.data != NOBODY and not self.has_bad_rows)
        return lists.lines_of((_name_in(each), each.strategy) for each in entered)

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
        if sum(each.menu.data != NOBODY for each in self.rows) < 2:
            vacant = next(each.menu for each in self.rows if each.menu.data == NOBODY)
            refuse(vacant, _("A tournament needs at least two strategies."))


def _name_in(pick: Pick) -> str:
    return tidy_name(pick.name.data or "") if pick.name else ""
