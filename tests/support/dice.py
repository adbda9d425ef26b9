"""Dice that show what a test asks for."""

from collections import deque

from app.game.dice import Dice
from app.game.rules import Roll


class ScriptedDice(Dice):
    """Shows the queued rolls in order, and the real dice when there are none."""

    def __init__(self) -> None:
        super().__init__("scripted")
        self.queue: deque[Roll] = deque()

    def will_show(self, *rolls: int | Roll) -> None:
        self.queue.extend((each,) if isinstance(each, int) else each for each in rolls)

    def roll(self, game_id: str, move_number: int, dice: int) -> Roll:
        return self.queue.popleft() if self.queue else super().roll(game_id, move_number, dice)
