"""Positions in which to choose between Roll and Hold.

Only `Random.random` is used, as Python promises its sequence for a seed in every version.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from app.analysis.review.books import Grade, Review, Step
from app.analysis.review.skill import margin_of, turns_of
from app.analysis.solver.round_table import table_for
from app.analysis.solver.table import Chances, Table, Tables
from app.game import rules
from app.game.rules import Action, Move, Position, Rules
from app.game.variants import RuleChoice

MARGINS = (0.04, 0.1), (0.025, 0.04), (0.015, 0.025), (0.01, 0.015), (0.005, 0.01)
"""What the wrong choice costs in each puzzle of a set, easiest first."""
MOST_MISTAKES = 5
_LEAST_STAKE = 8
_MOST_TURNS = 1000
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


@lru_cache(maxsize=64)
def drawn(tables: Tables, choice: RuleChoice, seed: str) -> tuple[Puzzle, ...]:
    """Five positions from games between casual players. The same seed gives the same five."""
    draw, table = Random(seed), table_for(tables, choice.rules)
    answers: list[Action] = []
    while len(set(answers)) < 2:
        answers = [_pick(draw, list(Action)) for _ in MARGINS]

    found: dict[int, Puzzle] = {}
    spare: dict[Position, Puzzle] = {}
    for puzzle in islice(_candidates(draw, choice.rules, table), _MOST_TURNS):
        wins = rules.hold_wins(choice.rules, puzzle.position)
        is_new = all(
            {*each.position.totals} != {*puzzle.position.totals} for each in found.values()
        )
        for index, (least, most) in enumerate(MARGINS):
            fits = least <= puzzle.margin < most and puzzle.chances.best is answers[index]
            if fits and is_new and not wins and index not in found:
                found[index] = puzzle
        if len(found) == len(MARGINS):
            break
        if puzzle.margin >= MARGINS[-1][0]:
            spare[puzzle.position] = puzzle

    for puzzle in found.values():
        spare.pop(puzzle.position, None)
    for index, answer in enumerate(answers):
        if index not in found:
            found[index] = min(spare.values(), key=partial(_misfit, choice.rules, index, answer))
            del spare[found[index].position]
    return tuple(sorted(found.values(), key=lambda each: -each.margin))


def _misfit(game_rules: Rules, index: int, answer: Action, puzzle: Puzzle) -> tuple[float, ...]:
    wins = rules.hold_wins(game_rules, puzzle.position)
    return puzzle.chances.best is not answer, wins, abs(puzzle.margin - MARGINS[index][0])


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
