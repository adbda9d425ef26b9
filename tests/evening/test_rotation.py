"""Between two starts by one seat's player, everyone who sat through both has started."""

import random
from dataclasses import replace

import pytest

from app.evening import actions
from app.evening.evening import Evening
from app.evening.link import Link
from app.evening.menu import Choices, Row
from app.evening.world import World
from app.game.dice import Dice
from app.game.rules import Action
from app.game.setup import First

WORLD = World(Dice("rotation"), None, 0, "form")
NAMES = "Ada", "Bo", "Cyril", "Dee", "Emil"


class Table:
    """Someone who takes over a seat takes over its turn to start, so the scorer follows chairs."""

    def __init__(self):
        self.evening, self.chairs, self.owed = Evening(), {}, {}
        self.seat(actions.complete, list(NAMES[:3]))

    @property
    def names(self):
        return [each.name for each in self.evening.seated]

    def seat(self, action, names):
        old = self.names
        rows = tuple(Row(n, name, added=name not in old) for n, name in enumerate(names, 1))
        self.evening = action(self.evening, WORLD, Choices(rows, first=First.ROTATE))
        left = {at: self.chairs[name] for at, name in enumerate(old) if name not in names}
        self.chairs = {
            name: self.chairs.get(name) or left.get(at) or object() for at, name in enumerate(names)
        }
        stay = set(self.chairs.values())
        self.owed = {chair: others & stay for chair, others in self.owed.items() if chair in stay}

    def play(self):
        game = self.evening.running
        if game.is_untouched:
            chair = self.chairs[game.starter.name]
            assert not self.owed.get(chair), "Somebody's start was skipped."
            self.owed = {each: others - {chair} for each, others in self.owed.items()}
            self.owed[chair] = set(self.chairs.values()) - {chair}
        self.evening = actions.move(self.evening, WORLD, Action.HOLD)

    def new_game(self):
        self.play()
        self.evening = actions.rematch(self.evening, WORLD)

    def slip_and_go_back(self):
        self.play()
        for _ in range(2):
            self.evening = actions.rematch(self.evening, WORLD)
        self.evening = actions.go_back(self.evening, WORLD)

    def move_by_a_link_without_the_order(self):
        self.play()
        link = Link(replace(self.evening.running, seed=""))
        self.evening, self.owed = actions.carry_on(Evening(), WORLD, link), {}

    def change_seats(self, draw):
        names = self.names
        absent = [each for each in NAMES if each not in names]
        at, change = draw.randrange(len(names)), draw.choice(["swap", "leave", "join", "replace"])
        if change == "swap":
            names.insert(draw.randrange(len(names)), names.pop(at))
        elif change == "leave" and len(names) > 2:
            del names[at]
        elif absent:
            names[at : at + (change == "replace")] = [draw.choice(absent)]
        self.seat(draw.choice([actions.complete, actions.save]), names)


@pytest.mark.parametrize("seed", range(20))
def test_no_sequence_of_actions_skips_a_start(seed):
    draw = random.Random(seed)
    for _ in range(5):
        table = Table()
        steps = [table.new_game] * 6 + [lambda table=table: table.change_seats(draw)] * 5
        steps += [table.slip_and_go_back, table.move_by_a_link_without_the_order]
        for step in draw.choices(steps, k=20):
            step()
