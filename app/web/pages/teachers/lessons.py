"""The lessons. Each step has words for the pupils, and a note that only the teacher sees."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.game.messages import Message


class Step(NamedTuple):
    title: str
    minutes: int
    for_pupils: str
    note: str
    endpoint: str
    fields: Mapping[str, Any]

    @property
    def is_a_guess(self) -> bool:
        """Its page in the lab can show the answer, so pupils are not led to it."""
        return self.title == _GUESS

    @property
    def is_for_the_class(self) -> bool:
        """Whether the teacher opens its page, and the pupils take part with the class's code."""
        return self.endpoint.startswith("class")


class Lesson(NamedTuple):
    age: int
    question: str
    without_devices: str
    """How to run it with only the teacher's screen."""
    steps: tuple[Step, ...]

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)


_PLAY, _GUESS = Message("Play"), Message("Guess")
_TRIAL, _EXACT = Message("Experiment"), Message("The exact answer")
_TOURNAMENT = Message("Tournament")

LESSONS = (
    Lesson(
        8,
        Message("How often do three rolls go wrong?"),
        Message(
            "With no devices, pairs play with a die and paper. Each pair then throws ten turns, "
            "and you add up the busts on the board."
        ),
        (
            Step(
                _PLAY,
                15,
                Message("Play a short game with a partner. Notice how many rolls you dare."),
                Message("Pairs play a short game. Ask them to notice how many rolls they dare."),
                "menu.show",
                {"goal": 50},
            ),
            Step(
                _GUESS,
                5,
                Message(
                    "We always roll three times and then hold. Out of ten turns, how many "
                    "will meet "
                    "a 1? Show your guess on your fingers."
                ),
                Message(
                    "Suppose we always roll three times and then hold. Out of ten turns, how "
                    "many will meet a 1? Everyone shows a number on their fingers."
                ),
                "lab.turn",
                {"rolls": 3, "guess": "y"},
            ),
            Step(
                _TRIAL,
                12,
                Message(
                    "Throw ten turns, and count your busts. Then throw more. "
                    "Is the whole class nearer to your guess than you were?"
                ),
                Message(
                    "Start the experiment, and let everyone throw ten turns. Ask who had the "
                    "fewest busts and who had the most. Then watch the class’s results settle."
                ),
                "classroom.experiment",
                {"rolls": 3},
            ),
            Step(
                _EXACT,
                8,
                Message("Look up the exact answer. What changes with one roll, and with five?"),
                Message(
                    "A little over four turns in ten go wrong. Now try one roll, and five. "
                    "More rolls bring more points, but more busts too."
                ),
                "lab.turn",
                {"rolls": 3},
            ),
        ),
    ),
    Lesson(
        12,
        Message("What is the best number to hold at?"),
        Message(
            "With no devices, each pair throws twenty turns with a die, and you plot their "
            "averages. Type their numbers into the lab’s tournament, or paste them from a list."
        ),
        (
            Step(
                _PLAY,
                10,
                Message(
                    "Pick a number. Play the computer, and always hold when your turn total "
                    "reaches that number."
                ),
                Message(
                    "Each pair picks a number, and always holds when the turn total reaches "
                    "it. They play the computer that way."
                ),
                "menu.show",
                {"seat2": "steady"},
            ),
            Step(
                _GUESS,
                5,
                Message(
                    "Which number do you think earns the most points in a turn? Write it down, "
                    "with your reason."
                ),
                Message(
                    "How many points does a turn earn on average if we hold at 10? "
                    "Would holding at 30 earn more, or less?"
                ),
                "lab.turn",
                {"hold_at": 10, "guess": "y"},
            ),
            Step(
                _TRIAL,
                10,
                Message(
                    "Throw your turns for each number that the class tries. "
                    "How far is your own average from the class’s?"
                ),
                Message(
                    "Run the experiment with 10, then 20, then 30. Write the class’s averages on "
                    "the board. Why can they be trusted more than one pupil’s?"
                ),
                "classroom.experiment",
                {"hold_at": 10},
            ),
            Step(
                _EXACT,
                10,
                Message("Find the top of the curve. Can you explain why it is there?"),
                Message(
                    "The curve is highest at 20 and 21. On 20, five faces add 20 points between "
                    "them, and one face loses 20."
                ),
                "lab.turn",
                {"hold_at": 10},
            ),
            Step(
                _TOURNAMENT,
                10,
                Message("Send in your number. Will the one that earns most also win most games?"),
                Message(
                    "Show the league once everyone has sent a number in. Numbers a little above "
                    "20 do well, because they reach 100 in fewer good turns."
                ),
                "classroom.entries",
                {},
            ),
        ),
    ),
    Lesson(
        16,
        Message("Is the game fair to whoever goes second?"),
        Message(
            "With no devices, pairs play with a die and paper, and you run the simulation on "
            "your screen. Collect the formulas on paper, and type them into the lab’s tournament."
        ),
        (
            Step(
                _PLAY,
                10,
                Message(
                    "Play a partner, and take turns to start. Keep a tally of whether the "
                    "starter won."
                ),
                Message(
                    "Pairs play, and tally whether the starter won. "
                    "What would the class’s tally have to show to convince us?"
                ),
                "menu.show",
                {"first": "rotate"},
            ),
            Step(
                _GUESS,
                5,
                Message(
                    "Out of 100 games, how many will the starter win? What head start "
                    "would be fair?"
                ),
                Message(
                    "If both play perfectly, how often does the starter win? "
                    "What head start would make up for going second?"
                ),
                "lab.start",
                {"guess": "y"},
            ),
            Step(
                _TRIAL,
                10,
                Message(
                    "Simulate 100 games, and then 10,000. Try again with other dice. When do you "
                    "start to trust the result?"
                ),
                Message(
                    "Everyone gets other dice. Compare the results for 100 games, and for 10,000. "
                    "How many games does it take to tell a small edge from chance?"
                ),
                "lab.duel",
                {
                    "strategy1": "perfect",
                    "strategy2": "perfect",
                    "games": 100,
                    "guess": "y",
                    "run": "y",
                },
            ),
            Step(
                _EXACT,
                10,
                Message(
                    "Compare the exact answer with your guess. Then choose Doubles, and explain "
                    "what changes."
                ),
                Message(
                    "The starter wins 53 games in 100, and a head start of 4 points all but "
                    "evens it. Then ask the same about Doubles, and explain the difference."
                ),
                "lab.start",
                {},
            ),
            Step(
                _TOURNAMENT,
                15,
                Message(
                    "Whoever goes second is often behind. Invent a formula that takes the totals "
                    "into account, and send it in."
                ),
                Message(
                    "Show the league, and let everyone improve their formula. The best ones dare "
                    "more when behind, and roll for the goal once either player is near it."
                ),
                "classroom.entries",
                {},
            ),
        ),
    ),
    Lesson(
        10,
        Message("When should we sit down?"),
        Message(
            "With no devices, hand out the score sheets, and the pupils keep their own scores."
        ),
        (
            Step(
                _PLAY,
                12,
                Message(
                    "Stand up! We play five rounds together. Sit down whenever you want to keep "
                    "the round’s total."
                ),
                Message(
                    "Let the pupils join, and play five rounds with one die. Your screen keeps "
                    "every score. Ask the winner how they decided when to sit."
                ),
                "class_game.show",
                {"rules": "classic", "rounds": 5, "guess": "y"},
            ),
            Step(
                _GUESS,
                5,
                Message(
                    "This time you must choose one number, and sit down whenever the total reaches "
                    "it. Which number will score the most?"
                ),
                Message(
                    "Everyone writes one number at the top of a new sheet. Collect the numbers on "
                    "the board, and ask for reasons for a low one and for a high one."
                ),
                "class_game.sheet",
                {"rounds": 10},
            ),
            Step(
                _TRIAL,
                13,
                Message(
                    "We play ten rounds. Keep to your number, whatever happens. Which numbers "
                    "scored the most?"
                ),
                Message(
                    "Play ten rounds, and roll until each one busts. The result shows what every "
                    "number scored, beside its long-run average. Why do the two differ?"
                ),
                "class_game.show",
                {"rules": "classic", "rounds": 10},
            ),
            Step(
                _EXACT,
                10,
                Message(
                    "Find the number that is best in the long run. Did it win today? Will it "
                    "always win?"
                ),
                Message(
                    "Sitting at 20 or 21 is best, with about 8 points a round. In ten rounds "
                    "another number often beats it, because a good choice can still be unlucky."
                ),
                "lab.turn",
                {"hold_at": 20},
            ),
        ),
    ),
)
"""A lesson's number is in its address, so a new one goes last."""
