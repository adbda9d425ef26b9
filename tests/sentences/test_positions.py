"""What the puzzles, the coach and the replay say of a position is true, in 5,400 positions."""

import random
import re
from dataclasses import replace
from itertools import product

import pytest

from app.analysis.review.books import judge
from app.analysis.review.puzzles import Puzzle
from app.analysis.solver.round_table import table_for
from app.evening.game import Game
from app.evening.player import Player
from app.evening.stretch import Stretch
from app.game import rules
from app.game.record import Record
from app.game.rules import Bust, Position
from app.game.variants import RuleChoice
from app.web.pages.puzzles.view import Quiz
from app.web.pages.review.decision import decision_of
from app.web.play.coach import advise
from app.web.text.reasons import reason_for
from tests.sentences import arithmetic
from tests.sentences.arithmetic import RULES, TINY
from tests.sentences.claims import Claims
from tests.sentences.seeded import NAMES
from tests.support.games import humans

POSITIONS = 600


class Facts:
    def __init__(self, setup, table, thumb, position):
        self.rules, self.is_exact = setup.rules, len(position.totals) == 2
        self.name, self.total = setup.names[position.active], position.total
        self.stake, self.reach = position.turn_total, position.total + position.turn_total
        self.rival = max(x for seat, x in enumerate(position.totals) if seat != position.active)
        chances = arithmetic.after_each_choice(setup, table, position)
        self.roll, self.hold = (each[position.active] for each in chances)
        self.gain = arithmetic.points_from_a_roll(self.rules, self.total, self.stake)
        self.rolls, self.holds = self.roll >= self.hold - TINY, self.hold >= self.roll - TINY
        self.is_a_race = max(position.totals) >= self.rules.goal - thumb.race
        self.target = arithmetic.thumbs_target(thumb, self.rules.goal, self.total, self.rival)
        self.follows_the_rule = self.holds if self.stake >= self.target else self.rolls

    def keeps_pace(self, behind, target):
        return (behind, target, True) == (
            self.rival - self.total,
            self.target,
            self.follows_the_rule,
        )

    def are_chances(self, roll, hold, error):
        return abs(roll - self.roll) <= error and abs(hold - self.hold) <= error

    def risks(self, faces, stake, penalty, ways, rolls):
        """The rolls that `faces` names all lose this much, and come this often."""
        outcomes, named = self.rules.outcomes, [int(each) for each in re.findall(r"\d", faces)]
        if "double" in faces:
            meant = {(face, face) for face in named}
        elif "single" in faces:
            meant = {roll for roll in outcomes if roll.count(named[0]) == 1}
        else:
            meant = {roll for roll in outcomes if named[0] in roll}
        busts = [outcomes[each] for each in meant if isinstance(outcomes[each], Bust)]
        losses = {(self.stake, min(each.penalty, self.total)) for each in busts}
        return losses == {(stake, penalty)} and len(busts) * rolls == ways * len(outcomes)


ODDS = "The chance is {n} in {n}."
AGAINST = "a total of {n} against the leading rival’s {n}."
CLAIMS = {
    "(?:Yes, roll!|No, rolling is better)": lambda f: f.rolls,
    "(?:Yes, hold!|No, holding is better)": lambda f: f.holds,
    "You (?:are|were) {n} behind, so keep going to {n}.": lambda f, gap, target: (
        f.keeps_pace(gap, target) and f.rolls
    ),
    "Even {n} behind, the rule is to hold at {n}.": lambda f, gap, target: (
        f.keeps_pace(gap, target) and f.holds
    ),
    "You (?:are|were) {n} ahead, so hold at {n}.": lambda f, gap, at: f.keeps_pace(-gap, at),
    "The rule is to hold at {n}.": lambda f, target: f.keeps_pace(f.rival - f.total, target),
    "The rule is to roll until the goal.": lambda f: f.rolls and f.total + f.target >= f.rules.goal,
    "With a total of {n} on the board, roll until the goal.": lambda f, total: (
        f.rolls and f.is_a_race and total == max(f.total, f.rival)
    ),
    "This is an exception to the rule of thumb.": lambda f: (
        f.is_exact and (f.rolls if f.stake >= f.target else f.holds)
    ),
    "By our estimate, this is an exception to the rule of thumb.": lambda f: (
        not f.is_exact and (f.rolls if f.stake >= f.target else f.holds)
    ),
    "Holding wins the game at once.": lambda f: f.hold == 1,
    "This is your last turn, and {n} does not beat {n}.": lambda f, reach, rival: (
        f.reach == reach <= rival == f.rival and rival >= f.rules.goal
    ),
    "A rival still has a last turn, so it pays to get further ahead.": lambda f: (
        f.rolls and f.reach >= f.rules.goal and f.hold < 1
    ),
    "With {n} at stake, one more roll gains nothing on average.": lambda f, stake: (
        f.holds and stake == f.stake and f.gain <= 0
    ),
    "With {n} at stake, one more roll adds points on average.": lambda f, stake: (
        f.rolls and stake == f.stake and f.gain > 0
    ),
    "Stopping on {n} is worth more here than one more roll.": lambda f, reach: (
        f.holds and reach == f.reach
    ),
    "A pass gives the whole turn away.": lambda f: f.rolls and f.stake == 0,
    "A rival on {n} could win soon, so stopping on {n} is not enough.": lambda f, rival, reach: (
        (f.rolls, rival, reach) == (True, f.rival, f.reach)
        and arithmetic.chance_in_one_turn(f.rules, f.rules.goal - rival) >= 0.2
        and f.hold < 0.5
    ),
    "Holding would still leave you behind, on {n} against {n}.": lambda f, reach, rival: (
        f.rolls and f.reach == reach < rival == f.rival
    ),
    "At these totals, one more roll is still worth risking {n} for.": lambda f, stake: (
        f.rolls and stake == f.stake
    ),
    "From there, rolling wins {chance} of games and holding wins {chance}.": lambda f, *said: (
        f.is_exact and f.are_chances(*said, error=0.001)
    ),
    "By our estimate, rolling wins {chance} of games from there and holding wins {chance}.": (
        lambda f, *said: not f.is_exact and f.are_chances(*said, error=0.01)
    ),
    "By our estimate, rolling is a little better than holding.": lambda f: (
        0 < f.roll - f.hold < 0.02
    ),
    "By our estimate, holding is a little better than rolling.": lambda f: (
        0 < f.hold - f.roll < 0.02
    ),
    f"Rolling {{text}} would only end the turn. {ODDS}": lambda f, faces, *odds: f.risks(
        faces, 0, 0, *odds
    ),
    f"Rolling {{text}} would lose this turn’s {{n}}. {ODDS}": lambda f, faces, stake, *odds: (
        f.risks(faces, stake, 0, *odds)
    ),
    f"Rolling {{text}} would take {{n}} from your total. {ODDS}": lambda f, faces, *rest: f.risks(
        faces, 0, *rest
    ),
    f"Rolling {{text}} would lose this turn’s {{n}}, and {{n}} from your total. {ODDS}": (
        Facts.risks
    ),
    "One for next time, {name}: at {n} it was better to hold.": lambda f, *said: (
        said == (f.name, f.stake) and f.move.roll and f.hold > f.roll
    ),
    "One for next time, {name}: at {n} it was better to roll.": lambda f, *said: (
        said == (f.name, f.stake) and not f.move.roll and f.roll > f.hold
    ),
    f"{{name}} rolled with {{n}} at stake, and {AGAINST}": lambda f, *said: (
        f.move.roll and said == (f.name, f.stake, f.total, f.rival)
    ),
    f"{{name}} held with {{n}} at stake, and {AGAINST}": lambda f, *said: (
        not f.move.roll and said == (f.name, f.stake, f.total, f.rival)
    ),
    f"{{name}} passed, with {AGAINST}": lambda f, *said: (
        not (f.move.roll or f.stake) and said == (f.name, f.total, f.rival)
    ),
    "Best": lambda f: f.cost < TINY,
    "Close enough": lambda f: 0 < f.cost < 0.005,
    "Inaccuracy": lambda f: 0.005 <= f.cost < 0.02,
    "Mistake": lambda f: 0.02 <= f.cost < 0.05,
    "Blunder": lambda f: f.cost >= 0.05,
}


def any_position(draw, choice):
    """With its setup. If the round is finished, the starter may be past the goal."""
    seats, goal = draw.choice([2, 2, 2, 2, 3, 4, 5, 6]), choice.goal
    totals = [draw.choice([0, draw.randrange(goal), draw.randrange(goal)]) for _ in range(seats)]
    active, starter = draw.randrange(seats), draw.randrange(seats)
    if choice.finishes_the_round and active != starter and draw.random() < 0.3:
        totals[starter] = goal + draw.randrange(12)
    setup = replace(humans(choice, names=NAMES[:seats]), starter=starter)
    return setup, Position(tuple(totals), active, draw.choice([0, *range(2, 36)]))


@pytest.mark.heavy
def test_every_sentence_is_true_and_is_said_of_some_position(work):
    claims, draw = Claims(CLAIMS), random.Random(1)
    for choice, _ in product(RULES, range(POSITIONS)):
        setup, position = any_position(draw, choice)
        table = table_for(work.table, setup.rules)
        players = tuple(Player(name.lower(), name) for name in setup.names)
        game = Game("id", (Stretch(players, Record(setup, position)),))
        thumb = work.thumb(table.odds, 60)
        facts, advice = Facts(setup, table, thumb, position), advise(game, table, thumb, ())
        assert facts.rolls if advice.best == "roll" else facts.holds

        quiz = Quiz(
            "", [setup], [Puzzle(position, [], advice.chances)], {}, draw.choice([thumb, None])
        )
        verdict = quiz.question(0, draw.choice("rh")).verdict
        roll = rules.roll(setup.rules, position, draw.choice([*setup.rules.outcomes]))
        facts.move = move = draw.choice([roll, rules.hold(setup.rules, position)])
        facts.cost = max(facts.roll, facts.hold) - (facts.roll if move.roll else facts.hold)
        game = game.after([move])
        decision = decision_of(game, judge(table, move, 1))
        regret = "" if game.is_over else advise(game, table, thumb, ()).regret or ""
        assert bool(regret) == (facts.cost >= 0.005 and not game.is_over)
        said = *verdict[1:], *advice.risks, advice.why, regret
        for text in (*said, decision.grade, decision.verdict):
            claims.check(text, facts)
    assert claims.never_said() == set()


def test_a_penalty_counts_against_one_more_roll(work):
    # Of 36 rolls, 25 add 200 in all, 11 lose the 18, and one loses the 78 too: 2.1 a roll is lost.
    game, position = RuleChoice("two-dice").rules, Position((78, 60), 0, 18)
    reason = reason_for(work.table(game.odds).chances_at(position), game, position)
    assert reason == "At these totals, one more roll is still worth risking 18 for."
