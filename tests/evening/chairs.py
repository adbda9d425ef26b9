"""What a family means by an edit in the menu, beside the fields that the edit leaves behind."""

import random
from dataclasses import dataclass

from hypothesis import strategies as st

from tests.evening.oracle import COMPUTER, numbers

EDITS = "rename", "swap", "remove", "add", "remove and add", "computer", "person"
edits = st.tuples(
    st.sampled_from(EDITS),
    st.integers(0, 5),
    st.sampled_from(["new", "new", "unnamed", "returning"]),
    st.sampled_from([0, 30, 44]),
)


@dataclass
class Chair:
    player: str
    after: str | None
    """Whose total and turn this chair has. None for a newcomer."""
    start: int = 0


class Menu:
    def __init__(self, fields, book, saves, house):
        self.book, self.saves, self.goal = book, saves, house.goal
        starts = {f"start{row}": str(int(fields[f"start{row}"]) % self.goal) for row in range(1, 7)}
        self.fields = fields | starts | house._asdict() | {"friendly": "y" * house.friendly}
        self.seated = list(book.sheet.seats) if book.sheet else []
        self.rows = {row: Chair(player, player) for row, player in enumerate(self.seated, 1)}
        self.renamed, self.edited = {}, set()
        self.typed_starts = {row for row in range(1, 7) if int(fields[f"start{row}"]) >= self.goal}
        for row in () if self.seated else (1, 2):
            self.sit(row, None, "new", 41 - 3 * row)  # Unequal, so that a mix-up shows.

    @property
    def chairs(self):
        return [self.rows[row] for row in sorted(self.rows)]

    @property
    def head_starts(self):
        """For Complete: what was typed in a player's row, or else the player's own."""
        typed = {self.rows[row].player: row for row in self.typed_starts & self.rows.keys()}
        own = {chair.player: self.book.head_start_of(chair.player) for chair in self.chairs}
        return {
            player: int(self.fields[f"start{typed[player]}"])
            if player in typed
            else points * (points < self.goal)
            for player, points in own.items()
        }

    def edit(self, what, number, who, start):
        """An edit that makes no sense here is passed over."""
        rows = sorted(self.rows.keys() - self.edited)
        people = [row for row in self.rows if self.rows[row].player != COMPUTER]
        if not rows:
            return
        row, other = rows[number % len(rows)], rows[(number + 1) % len(rows)]
        player, free = self.rows[row].player, max(len(self.seated), *self.rows) + 1
        can_go = people != [row]
        if what == "rename" and row in people:
            self.sit(row, player, "renamed" if self.saves else "new")
        elif what == "swap" and row != other:
            self.swap(row, other)
        elif what == "remove" and can_go and len(self.rows) > 2:
            del self.rows[row]
            self.fields[f"seat{row}"] = "empty"
        elif what == "add" and free <= 6:
            self.sit(free, None, who, start)
        elif what == "remove and add":
            self.fields[f"new{row}"] = "y"
            self.sit(row, None, who, start)
        elif what == "computer" and can_go and not self.has(COMPUTER):
            self.rows[row] = Chair(COMPUTER, player)
            self.fields[f"seat{row}"] = self.book.level  # The person's name is still in the box.
            self.edited.add(row)
        elif what == "person" and row not in people:
            self.sit(row, player, who)

    def has(self, player):
        return player in self.seated or any(chair.player == player for chair in self.chairs)

    def swap(self, one, other):
        """The names are typed anew, even a default one."""
        self.rows[one], self.rows[other] = self.rows[other], self.rows[one]
        self.edited |= {one, other}
        for row in (one, other):
            player = self.rows[row].player
            self.fields[f"seat{row}"] = self.book.level if player == COMPUTER else "human"
            self.fields[f"name{row}"] = self.book.names[player]

    def sit(self, row, after, who, start=None):
        player = f"P{next(numbers)}"
        name = self.book.make_name(random.Random(player))
        start = start and start % self.goal
        known = dict.fromkeys([*self.book.wins, *(p for p, _ in self.book.challenges.values())])
        absent = [p for p in known if p != COMPUTER and not self.has(p)]
        absent = [p for p in absent if not self.book.names[p].startswith("Player")]
        is_unnamed = after not in {None, COMPUTER} and self.book.names[after].startswith("Player ")
        if who == "renamed" or (who == "new" and is_unnamed):
            player, self.renamed[after] = after, name
        elif who == "returning" and absent:
            player, name = absent[0], self.book.names[absent[0]]
        elif who == "unnamed":
            name = ""
        else:
            self.renamed[player] = name
        self.rows[row] = Chair(player, after, start or 0)
        self.typed_starts -= {row} if start == 0 else set()
        self.typed_starts |= {row} if start else set()
        self.fields |= {f"seat{row}": "human", f"name{row}": name}
        self.fields |= {} if start is None else {f"start{row}": str(start)}
        self.edited.add(row)
