"""Who has what, kept as a scorer with a pencil would keep it. It imports nothing from the app.

The games are Classic or Sixes. An evening has one computer, which is Easy or Gentle.
"""

from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

COMPUTER = "the computer"
HOLDS_AT = {"easy": 10, "gentle": 6}
numbers = count(1)


def short_name(draw):
    return f"P{draw.getrandbits(32):08x}"


class House(NamedTuple):
    """What stays the same for a whole game."""

    goal: int = 50
    rules: str = "classic"
    friendly: bool = False
    ending: str = "goal"
    dice: str = "app"


@dataclass
class Sheet:
    """The score sheet of one game. A player is a label that no rename changes."""

    seats: list
    head_starts: dict
    totals: dict
    up: str
    """Whose turn it is."""
    rotates: bool
    house: House
    number: int = field(default_factory=lambda: next(numbers))
    at_stake: int = 0
    winner: str | None = None
    scored: bool = False
    is_in_rotation: bool = False
    """Whether this browser has just given the starter their turn to start."""
    lines: list = field(default_factory=list)
    """Who did what, in order."""
    trail: list = field(default_factory=list)
    """The board after each move and each change of players."""
    before_hold: "Sheet | None" = None
    had_a_reply_undone: bool = False
    played_by: set = field(default_factory=set)
    """Each set of players who were seated during a move."""

    def __post_init__(self):
        self.starter = self.begins_rounds = self.up
        self.note()

    def copy(self):
        return deepcopy(self)

    def note(self):
        self.trail.append((self.up, self.at_stake, [(p, self.totals[p]) for p in self.seats]))

    @property
    def moves(self):
        return [line for line in self.lines if line[1] in ("roll", "hold")]

    @property
    def is_touched(self):
        return bool(self.winner) or any(player != COMPUTER for player, _ in self.moves)

    @property
    def challenger(self):
        """The person who has played the computer alone, and fairly, if there is one."""
        is_alone = len(self.seats) == 2 and self.played_by == {frozenset(self.seats)}
        if is_alone and COMPUTER in self.seats and not self.had_a_reply_undone:
            return next(player for player in self.seats if player != COMPUTER)
        return None

    def is_start_of(self, other):
        return other.number == self.number and other.trail[: len(self.trail)] == self.trail

    @property
    def is_in_the_last_round(self):
        return not self.winner and max(self.totals[p] for p in self.seats) >= self.house.goal

    @property
    def round(self):
        at = self.seats.index(self.begins_rounds)
        return self.seats[at:] + self.seats[:at]

    def roll(self, faces):
        if self.up != COMPUTER:
            self.before_hold = self.copy() if self.house.dice == "own" else None
        self.played_by.add(frozenset(self.seats))
        self.lines.append((self.up, "roll"))
        self.at_stake += sum(faces)
        if faces == (6, 6) and not self.house.friendly:
            self.totals[self.up] = 0
        if (6 if self.house.rules == "sixes" else 1) in faces:
            self.end_the_turn()
        self.note()

    def hold(self):
        if self.up != COMPUTER:
            self.before_hold = self.copy()
        self.played_by.add(frozenset(self.seats))
        self.lines.append((self.up, "hold"))
        self.totals[self.up] += self.at_stake
        self.end_the_turn()
        self.note()

    def end_the_turn(self):
        self.at_stake = 0
        if self.is_in_the_last_round and (self.house.ending == "goal" or self.up == self.round[-1]):
            best = max(self.totals[p] for p in self.seats)
            self.up = self.winner = next(p for p in self.round if self.totals[p] == best)
        else:
            self.up = self.seats[(self.seats.index(self.up) + 1) % len(self.seats)]

    def let_the_computer_play(self, faces, level):
        while self.up == COMPUTER and not self.winner:
            self.hold() if self.at_stake and self._would_hold(HOLDS_AT[level]) else self.roll(faces)

    def _would_hold(self, target):
        reach = self.totals[COMPUTER] + self.at_stake
        if self.is_in_the_last_round and reach <= max(self.totals[p] for p in self.seats):
            return False
        if reach < self.house.goal:
            return self.at_stake >= target
        later = self.round[self.round.index(COMPUTER) + 1 :] if self.house.ending == "round" else []
        return all(max(self.at_stake, reach - self.totals[p]) >= target for p in later)

    def reseat(self, chairs, head_starts):
        """Each chair has a `player`, who they play on `after` if anyone, and a typed `start`."""
        heirs = {chair.after: chair.player for chair in chairs if chair.after}
        self.lines += [(player, "leave") for player in self.seats if player not in heirs]
        totals = dict(self.totals)
        for chair in chairs:
            if chair.after is None:
                self.lines.append((chair.player, "join"))
                self.totals[chair.player] = chair.start or totals.get(chair.player, 0)
            elif chair.after != chair.player:
                self.lines.append((chair.player, "takeover"))
                self.totals[chair.player] = totals[chair.after]
        self.head_starts |= head_starts
        if self.up not in heirs:
            self.at_stake = 0
        self.up, self.begins_rounds = (
            heirs.get(player) or self._after(player, chairs, heirs)
            for player in (self.up, self.begins_rounds)
        )
        self.seats, self.before_hold = [chair.player for chair in chairs], None
        self.note()

    def _after(self, leaver, chairs, heirs):
        """The next player who has stayed, or a newcomer who has sat down ahead of them."""
        at = self.seats.index(leaver)
        stayers = [heirs[p] for p in self.seats[at:] + self.seats[:at] if p in heirs]
        if not stayers:
            return chairs[0].player
        index = [chair.player for chair in chairs].index(stayers[0])
        while chairs[index - 1].after is None:
            index -= 1
        return chairs[index].player


@dataclass
class Book:
    """All that one browser should know."""

    level: str = "easy"
    make_name: Callable = short_name
    names: dict = field(default_factory=dict)
    sheet: Sheet | None = None
    results: dict = field(default_factory=dict)
    """The winner of each game that has been counted, or None once the wins were reset."""
    drawer: list = field(default_factory=list)
    """The sheets that have been put away, newest first."""
    bin: list = field(default_factory=list)
    """Those of the game that was last deleted, while it can be brought back."""
    challenges: dict = field(default_factory=dict)
    """For each game that counts against the computer: the person, and whether they won."""
    letters: dict = field(default_factory=dict)
    """For each game played apart, the number of the furthest state that this browser has kept."""
    yet_to_start: dict = field(default_factory=dict)
    """For each player, who has sat here ever since that one's last start without starting."""

    def __post_init__(self):
        self.names[COMPUTER] = f"{self.level.title()} Pig"

    @property
    def wins(self):
        return Counter(filter(None, self.results.values()))

    def head_start_of(self, player):
        sheets = [*filter(None, [self.sheet]), *self.drawer]
        return next((each.head_starts[player] for each in sheets if player in each.head_starts), 0)

    def put_away(self, sheet):
        if not any(each.scored and each.is_start_of(sheet) for each in self.drawer):
            self.drawer = [sheet.copy(), *(x for x in self.drawer if not x.is_start_of(sheet))]
        self.bin = []

    def count_a_win(self):
        if self.sheet.winner:
            if self.sheet.number not in self.results:
                self.results[self.sheet.number], self.sheet.scored = self.sheet.winner, True
                if person := self.sheet.challenger:
                    self.challenges[self.sheet.number] = person, self.sheet.winner == person
            self.put_away(self.sheet)

    def wind_back_to(self, earlier):
        if self.sheet.scored:
            del self.results[self.sheet.number]
            self.challenges.pop(self.sheet.number, None)
        if self.sheet.winner:
            for sheets in self.drawer, self.bin:
                same = [each for each in sheets if each.scored == self.sheet.scored]
                sheets[:] = [x for x in sheets if not (x in same and self.sheet.is_start_of(x))]
        had_a_reply_undone = self.sheet.had_a_reply_undone
        self.sheet = earlier.copy()
        self.sheet.had_a_reply_undone |= had_a_reply_undone
        self.sheet.is_in_rotation = False

    def lay_out(self, sheet):
        """Another sheet takes the place of the one on the table."""
        versions = [x for x in (sheet, self.sheet, *self.drawer) if x and x.number == sheet.number]
        self.drawer = [each for each in self.drawer if each.winner or not each.is_start_of(sheet)]
        if self.sheet and self.sheet.is_touched and not self.sheet.winner:
            self.put_away(self.sheet)
        self.sheet = sheet.copy()
        self.sheet.had_a_reply_undone = any(each.had_a_reply_undone for each in versions)
        self.sheet.is_in_rotation = False

    def earlier_games(self):
        """For each game, the sheets that no other sheet goes beyond."""
        games, every = {}, [*self.drawer, *filter(None, [self.sheet])]
        for sheet in self.drawer:
            beyond = (each for each in every if each is not sheet and sheet.is_start_of(each))
            if sheet.winner or not any(beyond):
                games.setdefault(sheet.number, []).append(sheet)
        return games

    def had_a_start(self):
        starter = self.sheet.starter
        self.yet_to_start = {p: others - {starter} for p, others in self.yet_to_start.items()}
        if self.sheet.rotates and starter in self.sheet.seats:
            self.yet_to_start[starter] = set(self.sheet.seats) - {starter}

    def only_these_stay(self, players):
        waiting = self.yet_to_start.items()
        self.yet_to_start = {p: others & set(players) for p, others in waiting if p in players}
