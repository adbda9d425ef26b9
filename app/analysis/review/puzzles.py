"""Positions in which to choose between Roll and Hold.

Only `Random.random` is used, as Python promises its sequence for a seed in every version.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from app.analysis.review.books import Grade, Review, Step
from app.analysis.review.skill import margin_of, turns_of
from app.analysis.solver.round_table import table_for
from app.analysis.solver.table import Chances, Table, Tables
from app.game import rules
from app.game.rules import Action, Move, Position, Rules
from app.game.thumb import Rule, Thumb
from app.game.variants import RuleChoice

LEAST_MARGIN, MOST_MARGIN = 0.005, 0.1
"""What the wrong choice costs in a puzzle: enough to be clear, and too little to be obvious."""
MOST_MISTAKES = 5
_LEAST_STAKE = 8
_MOST_TURNS = 3000
"""Then the nearest fit is taken. Under some rules, holding short of the goal is never right."""

Item = TypeVar("Item")


class Puzzle(NamedTuple):
    position: Position
    rolls: Sequence[Move]
    """The turn so far."""
    chances: Chances
    played: Step | None = None
    """What was done, if it comes from a real game."""

    @property
    def margin(self) -> float:
        # Rounded, so that the last bits of one machine's arithmetic cannot change the choice.
        return round(abs(self.chances.roll - self.chances.hold), 7)


class _Kind(NamedTuple):
    answer: Action
    is_plain: bool
    """Whether holding where a roll stops paying gives that answer."""


_PLAIN_ROLL, _BOLD_ROLL = _Kind(Action.ROLL, True), _Kind(Action.ROLL, False)
_PLAIN_HOLD, _EARLY_HOLD = _Kind(Action.HOLD, True), _Kind(Action.HOLD, False)
_MIXES = (
    (_BOLD_ROLL, _BOLD_ROLL, _PLAIN_HOLD, _PLAIN_HOLD, _PLAIN_ROLL),
    (_BOLD_ROLL, _BOLD_ROLL, _PLAIN_HOLD, _PLAIN_HOLD, _PLAIN_HOLD),
    (_BOLD_ROLL, _BOLD_ROLL, _PLAIN_HOLD, _PLAIN_HOLD, _EARLY_HOLD),
    (_BOLD_ROLL, _BOLD_ROLL, _PLAIN_HOLD, _PLAIN_ROLL, _EARLY_HOLD),
)
"""In each, always rolling gets two or three right, and so does the plainest rule."""


@lru_cache(maxsize=64)
def drawn(tables: Tables, choice: RuleChoice, seed: str) -> tuple[Puzzle, ...]:
    """Five positions from games between casual players. The same seed gives the same five."""
    draw, plain = Random(seed), Thumb(choice.rules.odds.break_even)

    def kind_of(puzzle: Puzzle) -> _Kind:
        best = puzzle.chances.best
        return _Kind(best, plain.action(choice.goal, puzzle.position) is best)

    return _five(draw, tables, choice, _pick(draw, _MIXES), kind_of)


@lru_cache(maxsize=64)
def drawn_for(
    tables: Tables, choice: RuleChoice, seed: str, rule: Rule, thumb: Thumb
) -> tuple[Puzzle, ...]:
    """Five that the rule of thumb gets right. Three need that rule, and two show where it ends."""
    draw, goal = Random(seed), choice.goal

    def kind_of(puzzle: Puzzle) -> _Kind | None:
        position, best = puzzle.position, puzzle.chances.best
        needs = thumb.rule_for(goal, position)
        is_apt = thumb.action(goal, position) is best and needs in {Rule.HOLD, rule}
        return _Kind(best, needs is Rule.HOLD) if is_apt else None

    roll = _PLAIN_ROLL if rule is Rule.HOLD else _BOLD_ROLL
    third = _EARLY_HOLD if rule is Rule.PACE else roll
    return _five(draw, tables, choice, (roll, roll, third, _PLAIN_HOLD, _PLAIN_HOLD), kind_of)


def _five(
    draw: Random,
    tables: Tables,
    choice: RuleChoice,
    mix: Sequence[_Kind],
    kind_of: Callable[[Puzzle], _Kind | None],
) -> tuple[Puzzle, ...]:
    """Easiest first."""
    wanted = list(mix)
    found: dict[frozenset[int], Puzzle] = {}
    spare: dict[Position, Puzzle] = {}
    candidates = _candidates(draw, choice.rules, table_for(tables, choice.rules))
    for puzzle in islice(candidates, _MOST_TURNS):
        totals, kind = frozenset(puzzle.position.totals), kind_of(puzzle)
        is_fair = puzzle.margin < MOST_MARGIN and not rules.hold_wins(choice.rules, puzzle.position)
        if puzzle.margin < LEAST_MARGIN:
            continue
        if kind and kind in wanted and is_fair and totals not in found:
            found[totals] = puzzle
            wanted.remove(kind)
        else:
            spare[puzzle.position] = puzzle
        if not wanted:
            break
    five = list(found.values())
    for kind in wanted:
        fresh = (each for each in spare.values() if all(x.position != each.position for x in five))
        five.append(
            min(fresh, key=lambda x: (x.chances.best is not kind.answer, not kind_of(x), x.margin))
        )
    return tuple(sorted(five, key=lambda each: -each.margin))


def from_game(review: Review, seat: int, seed: str) -> tuple[Puzzle, ...]:
    """The seat's costliest slips, shuffled among as many of its closest right choices."""
    wrong: list[Puzzle] = []
    right: list[Puzzle] = []
    costliest = review.errors(seat)[:1]
    for turn in turns_of(review, seat):
        puzzles = [
            Puzzle(step.move.before, [each.move for each in turn[:index]], step.chances, step)
            for index, step in enumerate(turn)
        ]
        # The first slip of a turn is the one to learn from, as the others follow from it. But the
        # review names the costliest of all, so that one is asked wherever it came.
        wrong[:0] = [each for each in puzzles if each.played in costliest]
        wrong += [each for each, step in zip(puzzles, turn, strict=True) if step.grade][:1]
        right += [each for each, step in zip(puzzles, turn, strict=True) if _is_clearly_right(step)]
    wrong = sorted(_distinct(wrong), key=lambda each: -each.margin)[:MOST_MISTAKES]
    asked = {each.position for each in wrong}
    right = [each for each in _distinct(right) if each.position not in asked]
    right.sort(key=lambda each: (not each.position.turn_total, each.margin))
    draw = Random(seed)
    return tuple(sorted(wrong + right[: len(wrong)], key=lambda _: draw.random()))


def _is_clearly_right(step: Step) -> bool:
    return step.move.action is step.chances.best and margin_of(step) >= Grade.INACCURACY.value


def _distinct(puzzles: list[Puzzle]) -> list[Puzzle]:
    return list({each.position: each for each in puzzles}.values())


def _candidates(draw: Random, game_rules: Rules, table: Table) -> Iterator[Puzzle]:
    """One position from late in each turn, seen from the first seat, which is the starter."""
    rolls, position = sorted(game_rules.outcomes), rules.opening(2)
    while True:
        target = game_rules.odds.break_even * (0.5 + 1.7 * draw.random())
        turn: list[Move] = []
        while not turn or not turn[-1].ends_turn:
            stops = position.turn_total >= target or rules.hold_wins(game_rules, position)
            move = (
                rules.hold(game_rules, position)
                if stops
                else rules.roll(game_rules, position, _pick(draw, rolls))
            )
            turn.append(move)
            position = move.after
        if position.is_over:
            position = rules.opening(2)
        if turn[0].before.rival_total >= game_rules.goal:
            continue  # The starter never has the last turn.
        late = range(len(turn) // 2, len(turn))
        if indices := [each for each in late if turn[each].before.turn_total >= _LEAST_STAKE]:
            index = _pick(draw, indices)
            before = turn[index].before
            asked = Position((before.total, before.rival_total), 0, before.turn_total)
            yield Puzzle(asked, turn[:index], table.chances_at(asked))


def _pick(draw: Random, items: Sequence[Item]) -> Item:
    return items[int(draw.random() * len(items))]
