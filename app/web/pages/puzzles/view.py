"""A set of puzzles, at the point that its answers have reached."""

from collections.abc import Sequence
from typing import NamedTuple

from app.analysis.review.puzzles import Puzzle
from app.game.messages import Message
from app.game.rules import Action, Position
from app.game.setup import Seat, Setup
from app.game.thumb import Rule, Thumb
from app.game.variants import RuleChoice
from app.web.components.scene import Scene, scene_of, stake_of
from app.web.text.chances import Wording
from app.web.text.narration import name_of
from app.web.text.thumb_words import why
from app.web.text.words import _, sentences

ANSWERS = {"r": Action.ROLL, "h": Action.HOLD}


class Verdict(NamedTuple):
    is_right: bool
    heading: str
    reason: str
    figures: str


class Question(NamedTuple):
    number: int
    position: Position
    scene: Scene
    verdict: Verdict | None
    last_to_play: str
    """Who has the last turn, if the round is finished."""


class Quiz(NamedTuple):
    title: str
    setups: Sequence[Setup]
    """One for each puzzle, as the players of a real game may have changed."""
    puzzles: Sequence[Puzzle]
    fields: dict[str, object]
    """What names this set in an address or a form."""
    thumb: Thumb | None

    @property
    def is_mixed(self) -> bool:
        """Whether it is from a real game, and holds choices that were right as well as slips."""
        return any(each.played and not each.played.grade for each in self.puzzles)

    def question(self, index: int, answer: str | None = None) -> Question:
        puzzle, setup = self.puzzles[index], self.setups[index]
        stake = stake_of(setup.rules, puzzle.position, puzzle.rolls, "")
        scene = scene_of(setup, puzzle.position)._replace(stake=stake)
        if answer is None:
            scene = scene._replace(status=_("Roll or hold?"))
        verdict = self._verdict(setup, puzzle, ANSWERS[answer]) if answer else None
        return Question(index + 1, puzzle.position, scene, verdict, _last_to_play(setup))

    def rule_of(self, index: int) -> Rule | None:
        """The rule that the puzzle tests. An exception to them tests none."""
        puzzle, goal = self.puzzles[index], self.setups[index].choice.goal
        if self.thumb and self.thumb.action(goal, puzzle.position) is puzzle.chances.best:
            return self.thumb.rule_for(goal, puzzle.position)
        return None

    def marks(self, answers: str) -> list[bool]:
        pairs = zip(self.puzzles, answers, strict=False)
        return [puzzle.chances.best is ANSWERS[answer] for puzzle, answer in pairs]

    def _verdict(self, setup: Setup, puzzle: Puzzle, answer: Action) -> Verdict:
        best = puzzle.chances.best
        heading = {
            (Action.ROLL, True): _("Yes, roll!"),
            (Action.HOLD, True): _("Yes, hold!"),
            (Action.ROLL, False): _("No, rolling is better"),
            (Action.HOLD, False): _("No, holding is better"),
        }[best, answer is best]
        reason = why(self.thumb, setup.rules, puzzle.position, puzzle.chances)
        comparison = Wording.of(setup).comparison(puzzle.chances)
        return Verdict(
            answer is best, heading, reason, sentences([comparison, *_in_the_game(puzzle)])
        )


def you_and_a_rival(choice: RuleChoice) -> Setup:
    return Setup((Seat(Message("You")), Seat(Message("Rival"))), choice)


def _last_to_play(setup: Setup) -> str:
    if not setup.choice.finishes_the_round:
        return ""
    last = name_of(setup, (setup.starter - 1) % len(setup.seats))
    return _("Last to play in each round: %(name)s.", name=last)


def _in_the_game(puzzle: Puzzle) -> list[str]:
    if puzzle.played is None:
        return []
    if puzzle.played.grade:
        return [_("In the game, there was a better choice here.")]
    return [_("In the game, this one was played right.")]
