"""Games played apart. Each action is done in the app, and in the oracle's book.

A seat changes hands only after the newest link, so a game has one line of states, and whoever knows
of it knows how far along that line.
"""

from dataclasses import dataclass, field

from tests.evening.chairs import Menu
from tests.evening.oracle import COMPUTER, Sheet, numbers


@dataclass(eq=False)
class Table:
    names: dict
    holders: dict
    """For each person whose seat is taken, the book of the browser that has it."""
    sheets: list = field(default_factory=list)
    links: list = field(default_factory=list)
    """The address of each state."""
    in_the_relay: int = 0

    def seats_of(self, family):
        return [player for player, book in self.holders.items() if book is family.book]

    def is_listed(self, at):
        has_a_guest = len({id(book) for book in self.holders.values()}) > 1
        return has_a_guest or self.sheets[at].is_touched


def start(family, house):
    """With whoever is at the table, and a newcomer if there is room."""
    menu = Menu(family.open("/setup").menu_fields(), family.book, False, house)
    menu.edit("add", 0, "new", 0)
    starts = menu.head_starts
    family.send("/setup", menu.fields | {"apart": "y", "first": "player1"})
    page = family.make_room()
    host = next(player for player in starts if player != COMPUTER)
    table = Table(dict(zip(starts, page.names, strict=True)), {host: family.book})
    _note(family, table, Sheet([*starts], starts, dict(starts), next(iter(starts)), False, house))
    return table


def join(family, table, other):
    """Takes every seat that the `other` browser does not have, even one that was forgotten."""
    read(family, table, len(table.links) - 1)
    for seat, player in enumerate(table.sheets[0].seats, 1):
        if player != COMPUTER and all(
            table.holders.get(player) is not x.book for x in (family, other)
        ):
            family.take_seat(seat)
            family.make_room()
            table.holders[player] = family.book
            table.links[-1] = family.page.link
    return read(family, table, len(table.links) - 1)


def read(family, table, at):
    """Opens that link as a browser with the script does. Gives the state that is then shown."""
    family.open(table.links[at])
    family.make_room()
    at = table.in_the_relay = max(at, table.in_the_relay, family.book.letters.get(table, 0))
    if table.seats_of(family):
        _keep(family, table, at)
    return at


def move(family, table, at, face):
    """The board of that state is open. No face means Hold."""
    sheet = table.sheets[at].copy()
    if sheet.winner or sheet.up not in table.seats_of(family):
        assert not (table.seats_of(family) and family.page.can_roll)
        return at
    assert at == len(table.sheets) - 1, "A move was offered from a state that has been played."
    faces = family.thrown(face, sheet) if face else ()
    family.dice.will_show(*[faces] if faces and sheet.house.dice != "own" else [])
    family.press("/roll" if face else "/hold", **dict(zip(("die1", "die2"), faces, strict=False)))
    family.make_room()  # A game that only just fitted may not after its first move.
    sheet.roll(faces) if face else sheet.hold()
    return _note(family, table, sheet)


def _note(family, table, sheet):
    sheet.let_the_computer_play(family.thrown(family.dice.otherwise, sheet), family.level)
    table.sheets.append(sheet)
    table.links.append(family.page.link)
    table.in_the_relay = len(table.sheets) - 1
    _keep(family, table, table.in_the_relay)
    return table.in_the_relay


def _keep(family, table, at):
    book, sheet, page = family.book, table.sheets[at], family.press("/play/keep")
    assert page.totals == [sheet.totals[player] for player in sheet.seats]
    assert (page.active or page.winner) == sheet.seats.index(sheet.up) + 1
    assert [sheet.seats[each - 1] for each in page.mine] == sorted(
        table.seats_of(family), key=sheet.seats.index
    )
    known, book.letters[table] = book.letters.get(table), at
    if sheet.winner and known != at:
        _file(family, sheet.copy(), table.names)


def _file(family, sheet, names):
    """Its people are known here by name, and otherwise are people of its own."""
    book = family.book
    newest = family.open(family.real_rows()[0].select_one("a[data-game]")["href"] + "?move=0")
    assert newest.names == [names[player] for player in sheet.seats]
    for seat, player in enumerate(sheet.seats):
        if book.names.setdefault(player, names[player]) != names[player]:  # Renamed at home since.
            sheet.seats[seat] = own = f"P{next(numbers)}"
            book.names[own], sheet.totals[own] = names[player], sheet.totals[player]
    book.put_away(sheet)
