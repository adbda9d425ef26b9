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


class Lesson(NamedTuple):
    age: int
    question: str
    steps: tuple[Step, ...]

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)


_PLAY, _GUESS = Message("Play"), Message("Guess")
_TRIAL, _EXACT = Message("Experiment"), Message("The exact answer")

LESSONS = (
    Lesson(
        8,
        Message("How often do three rolls go wrong?"),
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
                    "Throw ten turns, and count the busts. Then throw a hundred. Was your "
                    "guess near?"
                ),
                Message(
                    "Throw ten turns, and read out the first ones together. Then throw a "
                    "hundred. Whose guess is nearest? Does another dice seed change that?"
                ),
                "lab.experiment",
                {"rolls": 3, "throws": 10, "guess": "y"},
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
                    "Throw 100 turns with your own number, and then 10,000. Write down "
                    "both averages."
                ),
                Message(
                    "Each pair throws 100 turns with its own number and seed, and then 10,000. "
                    "Plot the averages on the board. Which results can be trusted?"
                ),
                "lab.experiment",
                {"hold_at": 10, "throws": 100, "guess": "y"},
            ),
            Step(
                _EXACT,
                15,
                Message("Find the top of the curve. Can you explain why it is there?"),
                Message(
                    "The curve is highest at 20 and 21. On 20, five faces add 20 points between "
                    "them, and one face loses 20. Finish by entering the pairs’ numbers in "
                    "the class’s tournament."
                ),
                "lab.turn",
                {"hold_at": 10},
            ),
        ),
    ),
    Lesson(
        16,
        Message("Is the game fair to whoever goes second?"),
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
                15,
                Message(
                    "Simulate 100 games, and then 10,000. Change the dice seed. When do you "
                    "start to trust the result?"
                ),
                Message(
                    "Simulate 100 games with several seeds, and then 10,000. "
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
        ),
    ),
    Lesson(
        10,
        Message("When should we sit down?"),
        (
            Step(
                _PLAY,
                12,
                Message(
                    "Stand up! We play five rounds together. Write your points down each time "
                    "that you sit."
                ),
                Message(
                    "Hand out the score sheets, and play five rounds with one die. You need only "
                    "your own screen. Ask the winner how they decided when to sit."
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
